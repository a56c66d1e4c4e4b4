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
    if (arrived_ == "\x10\x04" && speech_ >= Speech::status) {
      answer_status(byte);
    }
    arrived_ = {arrived_.empty() ? '\0' : arrived_.back(), byte};
  }
  buffer_ += bytes;
}

void Firmware::answer_status(char which) {
  using enum drivers::Condition;
  const bool stopped = condition_ != ready && condition_ != busy;
  replies += bits(0x12, {{which == 1 && stopped, 0x08},
                         {which == 2 && condition_ == cover_open, 0x04},
                         {which == 2 && condition_ == paper_out, 0x20},
                         {which == 2 && condition_ == error, 0x40},
                         {which == 4 && paper_low_, 0x0C},
                         {which == 4 && condition_ == paper_out, 0x60}});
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

bool Firmware::step() {
  if (buffer_.empty() || condition_ != drivers::Condition::ready) {
    return false;
  }
  command_ += buffer_.front();
  buffer_.erase(0, 1);
  if (speech_ == Speech::plotter) {
    paper += std::exchange(command_, {});
  } else if (is_whole(command_)) {
    obey(std::exchange(command_, {}));
  }
  return true;
}

void Firmware::obey(const std::string& command) {
  if (command.starts_with("\035r")) {
    replies.append(speech_ >= Speech::marks ? 1 : 0, '\0');
  } else if (command.starts_with("\035(H")) {
    if (speech_ == Speech::confirmations && command.size() == 11) {
      replies += "\x37\x22" + command.substr(7) + '\0';
    }
  } else if (command.starts_with("\035a")) {
    automatic_ = speech_ >= Speech::marks && command.back() != 0;
    set_condition(condition_, paper_low_);
  } else if (!command.starts_with("\x10\x04")) {
    automatic_ = automatic_ && command != "\033@";
    cuts += command.starts_with("\035V") ? 1 : 0;
    paper += command;
  }
}

void Firmware::reset() {
  for (std::string* lost : {&arrived_, &buffer_, &command_, &replies}) {
    lost->clear();
  }
  condition_ = drivers::Condition::ready;
  if (speech_ != Speech::plotter) {
    obey("\033@");
  }
}

} // namespace mazespool::test
