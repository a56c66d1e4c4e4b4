#include "tests/support/firmware.hpp"

#include "preview/escpos/commands.hpp"

namespace mazespool::test {
namespace {

bool is_whole(std::string_view command) {
  const std::size_t name = std::string_view("\020\033\034\035").find(command.front()) < 4 ? 2 : 1;
  if (command.size() < name || static_cast<unsigned char>(command.front()) >= ' ') {
    return command.size() == name;
  }
  const auto* known = preview::virtual_printer::find_command(command.substr(0, name));
  return known == nullptr || name + known->length({command.substr(name)}) <= command.size();
}

char bits(int fixed, std::initializer_list<std::pair<bool, int>> signs) {
  for (const auto& [raised, mask] : signs) {
    fixed |= raised ? mask : 0;
  }
  return static_cast<char>(fixed);
}

} // namespace

void Firmware::receive(std::string_view bytes) {
  for (const char byte : bytes) {
    if (arrived_ == "\x10\x04" && build_.speech >= Speech::status &&
        build_.statuses.contains(byte)) {
      answer_status(byte);
    }
    arrived_ = {arrived_.empty() ? '\0' : arrived_.back(), byte};
  }
  buffer_ += bytes;
}

void Firmware::answer_status(char which) {
  using enum drivers::Condition;
  const bool stopped = condition_ != ready && condition_ != busy;
  answer({bits(0x12 | build_.status_bits, {{which == 1 && stopped, 0x08},
                                           {which == 2 && condition_ == cover_open, 0x04},
                                           {which == 2 && condition_ == paper_out, 0x20},
                                           {which == 2 && condition_ == error, 0x40},
                                           {which == 4 && paper_low_, 0x0C},
                                           {which == 4 && condition_ == paper_out, 0x60}})});
}

void Firmware::send_automatic_status() {
  using enum drivers::Condition;
  const bool stopped = condition_ != ready && condition_ != busy;
  replies += {bits(0x10, {{stopped, 0x08}, {condition_ == cover_open, 0x20}}),
              bits(0, {{condition_ == error, 0x08}}),
              bits(0, {{paper_low_, 0x03}, {condition_ == paper_out, 0x0C}}), '\0'};
}

void Firmware::set_condition(drivers::Condition condition, bool paper_low) {
  condition_ = condition;
  paper_low_ = paper_low;
  if (automatic_) {
    send_automatic_status();
  }
}

std::optional<drivers::Duration> Firmware::step() {
  using namespace std::chrono_literals;
  if (buffer_.empty() || condition_ != drivers::Condition::ready) {
    return std::nullopt;
  }
  command_ += buffer_.front();
  buffer_.erase(0, 1);
  drivers::Duration time{};
  if (build_.bytes_per_second > 0) {
    time = drivers::Duration(1s) / build_.bytes_per_second;
  }
  if (build_.speech == Speech::plotter) {
    paper += std::exchange(command_, {});
  } else if (command_ == "\035(H" && build_.speech < Speech::confirmations) {
    // It drops the two bytes of a command that it does not know, and takes the rest for text.
    ++requests[std::exchange(command_, {})];
    paper += 'H';
  } else if (is_whole(command_)) {
    time += obey(std::exchange(command_, {}));
  }
  return time;
}

Milliseconds Firmware::obey(const std::string& command) {
  if (take_request(command)) {
    ++requests[command.substr(0, 3)];
    return command.starts_with("\035r") ? build_.mark_time : Milliseconds();
  }
  automatic_ = automatic_ && command != "\033@";
  paper += command;
  if (command.starts_with("\035V")) {
    ++cuts;
    return build_.cut_time;
  }
  return command == "\n" ? build_.line_time : Milliseconds();
}

bool Firmware::take_request(const std::string& command) {
  const bool knows_marks = build_.speech >= Speech::marks;
  if (command.starts_with("\035r")) {
    if (knows_marks) {
      answer({bits(build_.mark_bits, {{paper_low_, 0x03}})});
    }
  } else if (command.starts_with("\035(H") && command.size() == 11) {
    answer("\x37\x22" + command.substr(7) + '\0');
  } else if (command.starts_with("\035a")) {
    automatic_ = knows_marks && command.back() != 0;
    set_condition(condition_, paper_low_);
  } else {
    return command.starts_with("\x10\x04");
  }
  return true;
}

void Firmware::answer(const std::string& reply) {
  replies += build_.babble.empty() ? reply : build_.babble;
}

void Firmware::reset() {
  for (std::string* lost : {&arrived_, &buffer_, &command_, &replies}) {
    lost->clear();
  }
  condition_ = drivers::Condition::ready;
  if (build_.speech != Speech::plotter) {
    obey("\033@");
  }
}

} // namespace mazespool::test
