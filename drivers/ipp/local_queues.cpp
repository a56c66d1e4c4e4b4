#include "drivers/ipp/local_queues.hpp"

#include "drivers/ipp/connection.hpp"

namespace mazespool::drivers {

using ipp::Http;
using ipp::Message;
using ipp::text_of;

std::vector<LocalQueue> local_queues() {
  const Http http = ipp::connect_to({});
  if (!http) {
    return {};
  }
  httpSetTimeout(http.get(), 5, nullptr, nullptr);
  const Message reply(cupsDoRequest(http.get(), ippNewRequest(IPP_OP_CUPS_GET_PRINTERS), "/"));
  std::vector<LocalQueue> queues;
  for (const Message& queue : ipp::groups_of(reply)) {
    queues.push_back({text_of(queue, "printer-name"), text_of(queue, "printer-make-and-model"),
                      text_of(queue, "media-default")});
  }
  return queues;
}

} // namespace mazespool::drivers
