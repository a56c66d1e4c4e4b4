#pragma once

#include "daemon/api/client.hpp"
#include "daemon/server/caller.hpp"
#include "daemon/store/spool.hpp"
#include "renderers/spec/request.hpp"

/// The calls that show and change saved children. They throw Refusal, and log no name.
namespace mazespool::daemon {

std::vector<api::Child> show_children(Spool& spool, const Caller& caller);
api::Child add_child(Spool& spool, const Caller& caller, const api::ChildOrder& order);
api::Child set_child(Spool& spool, const Caller& caller, const api::ChildOrder& order);
api::Child change_level(Spool& spool, const Caller& caller, const std::string& name,
                        api::LevelChange change);
void remove_child(Spool& spool, const Caller& caller, const std::string& name);

/// Gives the job's saved children what their records say today.
void use_saved_children(Spool& spool, const Caller& caller, spec::JobRequest& request);

} // namespace mazespool::daemon
