#include "daemon/api/json.hpp"

#include "base/text.hpp"
#include "daemon/api/fields.hpp"

#include <boost/beast/core/detail/base64.hpp>
#include <boost/locale/encoding_utf.hpp>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <utility>

namespace mazespool::api {
namespace {

using Json = nlohmann::json;
namespace base64 = boost::beast::detail::base64;

template <class Value, template <class...> class Template>
constexpr bool kIsA = false;
template <class... Arguments, template <class...> class Template>
constexpr bool kIsA<Template<Arguments...>, Template> = true;

template <class Value>
constexpr bool kHasFields = !std::is_null_pointer_v<decltype(kFields<Value>)>;

template <class Value>
constexpr bool kIsOrder =
    std::is_same_v<Value, JobOrder> || std::is_same_v<Value, PreviewOrder> ||
    std::is_same_v<Value, PrinterOrder> || std::is_same_v<Value, ScheduleOrder> ||
    std::is_same_v<Value, PauseOrder> || std::is_same_v<Value, ChildOrder> ||
    std::is_same_v<Value, OffersOrder>;

void expect(bool holds, std::string_view field, std::string_view wanted) {
  if (!holds) {
    throw UsageError(fmt::format("in the JSON, {} must be {}", in_quotes(field), wanted));
  }
}

std::string to_base64(std::string_view bytes) {
  std::string text(base64::encoded_size(bytes.size()), '\0');
  base64::encode(text.data(), bytes.data(), bytes.size());
  return text;
}

class Base64Writer {
public:
  explicit Base64Writer(const ByteSink& write) : write_(write) {}

  void add(std::string_view bytes) {
    // Whole groups of three bytes need no padding, and so can follow one another.
    constexpr std::size_t kPiece = 3 << 16;
    while (pending_.size() + bytes.size() >= kPiece) {
      const std::size_t taken = kPiece - pending_.size();
      pending_ += bytes.substr(0, taken);
      bytes.remove_prefix(taken);
      finish();
    }
    pending_ += bytes;
  }

