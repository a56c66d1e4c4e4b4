#include "drivers/device_session.hpp"

namespace mazespool::drivers {
namespace {

using namespace std::chrono_literals;

/// No more than this is written between two looks for a cancel, but for one long command.
constexpr std::size_t kLongestRun = 512;
constexpr auto kQuickRun = 20ms;
constexpr std::size_t kPacedSlice = 32;
/// Time enough for a server that has no printer to hang up.
constexpr auto kSettleTime = 300ms;
/// For a mute printer to read what it was sent, and so for the link to break if it is going to.
constexpr auto kTimeToBreak = 1s;
constexpr Duration kTimeToClose = 30s;
constexpr Duration kTimeToCloseIfNever = 1s;
constexpr auto kTimeToRest = 2s;

Duration share(Duration whole, std::size_t part, std::size_t all) {
  const double fraction = static_cast<double>(part) / static_cast<double>(all);
  return std::chrono::duration_cast<Duration>(whole * fraction);
}

} // namespace

DeviceSession::DeviceSession(Connect connect, const DeviceTraits& traits,
                             StatusCapabilities& capabilities, SendObserver& observer, Clock& clock)
    : connect_(std::move(connect)), traits_(traits), capabilities_(capabilities),
      observer_(observer), clock_(clock) {}

void DeviceSession::open() {
  close();
  channel_.emplace(connect_, traits_, observer_, clock_);
  protocol_ = make_protocol(*channel_, traits_, capabilities_);
}

void DeviceSession::close() {
  protocol_.reset();
  channel_.reset();
  sheets_on_channel_ = 0;
}

/// A printer may have hung up since the last sheet, or tired of waiting while it was first asked
/// what it answers. Neither is trouble, so each gets one new connection.
void DeviceSession::await_ready(const OutgoingSheet& sheet) {
  if (!channel_) {
    open();
  }
  const StatusCapabilities before = capabilities_;
  const auto may_have_tired = [&] { return sheets_on_channel_ > 0 || capabilities_ != before; };
  const auto ask = [&] {
    protocol_->await_ready(sheet);
    channel_->await_ready_lines();
  };
  try {
    ask();
    if (!channel_->port().closed_by_device() || !may_have_tired()) {
      return;
    }
  } catch (const HungUp&) {
    if (!may_have_tired()) {
      throw;
    }
  }
  open();
  ask();
}

SheetResult DeviceSession::send(const OutgoingSheet& sheet) {
  await_ready(sheet);
  observer_.on_begin();
  channel_->set_in_sheet(true);
  sent_ = 0;
  std::size_t printed_end = sheet.printed_end;
  if (printed_end == 0) {
    printed_end = protocol_->guess_printed_end(sheet);
  }
  bool whole = false;
  try {
    whole = send_up_to(sheet, printed_end) && await_catching_up();
    if (!whole) {
      protocol_->drop_buffered();
    }
    await_print_data();
  } catch (const HungUp&) {
    // It may hang up a moment after each cut, and so in the next sheet every time.
    if (sheets_on_channel_ > 0) {
      capabilities_.set(fact::kHangsUp, true);
    }
    throw;
  }
  if (!whole) {
    return {Delivery::cancelled, send_ending(sent_ > 0 ? sheet.abort : "").needs_resync};
  }
  return send_ending(sheet.bytes.substr(sent_),
                     [&](std::size_t count) { note_sent(sheet, count); });
}

/// The write loop. Returns false if it stopped for a cancel.
bool DeviceSession::send_up_to(const OutgoingSheet& sheet, std::size_t end) {
  // A run is as long as the device has just taken in no time, so that a cancel is never far off.
  std::size_t length = 1;
  while (sent_ < end) {
    const Run run = protocol_->make_room(sent_);
    if (observer_.stop_request() == StopRequest::cancel) {
      return false;
    }
    const Instant start = clock_.now();
    const std::size_t run_end = sheet.boundary_after(std::min(sent_ + length, run.end) - 1);
    send_run(sheet, std::min({run_end, end, run.limit}), run.time);
    const bool quick = clock_.now() - start < kQuickRun;
    length = quick ? std::min(4 * length + 32, kLongestRun) : 1;
  }
  return true;
}

/// Returns false if it stopped for a cancel.
bool DeviceSession::await_catching_up() {
  while (!protocol_->has_caught_up()) {
    if (observer_.stop_request() == StopRequest::cancel) {
      return false;
    }
  }
  return true;
}

void DeviceSession::send_run(const OutgoingSheet& sheet, std::size_t end, Duration time) {
  const std::size_t size = end - sent_;
  const std::size_t slice = time > 0s ? kPacedSlice : size;
  while (sent_ < end) {
    const std::string_view bytes = sheet.bytes.substr(sent_, std::min(slice, end - sent_));
    const Instant due = clock_.now() + share(time, bytes.size(), size);
    channel_->send(bytes, [&](std::size_t count) { note_sent(sheet, count); });
    channel_->pause(due - clock_.now());
  }
}

void DeviceSession::note_sent(const OutgoingSheet& sheet, std::size_t count) {
  sent_ += count;
  observer_.on_sent(sent_);
  // Twice the estimate, which is only a model.
  at_rest_ =
      std::max(at_rest_, clock_.now()) + share(2 * sheet.plot_time, count, sheet.bytes.size());
}

/// The cut is held back until the print data is through. Some printers hang up at a cut, and only
/// so can that be told from a link that broke in the sheet.
void DeviceSession::await_print_data() {
  acknowledged_ = protocol_->await_print_data();
  if (acknowledged_) {
    return;
  }
  channel_->drain();
  if (channel_->link().is_connection && !capabilities_.has(fact::kCloses)) {
    channel_->pause(kTimeToBreak);
  }
}

/// Writes the last bytes of a sheet, and waits until they are through. Trouble here costs no
/// repeat, unless it puts the print data in doubt too.
SheetResult DeviceSession::send_ending(std::string_view bytes, const Channel::Taken& taken) {
  std::size_t unwritten = bytes.size();
  SheetResult result;
  bool keep_open = false;
  try {
    channel_->send(bytes, [&](std::size_t count) {
      unwritten -= count;
      taken(count);
    });
    keep_open = await_end();
  } catch (const HungUp&) {
    // From a printer that otherwise closes in good order, a reset says that it left data unread.
    if (!acknowledged_ && capabilities_.has(fact::kCloses)) {
      capabilities_.forget(fact::kCloses);
      throw;
    }
    result.needs_resync = unwritten > 0;
  } catch (const DeviceError&) {
    if (!protocol_->confirmed()) {
      throw;
    }
    result.needs_resync = true;
  } catch (const Aborted&) {
    result.needs_resync = unwritten > 0 || !channel_->port().drain({});
  }
  result.delivery = protocol_->confirmed() ? Delivery::confirmed : Delivery::sent;
  at_rest_ = std::max(at_rest_, clock_.now());
  channel_->set_in_sheet(false);
  ++sheets_on_channel_;
  if (!keep_open) {
    close();
  }
  return result;
}

/// Returns whether the next sheet can follow on this channel.
bool DeviceSession::await_end() {
  const bool worked_through = protocol_->await_end();
  channel_->drain();
  if (!channel_->link().is_connection) {
    return true;
  }
  if (!acknowledged_) {
    hang_up();
  }
  // A printer that has yet to reach the cut may yet hang up at it, in the next sheet.
  return acknowledged_ && worked_through && !capabilities_.has(fact::kHangsUp);
}

/// The only receipt that a mute printer gives: it closes its half once it has read all of ours.
void DeviceSession::hang_up() {
  Port& port = channel_->port();
  port.half_close();
  const bool never = capabilities_.known(fact::kCloses) == Known::no;
  const bool closed = channel_->wait_until([&] { return port.closed_by_device(); },
                                           never ? kTimeToCloseIfNever : kTimeToClose);
  capabilities_.set(fact::kCloses, closed);
}

/// The NULs go first, or a printer that waits for the rest of a picture would take a request for
/// dots. The cut must wait until the printer is there to make it.
bool DeviceSession::resync(std::string_view bytes) {
  const std::string_view padding = bytes.substr(0, bytes.find_first_not_of('\0'));
  try {
    open();
    channel_->send(padding.substr(0, 1));
    channel_->pause(kSettleTime);
  } catch (const HungUp& error) {
    // A server without a printer hangs up on anything.
    throw DeviceError(error.what());
  }
  channel_->send(padding);
  const std::array boundaries{static_cast<std::uint32_t>(bytes.size())};
  const OutgoingSheet whole{.bytes = bytes, .boundaries = boundaries, .is_resync = true};
  await_ready(whole);
  channel_->set_in_sheet(true);
  await_print_data();
  // Answers to the broken sheet's requests must not be booked to those of the next.
  channel_->await_quiet();
  observer_.on_resync_cut();
  return !send_ending(bytes.substr(padding.size())).needs_resync;
}

Duration DeviceSession::time_to_rest() const {
  if (!channel_ || !channel_->link().finish_needs_rest) {
    return {};
  }
  return std::max<Duration>(at_rest_ + kTimeToRest - clock_.now(), {});
}

void DeviceSession::finish() {
  if (channel_ && time_to_rest() == 0s) {
    channel_->port().finish();
  }
  close();
}

} // namespace mazespool::drivers
