#pragma once

#include "base/zone.hpp"
#include "daemon/server/caller.hpp"
#include "daemon/store/spool.hpp"

namespace mazespool::daemon {

/// Jobs and printers as one caller may see them.
class View {
public:
  View(Locked& locked, const Caller& caller) : locked_(locked), caller_(caller) {}

  api::Job job(const JobRow& row);
  std::vector<api::Job> jobs(const std::vector<JobRow>& rows);
  const api::Printer& printer(const std::string& name);

private:
  void add_progress(const JobRow& row, api::Job& job);

  Locked& locked_;
  const Caller& caller_;
  Zone zone_;
  std::map<std::string, api::Printer> printers_;
  std::map<uid_t, std::string> owners_;
};

/// Some reasons quote an error, which may name the device. A caller over the network gets others.
std::string reason_for(const Caller& caller, const JobRow& job);

/// What is wrong with a printer in this condition, and what to do; empty if it is ready.
std::string advice_for(drivers::Condition condition, const std::string& printer);

} // namespace mazespool::daemon