  void finish() {
    write_(to_base64(pending_));
    pending_.clear();
  }

private:
  const ByteSink& write_;
  std::string pending_;
};

std::string from_base64(const Json& json, std::string_view field) {
  expect(json.is_string(), field, "base64");
  const auto& text = json.get_ref<const std::string&>();
  std::string bytes(text.size(), '\0');
  const auto [written, read] = base64::decode(bytes.data(), text.data(), text.size());
  expect(text.find_first_not_of('=', read) == std::string::npos, field, "base64");
  bytes.resize(written);
  return bytes;
}

Json write_option(const std::vector<std::string>& values) {
  Json list = Json::array();
  for (const std::string& value : values) {
    const bool is_text = boost::locale::conv::utf_to_utf<char>(value) == value;
    list.push_back(is_text ? Json(value) : Json{{"base64", to_base64(value)}});
  }
  return list.size() == 1 ? list.front() : list;
}

std::string read_option_value(const Json& json, std::string_view option) {
  if (json.is_object() && json.contains("base64")) {
    return from_base64(json["base64"], option);
  }
  expect(json.is_primitive() && !json.is_null(), option, "text, a number, true or false");
  return json.is_string() ? json.get<std::string>() : json.dump();
}

Settings read_settings(const Json& json, std::string_view field) {
  expect(json.is_object(), field, "an object");
  Settings settings;
  for (const auto& [option, values] : json.items()) {
    if (values.is_object()) {
      settings[option].push_back(read_option_value(values, option));
      continue;
    }
    // A lone value iterates as a list of one, and null as an empty list.
    for (const Json& value : values) {
      settings[option].push_back(read_option_value(value, option));
    }
  }
  return settings;
}

template <class Value>
Json write(const Value& value) {
  if constexpr (kHasFields<Value>) {
    Json json = Json::object();
    std::apply([&](auto... field) { ((json[field.name] = write(value.*field.member)), ...); },
               kFields<Value>);
    return json;
  } else if constexpr (std::is_same_v<Value, Settings>) {
    Json json = Json::object();
    for (const auto& [option, values] : value) {
      json[option] = write_option(values);
    }
    return json;
  } else if constexpr (kIsA<Value, std::vector>) {
    Json json = Json::array();
    for (const auto& item : value) {
      json.push_back(write(item));
    }
    return json;
  } else if constexpr (kIsA<Value, std::optional>) {
    return value ? write(*value) : Json();
  } else if constexpr (std::is_same_v<Value, Binary>) {
    return to_base64(value.bytes);
  } else if constexpr (std::is_enum_v<Value>) {
    return names_of(value)[value];
  } else {
    return value;
  }
}

template <class Value>
void read(const Json& json, std::string_view field, Value& value);

template <class Value>
void read_member(const std::string& key, const Json& json, Value& value) {
  const auto try_field = [&](auto field) {
    if (field.name == key && !json.is_null()) {
      read(json, key, value.*field.member);
    }
    return field.name == key;
  };
  const bool known =
      std::apply([&](auto... field) { return (try_field(field) || ...); }, kFields<Value>);
  if (!known && kIsOrder<Value>) {
    throw UsageError(fmt::format("the request has an unknown field {}", in_quotes(key)));
  }
}

template <class Value>
void read_scalar(const Json& json, std::string_view field, Value& value) {
  if constexpr (std::is_same_v<Value, Binary>) {
    value.bytes = from_base64(json, field);
  } else if constexpr (std::is_enum_v<Value>) {
    const auto found = names_of(value).find(json.is_string() ? json.get<std::string>() : "");
    expect(found.has_value(), field, fmt::format("a word such as {}", names_of(value).words[0]));
    value = *found;
  } else if constexpr (std::is_same_v<Value, bool>) {
    expect(json.is_boolean(), field, "true or false");
    value = json.get<bool>();
  } else if constexpr (std::is_integral_v<Value>) {
    const bool fits = json.is_number_unsigned()
                          ? std::in_range<Value>(json.get<std::uint64_t>())
                          : json.is_number_integer() && std::in_range<Value>(json.get<JobId>());
    expect(fits, field, "a whole number");
    value = json.get<Value>();
  } else {
    expect(json.is_string(), field, "text");
    value = json.get<std::string>();
  }
}

template <class Value>
void read(const Json& json, std::string_view field, Value& value) {
  if constexpr (kHasFields<Value>) {
    expect(json.is_object(), field, "an object");
    for (const auto& [key, member] : json.items()) {
      read_member(key, member, value);
    }
  } else if constexpr (std::is_same_v<Value, Settings>) {
    value = read_settings(json, field);
  } else if constexpr (kIsA<Value, std::map>) {
    for (const auto& [key, member] : json.items()) {
      read(member, field, value[key]);
    }
  } else if constexpr (kIsA<Value, std::vector>) {
    expect(json.is_array(), field, "a list");
    for (const Json& item : json) {
      read(item, field, value.emplace_back());
    }
  } else if constexpr (kIsA<Value, std::optional>) {
    read(json, field, value.emplace());
  } else {
    read_scalar(json, field, value);
  }
}

/// A few megabytes of brackets would otherwise become a gigabyte of values.
Json parse_order(std::string_view text) {
  static constexpr int kMostParts = 20'000;
  int parts = 0;
  return Json::parse(text, [&parts](int /*depth*/, Json::parse_event_t /*event*/, Json& /*part*/) {
    if (++parts > kMostParts) {
      throw UsageError(fmt::format("the request's JSON has more than {} parts", kMostParts));
    }
    return true;
  });
}

} // namespace

template <class Value>
std::string to_json(const Value& value, int indent) {
  if constexpr (kIsA<Value, std::vector>) {
    // Entry by entry, since the tree of a long list is many times its text.
    if (indent < 0) {
      std::string text;
      for (const auto& entry : value) {
        text += text.empty() ? '[' : ',';
        text += to_json(entry, indent);
      }
      return text.empty() ? "[]" : text + ']';
    }
  }
  return write(value).dump(indent, ' ', false, Json::error_handler_t::replace);
}

template <class Value>
Value from_json(std::string_view text) {
  Value value{};
  try {
    read(kIsOrder<Value> ? parse_order(text) : Json::parse(text), "the body", value);
  } catch (const Json::exception&) {
    throw UsageError("the body is not JSON");
  }
  return value;
}

ByteSource to_json_with(std::string json, std::string_view field, ByteSource bytes, bool as_list) {
  // Within text a quote is escaped, so only the member itself looks like this.
  const std::string member = fmt::format(R"("{}":{})", field, as_list ? "[]" : R"("")");
  const std::size_t inside = json.rfind(member) + member.size() - 1;
  return
      [json = std::move(json), inside, bytes = std::move(bytes), as_list](const ByteSink& write) {
        write(std::string_view(json).substr(0, inside));
        Base64Writer encoder(write);
        std::string_view opening = "\"";
        bytes([&](std::string_view part) {
          if (as_list) {
            write(std::exchange(opening, ",\""));
          }
          encoder.add(part);
          if (as_list) {
            encoder.finish();
            write("\"");
          }
        });
        encoder.finish();
        write(std::string_view(json).substr(inside));
      };
}

#define TRAVELS(Value)                                                                             \
  template std::string to_json(const Value&, int);                                                 \
  template Value from_json(std::string_view)

TRAVELS(About);
TRAVELS(Child);
TRAVELS(ChildOrder);
TRAVELS(Job);
TRAVELS(JobContent);
TRAVELS(JobOrder);
TRAVELS(Offers);
TRAVELS(OffersOrder);
TRAVELS(PauseOrder);
TRAVELS(Preview);
TRAVELS(PreviewOrder);
TRAVELS(Printer);
TRAVELS(PrinterOrder);
TRAVELS(Problem);
TRAVELS(Revision);
TRAVELS(Schedule);
TRAVELS(ScheduleOrder);
TRAVELS(Settings);
TRAVELS(WebAccess);
TRAVELS(std::vector<Child>);
TRAVELS(std::vector<FoundDevice>);
TRAVELS(std::vector<Job>);
TRAVELS(std::vector<Printer>);
TRAVELS(std::vector<Schedule>);
template std::string to_json(const Choices&, int);

} // namespace mazespool::api
