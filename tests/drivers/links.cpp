#include "tests/drivers/links.hpp"

namespace mazespool::test {

using drivers::Condition;
using drivers::Link;

struct Network::Connection {
  /// The printer's kernel takes this much that the printer has not read.
  static constexpr std::size_t kWindow = 16384;

  std::string to_printer;
  std::string to_host;
  bool accepted = false;
  bool half_closed = false;
  bool closed_by_host = false;
  LinkEnd end = LinkEnd::none;
};

class Network::Socket final : public drivers::Port {
public:
  Socket(Workbench& bench, std::shared_ptr<Connection> connection)
      : bench_(bench), connection_(std::move(connection)) {}
  Socket(const Socket&) = delete;
  Socket& operator=(const Socket&) = delete;
  ~Socket() override { connection_->half_closed = connection_->closed_by_host = true; }

  [[nodiscard]] Link link() const override { return {.two_way = true, .is_connection = true}; }

  std::size_t write(std::string_view data, Milliseconds patience) override {
    const auto room = [this] { return Connection::kWindow - connection_->to_printer.size(); };
    bench_.wait_until([&] { return room() > 0 || is_reset(); }, patience);
    require_intact();
    data = data.substr(0, room());
    connection_->to_printer += data;
    if (connection_->end == LinkEnd::close) {
      connection_->end = LinkEnd::reset;
    }
    return data.size();
  }

  bool drain(Milliseconds /*patience*/) override { return true; }

  std::string read(Milliseconds patience) override {
    const auto at_end = [this] { return connection_->end == LinkEnd::close && !saw_end_; };
    bench_.wait_until([&] { return !connection_->to_host.empty() || is_reset() || at_end(); },
                      patience);
    if (connection_->to_host.empty()) {
      require_intact();
      saw_end_ = saw_end_ || at_end();
    }
    return std::exchange(connection_->to_host, {});
  }

  void half_close() override {
    require_intact();
    connection_->half_closed = true;
  }
  [[nodiscard]] bool closed_by_device() const override { return saw_end_; }

private:
  [[nodiscard]] bool is_reset() const { return connection_->end == LinkEnd::reset; }
  void require_intact() const {
    if (is_reset()) {
      throw drivers::HungUp("the connection broke");
    }
  }

  Workbench& bench_;
  std::shared_ptr<Connection> connection_;
  bool saw_end_ = false;
};

Network::Network(Workbench& bench) : bench_(bench) {
  bench.carry = [this] { return carry(); };
  bench.connect = [this] {
    ++connections;
    return std::make_unique<Socket>(bench_, waiting_.emplace_back(std::make_shared<Connection>()));
  };
}

void Network::stall(Duration time) {
  stalled_ = true;
  bench_.after(time, [this] { stalled_ = false; });
}

bool Network::carry() {
  if (stalled_) {
    return false;
  }
  if (waiting_.empty()) {
    bench_.printer.speak(bench_.now());
    bench_.printer.take_link_end();
    return false;
  }
  Connection& connection = *waiting_.front();
  if (connection.end == LinkEnd::none) {
    return serve(connection);
  }
  if (connection.end == LinkEnd::deaf && wedges && !connection.closed_by_host) {
    return false;
  }
  waiting_.pop_front();
  return true;
}

bool Network::serve(Connection& connection) {
  PrinterCore& printer = bench_.printer;
  if (!std::exchange(connection.accepted, true)) {
    printer.accept_connection(bench_.now());
  }
  connection.to_host += printer.speak(bench_.now());
  connection.end = printer.take_link_end();
  // TCP resets a connection that is closed with data unread.
  if (connection.end == LinkEnd::close && !connection.to_printer.empty()) {
    connection.end = LinkEnd::reset;
  }
  if (connection.end != LinkEnd::none) {
    return true;
  }
  const std::size_t count = std::min(printer.room(), connection.to_printer.size());
  printer.receive(connection.to_printer.substr(0, count), bench_.now());
  connection.to_printer.erase(0, count);
  const bool closing = never_closes ? connection.closed_by_host : connection.half_closed;
  if (count == 0 && printer.may_close() && closing) {
    connection.end = LinkEnd::close;
    return true;
  }
  return count > 0;
}

class Cable::Plug final : public drivers::Port {
public:
  Plug(Workbench& bench, const Cable& cable, bool two_way)
      : bench_(bench), cable_(cable), two_way_(two_way) {}

  [[nodiscard]] Link link() const override { return {.two_way = two_way_}; }

  std::size_t write(std::string_view data, Milliseconds patience) override {
    bench_.wait_until([this] { return bench_.printer.room() > 0; }, patience);
    data = data.substr(0, bench_.printer.room());
    bench_.printer.receive(data, bench_.now());
    bench_.sleep(std::chrono::microseconds(10) * data.size());
    return data.size();
  }

  bool drain(Milliseconds /*patience*/) override { return true; }

  std::string read(Milliseconds patience) override {
    std::string bytes;
    bench_.wait_until([&] { return !(bytes = bench_.printer.speak(bench_.now())).empty(); },
                      patience);
    return bytes;
  }

  Condition lines() override { return cable_.lines; }

private:
  Workbench& bench_;
  const Cable& cable_;
  bool two_way_;
};

Cable::Cable(Workbench& bench, bool two_way) {
  bench.connect = [this, &bench, two_way] { return std::make_unique<Plug>(bench, *this, two_way); };
}

} // namespace mazespool::test
