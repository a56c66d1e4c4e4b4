#pragma once

#include "base/byte_sink.hpp"
#include "daemon/server/caller.hpp"
#include "daemon/store/spool.hpp"

namespace mazespool::daemon {

struct JobPreview {
  /// Without its picture.
  api::Preview summary;
  ByteSource picture;
};

/// Plans a job and draws what is to be shown of it, without queueing it. Throws Refusal.
JobPreview make_preview(Spool& spool, const Caller& caller, api::PreviewOrder order);

} // namespace mazespool::daemon
