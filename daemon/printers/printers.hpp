#pragma once

#include "daemon/api/client.hpp"
#include "daemon/server/caller.hpp"
#include "daemon/store/spool.hpp"

/// The calls that show and change printers. They throw Refusal.
namespace mazespool::daemon {

std::vector<api::Printer> show_printers(Spool& spool, const Caller& caller);
api::Printer show_printer(Spool& spool, const Caller& caller, const std::string& name);

/// Without a model, an office printer is asked for its paper.
api::Printer add_printer(Spool& spool, const Caller& caller, api::PrinterOrder order);
api::Printer set_printer(Spool& spool, const Caller& caller, const api::PrinterOrder& order);
void remove_printer(Spool& spool, const std::string& name);
api::Printer change_printer(Spool& spool, const Caller& caller, const std::string& name,
                            api::PrinterAction action);

std::vector<api::FoundDevice> find_devices(Spool& spool);

} // namespace mazespool::daemon
