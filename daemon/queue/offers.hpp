#pragma once

#include "daemon/server/caller.hpp"
#include "daemon/store/spool.hpp"

namespace mazespool::daemon {

/// The sorts of maze and the themes that work on a printer, for the order's first child and beside
/// what the order has chosen already. Throws Refusal.
api::Offers find_offers(Spool& spool, const Caller& caller, api::OffersOrder order);

} // namespace mazespool::daemon
