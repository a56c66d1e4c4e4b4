#pragma once

#include <sys/types.h>

#include <filesystem>
#include <string>
#include <vector>

namespace mazespool::test {

/// A child process, which does not outlive this object.
class Process {
public:
  /// Both of its output streams are added to the file `log`. The program is looked for on PATH;
  /// `environment` is NAME=VALUE, beside this process's own.
  Process(std::vector<std::string> command, const std::filesystem::path& log,
          std::vector<std::string> environment = {});
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  [[nodiscard]] pid_t id() const { return id_; }
  bool running();

  /// Its exit status, or 128 plus the signal that ended it.
  int wait();
  int end(int signal);

private:
  void collect(int flags);

  pid_t id_ = 0;
  int status_ = -1;
};

/// The path of one of the programs that were built.
std::string program(const std::string& name);

} // namespace mazespool::test
