#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace mazespool::preview {

/// Something that the device would object to, or that the preview does not know.
struct Fault {
  /// Where the command at fault begins.
  std::size_t offset = 0;
  std::string what;

  bool operator==(const Fault&) const = default;
};

/// What reading a stream tells, whatever its language.
struct Reading {
  /// The first kMostFaults of them.
  std::vector<Fault> faults;
  /// Rising offsets at which a command has ended. The last is the size of the stream.
  std::vector<std::uint32_t> boundaries;
  /// The device would take what comes after the stream for the rest of its last command.
  bool ends_inside_command = false;
  /// The first fault that could harm the machine or waste its paper, and for which the stream is
  /// never sent.
  std::optional<Fault> danger;

  static constexpr std::size_t kMostFaults = 100;

  /// A stream of millions of tiny commands gets only some of them as boundaries.
  void end_command(std::size_t offset, std::size_t stream_size) {
    constexpr std::size_t kAllKept = 1 << 17;
    constexpr std::size_t kLeastGap = 256;
    if (boundaries.size() < kAllKept || offset >= boundaries.back() + kLeastGap ||
        offset == stream_size) {
      boundaries.push_back(offset);
    }
  }

  void report(std::size_t offset, std::string what) {
    Fault fault{offset, std::move(what)};
    if (faults.size() < kMostFaults && (faults.empty() || faults.back() != fault)) {
      faults.push_back(std::move(fault));
    }
  }

  void report_danger(std::size_t offset, const std::string& what) {
    report(offset, what);
    danger = danger.value_or(Fault{offset, what});
  }
};

} // namespace mazespool::preview
