#include "drivers/bluetooth/service_search.hpp"

#include <gtest/gtest.h>

namespace mazespool::drivers::bluetooth {
namespace {

using namespace std::string_literals;

std::string sequence(const std::string& elements) {
  return std::string{0x35, static_cast<char>(elements.size())} + elements;
}

/// A record whose list of protocols is L2CAP and then RFCOMM.
std::string records(const std::string& rfcomm_uuid, char channel) {
  const std::string protocols =
      sequence("\x19\x01\x00"s) + sequence(rfcomm_uuid + '\x08' + channel);
  return sequence(sequence("\x09\x00\x04"s + sequence(protocols)));
}

/// A device that gives so many bytes in each reply.
Exchange device_with(const std::string& all, std::size_t at_once) {
  return [=](const std::string& request) {
    EXPECT_EQ(request.substr(5, 5), "\x35\x03\x19\x11\x01");
    EXPECT_EQ(request[4], std::ssize(request) - 5);
    const std::size_t done = static_cast<unsigned char>(request.back());
    const std::string part = all.substr(done, at_once);
    const std::size_t next = done + part.size();
    const std::string parameters =
        std::string{0, static_cast<char>(part.size())} + part +
        (next < all.size() ? std::string{1, static_cast<char>(next)} : "\0"s);
    return std::string{7, request[1], request[2], 0, static_cast<char>(parameters.size())} +
           parameters;
  };
}

TEST(ServiceSearch, FindsTheChannelHoweverTheReplyIsSpelledOrSplit) {
  for (const std::string& uuid : {"\x19\0\x03"s, "\x1A\0\0\0\x03"s,
                                  "\x1C\0\0\0\x03\0\0\x10\0\x80\0\0\x80\x5F\x9B\x34\xFB"s}) {
    for (const std::size_t at_once : {3, 100}) {
      EXPECT_EQ(find_serial_channel(device_with(records(uuid, 6), at_once)), 6);
    }
  }
}

TEST(ServiceSearch, MakesUpNoChannel) {
  EXPECT_FALSE(find_serial_channel(device_with(sequence(""), 100)));
  EXPECT_FALSE(find_serial_channel(device_with(records("\x19\0\x08"s, 6), 100)));
  EXPECT_FALSE(find_serial_channel(device_with(records("\x19\0\x03"s, 31), 100)));
  EXPECT_FALSE(find_serial_channel([](const std::string&) { return ""; }));
}

} // namespace
} // namespace mazespool::drivers::bluetooth
