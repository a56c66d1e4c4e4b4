#include "base/refusal.hpp"
#include "tests/fuzz/fuzz.hpp"

#include <cstdint>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    mazespool::fuzz({reinterpret_cast<const char*>(data), size});
  } catch (const mazespool::Refusal& refusal) {
    mazespool::require(*refusal.what() != '\0', "a refusal gives its cause");
  }
  return 0;
}
