#include "daemon/store/spool.hpp"

#include "daemon/api/location.hpp"
#include "daemon/queue/job_states.hpp"

#include <fcntl.h>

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
    : directory(made(state_directory)), clock(wall_clock), claim_(claim(directory)), db(directory),
      // From the time, so that a client who watches sees a restart as a change.
      revision_(std::chrono::system_clock::now().time_since_epoch() /
                std::chrono::microseconds(1)) {
  db.transaction([this] {
    if (!db.value<JobId>("SELECT last_job FROM spool")) {
      db.run("INSERT INTO spool (last_job, default_printer, web_token) VALUES (0, ?, '')",
             std::string(kBuiltInPrinter));
      save(db, PrinterRow{kBuiltInPrinter, "tm-t88v", {}, "preview:" + previews().string()});
    }
    delete_stray_sheets(db);
    for (const PrinterRow& printer : all_printers(db)) {
      if (printer.uri().is_port()) {
        break_off_printing(*this, printer.name, "the daemon stopped in the middle of a sheet");
      }
    }
  });
  last_job_ = db.value<JobId>("SELECT last_job FROM spool").value();
  setup_changed();
}

void Spool::changed(const std::string& printer) {
  ++revision_;
  changes_.notify_all();
  if (!printer.empty() && on_work) {
    on_work(printer);
  }
}

void Spool::wait(Lock& lock, Milliseconds patience, const std::function<bool()>& done) {
  changes_.wait_for(lock, patience, [&] { return stopped_ || done(); });
}

void Spool::stop() {
  const Lock held = lock();
  stopped_ = stopped_.value_or(Steady::now());
  changed();
}

void Spool::setup_changed() {
  const bool in_use = *db.value<bool>("SELECT EXISTS (SELECT * FROM schedules) OR "
                                      "EXISTS (SELECT * FROM printers WHERE device != ?)",
                                      "preview:" + previews().string());
  const fs::path mark = directory / api::kInUseName;
  if (in_use) {
    const Descriptor file(::open(mark.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
  } else {
    ::unlink(mark.c_str());
  }
  changed();
  if (on_setup_changed) {
    on_setup_changed();
  }
}

} // namespace mazespool::daemon
