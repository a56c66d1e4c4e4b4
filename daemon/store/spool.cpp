#include "daemon/store/spool.hpp"

#include "daemon/api/location.hpp"
#include "daemon/store/sheet_table.hpp"

#include <fcntl.h>

#include <thread>

namespace mazespool::daemon {
namespace {

namespace fs = std::filesystem;

fs::path made(const fs::path& directory) {
  api::make_private_directory(directory);
  return fs::canonical(directory);
}

Descriptor claim(const fs::path& directory) {
  Descriptor file(
      checked(::open((directory / "lock").c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600),
              "cannot use " + directory.string()));
  flock whole{.l_type = F_WRLCK};
  if (::fcntl(file.get(), F_SETLK, &whole) != 0) {
    ::fcntl(file.get(), F_GETLK, &whole);
    throw SpoolTaken(directory, whole.l_pid);
  }
  return file;
}

} // namespace

Spool::Spool(const fs::path& state_directory, const WallClock& wall_clock)
    : directory(made(state_directory)), clock(wall_clock), claim_(claim(directory)), db_(directory),
      // From the time, so that a client who watches sees a restart as a change.
      revision_(std::chrono::system_clock::now().time_since_epoch() /
                std::chrono::microseconds(1)) {
  db_.transaction([this] {
    if (!db_.value<JobId>("SELECT last_job FROM spool")) {
      const api::Printer first = api::built_in_printer();
      db_.run("INSERT INTO spool (last_job, default_printer, web_token) VALUES (0, ?, '')",
              first.name);
      save(db_, PrinterRow{first.name, first.model, {}, "preview:" + previews().string()});
    }
    delete_stray_sheets(db_);
  });
  last_job_ =
      *db_.value<JobId>("SELECT max(last_job, coalesce((SELECT max(id) FROM jobs), 0)) FROM spool");
  lock().setup_changed();
}

void Spool::give_space_back() {
  while (!stopping_ && with_lock([](Locked& locked) { return locked.db().shrink(); })) {
    // A mutex is not fair: without a pause, those who wait for it might not get it.
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

void Spool::make_room_for_next_job() {
  if (db_.is_short_of_room()) {
    give_space_back();
  }
}

void Spool::stop() {
  Locked locked = lock();
  stopping_ = true;
  locked.changed();
}

void Spool::note_progress() {
  // Without the lock a waiter may miss this one, and then sees the next.
  ++progress_notes_;
  changes_.notify_all();
}

Locked::Locked(Spool& spool) : spool_(spool), lock_(spool.mutex_) {}

Database& Locked::db() & {
  return spool_.db_;
}

Activity& Locked::activity(const std::string& printer) & {
  return spool_.activity_[printer];
}

WaitingTimes& Locked::waiting_times() & {
  return spool_.waiting_times_;
}

bool Locked::has_workers() const {
  return std::ranges::any_of(spool_.activity_,
                             [](const auto& entry) { return entry.second.has_worker; });
}

JobId Locked::new_job_id() {
  return ++spool_.last_job_;
}

void Locked::changed(const std::string& printer) {
  ++spool_.revision_;
  spool_.changes_.notify_all();
  if (!printer.empty() && spool_.on_work_) {
    spool_.on_work_(*this, printer);
  }
}

void Locked::setup_changed() {
  const bool in_use = *db().value<bool>("SELECT EXISTS (SELECT * FROM schedules) OR "
                                        "EXISTS (SELECT * FROM saved_children) OR "
                                        "EXISTS (SELECT * FROM printers WHERE device != ?)",
                                        "preview:" + spool_.previews().string());
  const fs::path mark = spool_.directory / api::kInUseName;
  if (in_use) {
    const Descriptor file(::open(mark.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
  } else {
    ::unlink(mark.c_str());
  }
  changed();
  if (spool_.on_setup_changed_) {
    spool_.on_setup_changed_();
  }
}

std::int64_t Locked::revision() const {
  return spool_.revision_ + spool_.progress_notes_;
}

void Locked::wait(Milliseconds patience, const std::function<bool()>& done) {
  spool_.changes_.wait_for(lock_, patience, [&] { return spool_.stopping_ || done(); });
}

void Locked::on_work(std::function<void(Locked&, const std::string&)> start_worker) {
  spool_.on_work_ = std::move(start_worker);
}

void Locked::on_setup_changed(std::function<void()> wake_timekeeper) {
  spool_.on_setup_changed_ = std::move(wake_timekeeper);
}

} // namespace mazespool::daemon
