#include "daemon/printers/paper_inquiry.hpp"

#include "drivers/ipp/queue.hpp"

namespace mazespool::daemon {

std::string model_by_paper(const drivers::DeviceUri& uri) {
  constexpr int kSecondsToWake = 10;
  constexpr const char* kGiveModel = "give --model, such as a4 or letter; see 'mazespool models'";
  const auto* address = std::get_if<drivers::QueueAddress>(&uri.address);
  if (address == nullptr) {
    throw UsageError("a printer at such an address cannot be asked what it is, and needs --model",
                     "'mazespool discover' suggests one, and 'mazespool models' lists them");
  }
  std::vector<std::string> media;
  try {
    const drivers::IppQueue queue(*address,
                                  [seconds = 0]() mutable { return ++seconds < kSecondsToWake; });
    media = queue.offer().usual_media();
  } catch (const drivers::DeviceError& error) {
    throw Refusal(error.what(), std::string("to add it as it is, ") + kGiveModel);
  }
  for (const std::string& medium : media) {
    const auto found = std::ranges::find(spec::models(), medium, &spec::Model::ipp_medium);
    if (!medium.empty() && found != spec::models().end()) {
      return std::string(found->name);
    }
  }
  throw Refusal("the printer does not name a paper that mazes are made for", kGiveModel);
}

} // namespace mazespool::daemon
