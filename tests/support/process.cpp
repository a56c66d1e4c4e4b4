#include "tests/support/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <system_error>

namespace mazespool::test {
namespace {

std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) {
    pointers.push_back(word.data());
  }
  pointers.push_back(nullptr);
  return pointers;
}

} // namespace

Process::Process(std::vector<std::string> command, const std::filesystem::path& log,
                 std::vector<std::string> environment) {
  // Of two variables with one name, the first counts.
  for (char** variable = environ; *variable != nullptr; ++variable) {
    environment.emplace_back(*variable);
  }
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, log.c_str(),
                                   O_WRONLY | O_CREAT | O_APPEND, 0644);
  posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
  const int error = posix_spawnp(&id_, command.front().c_str(), &files, nullptr,
                                 pointers_to(command).data(), pointers_to(environment).data());
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) {
    throw std::system_error(error, std::generic_category(), command.front());
  }
}

Process::~Process() {
  end(SIGKILL);
}

void Process::collect(int flags) {
  if (int status = 0; status_ < 0 && ::waitpid(id_, &status, flags) == id_) {
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  }
}

bool Process::running() {
  collect(WNOHANG);
  return status_ < 0;
}

int Process::wait() {
  collect(0);
  return status_;
}

int Process::end(int signal) {
  if (running()) {
    ::kill(id_, signal);
  }
  return wait();
}

std::string program(const std::string& name) {
  return MAZESPOOL_PROGRAMS "/" + name;
}

} // namespace mazespool::test
