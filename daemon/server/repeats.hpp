#pragma once

#include "daemon/server/call.hpp"

namespace mazespool::daemon {

/// What carrying a call out a second time would do.
enum class Effect { none, change, new_job };

/// Carries the call out, unless one with its Idempotency-Key has been: that one's reply is then
/// given again. A call that was refused has not been carried out. Throws Refusal.
///
/// A new job's key is stored in the job's own transaction, so that after a crash there are both or
/// neither. Any other key is stored before its change, which thus happens at most once.
http::Response answer_once(Call& call, Effect effect, http::Response (*answer)(Call&));

} // namespace mazespool::daemon
