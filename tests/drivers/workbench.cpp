#include "tests/drivers/workbench.hpp"

#include <fmt/core.h>

namespace mazespool::test {
namespace {

using namespace std::chrono_literals;
using namespace std::string_view_literals;
using drivers::Condition;

constexpr auto kCut = "\035VB0"sv;
constexpr auto kAbort = "\033@\035VB0"sv;
constexpr std::size_t kPictureSize = 400;
constexpr std::size_t kMostBreaks = 10;

/// A printer ignores them between commands.
std::string without_nuls(std::string_view bytes) {
  std::string rest(bytes);
  std::erase(rest, '\0');
  return rest;
}

} // namespace

TestSheet TestSheet::receipt(char name, int lines, int pictures) {
  TestSheet sheet;
  sheet.add("\033@");
  for (int line = 0; line < lines; ++line) {
    sheet.add(fmt::format("{:-<31}\n", fmt::format("{} {}", name, line)));
  }
  for (int picture = 0; picture < pictures; ++picture) {
    sheet.add(std::string("\035v0\000\062\000\010\000"sv) + std::string(kPictureSize, name));
  }
  sheet.printed_end = sheet.boundaries.back();
  sheet.add(kCut);
  return sheet;
}

void TestSheet::add(std::string_view command) {
  bytes += command;
  boundaries.push_back(bytes.size());
}

drivers::OutgoingSheet TestSheet::outgoing() const {
  return {bytes, boundaries, printed_end, kAbort, plot_time};
}

Workbench::Workbench(const PrinterBuild& build) : printer(build) {
  traits.plotter = build.speech == Speech::plotter;
  traits.protocol = traits.plotter ? drivers::Protocol::none : drivers::Protocol::escpos;
  traits.may_confirm = true;
}

void Workbench::settle() {
  while (!events_.empty() && events_.begin()->first <= now_) {
    events_.extract(events_.begin()).mapped()();
  }
  do {
    printer.work(now_);
  } while (carry());
}

bool Workbench::wait_until(const std::function<bool()>& holds, Duration patience) {
  const Instant deadline = now_ + patience;
  for (settle(); !holds(); settle()) {
    if (now_ >= deadline) {
      return false;
    }
    Instant next = deadline;
    for (const Instant event :
         {printer.next_event(), events_.empty() ? Instant::max() : events_.begin()->first}) {
      if (event > now_) {
        next = std::min(next, event);
      }
    }
    now_ = next;
  }
  return true;
}

void Workbench::sleep(Duration time) {
  wait_until([] { return false; }, time);
}

void Workbench::after(Duration time, std::function<void()> event) {
  events_.emplace(now_ + time, std::move(event));
}

void Workbench::suffer(Mishap mishap, std::size_t after_bytes) {
  printer.at_byte(after_bytes, [this, mishap] { printer.suffer(mishap); });
}

void Workbench::suffer_for(Duration time, Mishap mishap, std::size_t after_bytes) {
  printer.at_byte(after_bytes, [this, time, mishap] {
    printer.suffer(mishap);
    after(time, [this] { printer.firmware.set_condition(Condition::ready); });
  });
}

drivers::StopRequest Workbench::stop_request() {
  return now_ > give_up_ ? drivers::StopRequest::abort : request;
}

void Workbench::on_status(Condition condition, bool /*paper_low*/) {
  conditions.insert(condition);
}

void Workbench::run_session(const std::vector<TestSheet>& sheets) {
  const std::string resync = std::string(kPictureSize + 8, '\0').append(kAbort);
  drivers::DeviceSession session(connect, traits, capabilities, *this, *this);
  while (needs_resync_ || deliveries.size() < sheets.size()) {
    if (needs_resync_) {
      needs_resync_ = !session.resync(resync);
      continue;
    }
    const drivers::SheetResult result = session.send(sheets[deliveries.size()].outgoing());
    deliveries.push_back(result.delivery);
    needs_resync_ = result.needs_resync;
    request = drivers::StopRequest::none;
  }
  sleep(session.time_to_rest());
  session.finish();
}

bool Workbench::print(const std::vector<TestSheet>& sheets) {
  deliveries.clear();
  errors.clear();
  give_up_ = now_ + 1h;
  while (errors.size() < kMostBreaks) {
    try {
      run_session(sheets);
      const auto idle = [this] { return printer.firmware.buffered() == 0 && events_.empty(); };
      return wait_until(idle, 1h);
    } catch (const drivers::DeviceError& error) {
      errors.emplace_back(error.what());
      sleep(100ms);
    } catch (const drivers::Aborted&) {
      break;
    }
  }
  return false;
}

void Workbench::get_acquainted() {
  print({TestSheet::receipt('@', 1)});
  sleep(1min);
  printer.firmware.paper.clear();
  printer.firmware.requests.clear();
}

Paper Workbench::paper(const std::vector<TestSheet>& sheets) const {
  Paper paper{std::vector<int>(sheets.size())};
  std::string_view roll = printer.firmware.paper;
  for (std::size_t cut = roll.find(kCut); cut != roll.npos; cut = roll.find(kCut)) {
    const std::string piece = without_nuls(roll.substr(0, cut));
    roll.remove_prefix(cut + kCut.size());
    const auto is_this = [&](const TestSheet& sheet) {
      // What stands before or after its print data leaves no ink, unless a line is fed.
      const std::string ink = without_nuls(sheet.bytes.substr(0, sheet.bytes.rfind(kCut)));
      return piece.find(ink) != piece.npos &&
             std::ranges::count(piece, '\n') == std::ranges::count(ink, '\n');
    };
    const auto found = std::ranges::find_if(sheets, is_this);
    if (found == sheets.end()) {
      ++paper.others;
    } else {
      ++paper.copies[found - sheets.begin()];
    }
  }
  return paper;
}

} // namespace mazespool::test
