#include "drivers/escpos/replies.hpp"

#include <gmock/gmock.h>

namespace mazespool::drivers::escpos {
namespace {

using namespace std::chrono_literals;
using namespace std::string_literals;
using Kind = Reply::Kind;

/// All but greetings, of a stream that comes in two pieces.
std::vector<Reply> replies_in(const std::string& stream, std::size_t split) {
  ReplyReader reader;
  std::vector<Reply> replies = reader.read(stream.substr(0, split), {});
  std::ranges::copy(reader.read(stream.substr(split), {}), std::back_inserter(replies));
  std::ranges::copy(reader.read({}, Instant(1s)), std::back_inserter(replies));
  std::erase_if(replies, [](const Reply& reply) { return reply.kind == Kind::greeting; });
  return replies;
}

TEST(ReplyReader, TellsRepliesApartWhereverTheyAreSplit) {
  const std::string stream = "\x9a\x11\x32\x7e"      // status with bit 7 and XON: paper out
                             "\x38\x00\x13\x03\x00"s // automatic with XOFF: cover open, paper low
                             "\x03"                  // a mark
                             "\x37\x22"
                             "a7 2\x00"s // a ticket that looks like other replies
                             "\x60";
  const std::vector<Reply> expected{
      {Kind::status, "\x9a"}, {Kind::status, "2"},
      {Kind::status, "~"},    {Kind::automatic_status, "\x38\x00\x03\x00"s},
      {Kind::mark, "\x03"},   {Kind::confirmation, "a7 2"},
      {Kind::mark, "`"}};
  for (std::size_t split = 0; split <= stream.size(); ++split) {
    EXPECT_EQ(replies_in(stream, split), expected) << split;
  }
}

TEST(ReplyReader, TakesNoLetterOfAGreetingForAReply) {
  for (const std::string greeting :
       {"Server v2.6 ready\r\n", "r2 or 7\r\n", "Port 7: ", "\xff\xfb\x01\xff\xfe\x03"}) {
    for (std::size_t split = 0; split <= greeting.size(); ++split) {
      EXPECT_THAT(replies_in(greeting, split), testing::IsEmpty()) << greeting;
      EXPECT_THAT(replies_in(greeting + "\x12", split),
                  testing::ElementsAre(Reply{Kind::status, "\x12"}));
    }
  }
}

TEST(Status, IsReadByTheRequestThatEachByteAnswers) {
  EXPECT_EQ(read_status(kStatusRequests, "\x1a\x32\x7e").condition, Condition::paper_out);
  EXPECT_EQ(read_status(std::array{kPrinterStatus}, "\x16").condition, Condition::ready);
  EXPECT_EQ(read_status(std::array{kOfflineCause}, "\x16").condition, Condition::cover_open);
  EXPECT_TRUE(read_status(std::array{kPaperSensors}, "\x1e").paper_low);
}

} // namespace
} // namespace mazespool::drivers::escpos
