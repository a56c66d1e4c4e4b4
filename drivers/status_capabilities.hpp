#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace mazespool::drivers {

enum class Known { unknown, no, yes };

/// What has been learned about one device by trying. It is worth keeping, since finding out that a
/// request is not answered takes a time-out. Each fact is named by the code that learns it, so a
/// new status protocol changes nothing here or in the spool.
class StatusCapabilities {
public:
  /// Reads what text() wrote, and skips anything else.
  static StatusCapabilities from_text(std::string_view text);
  /// Such as "gs-h=0 gs-r=1".
  [[nodiscard]] std::string text() const;

  [[nodiscard]] Known known(std::string_view fact) const;
  [[nodiscard]] bool has(std::string_view fact) const { return known(fact) == Known::yes; }
  /// 0 if it is not known.
  [[nodiscard]] int number(std::string_view fact) const;

  void set(std::string_view fact, bool holds) { set_number(fact, holds ? 1 : 0); }
  void set_number(std::string_view fact, int value);
  void forget(std::string_view fact);

  bool operator==(const StatusCapabilities&) const = default;

private:
  std::map<std::string, int, std::less<>> facts_;
};

/// The facts that hold whatever the protocol.
namespace fact {

/// Its replies made no sense, so it is printed to as if it gave none.
inline constexpr std::string_view kGarbled = "garbled";
/// It closes a connection in good order once we have closed our half.
inline constexpr std::string_view kCloses = "closes";
/// It ends a connection by itself after a sheet.
inline constexpr std::string_view kHangsUp = "hangs-up";
/// Its serial cable carries DSR.
inline constexpr std::string_view kDsr = "dsr";

} // namespace fact

} // namespace mazespool::drivers
