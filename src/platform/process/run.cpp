// Input is a file, as on a judge, so a program that never reads it blocks nobody. The end of a run
// is the end of its process, not of its output, which a child may hold open.
#include "platform/process/run.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <optional>
#include <thread>

#include "platform/io/files.hpp"
#include "platform/process/process_tree.hpp"
#include "ration/error.hpp"

namespace ration {
namespace {

using Ending = Run::Ending;

constexpr int kMillisecondsPerLook = 10;
// A run that is stuck on a disk looks as if it only waited for its turn.
constexpr double kMostSlowdown = 50;
constexpr std::size_t kMostErrorBytes = 1 << 16;
#ifdef __APPLE__
constexpr std::size_t kMaxRssUnit = 1;
#else
constexpr std::size_t kMaxRssUnit = 1024;
#endif

[[noreturn]] void refuse_setup() {
  throw InputError("cannot set up a run: " + last_system_error());
}

struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) refuse_setup();
    reading.reset(ends[0]);
    writing.reset(ends[1]);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
  }

  /// Returns whether there was anything to read.
  bool read_into(std::string& text) {
    std::array<char, 1 << 14> bytes{};
    const ssize_t got = reading.is_open() ? read(reading.number(), bytes.data(), bytes.size()) : -1;
    if (got == 0) reading.reset();
    if (got > 0) text.append(bytes.data(), static_cast<std::size_t>(got));
    return got > 0;
  }

  Descriptor reading;
  Descriptor writing;
};

double seconds_of(timeval time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) * 1e-6;
}

class Runner {
 public:
  Runner(Launcher& launcher, const Launch& launch, const std::string& input,
         const RunLimits& limits)
      : launcher_(launcher), limits_(limits) {
    std::string path = launcher.workspace().file("input-XXXXXX");
    const Descriptor file(mkostemp(path.data(), O_CLOEXEC));
    if (!file.is_open() || unlink(path.c_str()) != 0 || !write_all(file.number(), input))
      refuse_setup();
    lseek(file.number(), 0, SEEK_SET);
    process_ =
        launcher.start(launch, {file.number(), output_.writing.number(), errors_.writing.number()});
    output_.writing.reset();
    errors_.writing.reset();
  }

  Run wait(const Abandon& abandon) {
    std::optional<Ending> stopped;
    while (!stopped && !has_ended()) {
      wait_for_output();
      collect();
      stopped = abandon() ? Ending::kAbandoned : broken_limit();
    }
    rusage usage{};
    const int status = launcher_.finish(process_, usage);
    // A child that got away may go on writing.
    const double drained_by = elapsed() + limits_.wall_seconds();
    while (run_.output.size() <= limits_.output_bytes && collect() && elapsed() < drained_by) {
    }
    run_.cpu_seconds =
        std::max(run_.cpu_seconds, seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime));
    run_.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    run_.ending = stopped.value_or(final_ending(status, usage));
    return std::move(run_);
  }

 private:
  [[nodiscard]] double elapsed() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

  [[nodiscard]] bool has_ended() const {
    siginfo_t info{};
    return waitid(P_PID, process_, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
  }

  void wait_for_output() {
    if (output_.reading.is_open() || errors_.reading.is_open()) {
      std::array<pollfd, 2> waiting{
          {{output_.reading.number(), POLLIN, 0}, {errors_.reading.number(), POLLIN, 0}}};
      poll(waiting.data(), waiting.size(), kMillisecondsPerLook);
    } else {  // The exit is usually microseconds away.
      std::this_thread::sleep_for(nap_);
      nap_ = std::min<std::chrono::microseconds>(2 * nap_,
                                                 std::chrono::milliseconds(kMillisecondsPerLook));
    }
  }

  bool collect() {
    const bool got_output = output_.read_into(run_.output);
    const bool got_errors = errors_.read_into(run_.errors);
    if (run_.errors.size() > 2 * kMostErrorBytes)
      run_.errors.erase(0, run_.errors.size() - kMostErrorBytes);
    return got_output || got_errors;
  }

  std::optional<Ending> broken_limit() {
    if (run_.output.size() > limits_.output_bytes) return Ending::kOutputLimit;
    const double now = elapsed();
    if (now < last_look_ + kMillisecondsPerLook * 1e-3) return std::nullopt;
    const Usage usage = usage_of_tree(process_);
    // One that has just ended may have been runnable all along.
    if (!usage.is_runnable && !has_ended()) slept_seconds_ += now - last_look_;
    last_look_ = now;
    run_.cpu_seconds = usage.cpu_seconds;
    if (usage.resident_bytes > limits_.memory_bytes) return Ending::kMemoryLimit;
    if (usage.cpu_seconds > limits_.cpu_seconds) return Ending::kCpuLimit;
    if (std::max(usage.cpu_seconds + slept_seconds_, now / kMostSlowdown) > limits_.wall_seconds())
      return Ending::kWallLimit;
    return std::nullopt;
  }

  [[nodiscard]] Ending final_ending(int status, const rusage& usage) const {
    // A child's peak starts at its parent's, so only a higher one is its own.
    rusage own{};
    getrusage(RUSAGE_SELF, &own);
    if (usage.ru_maxrss > own.ru_maxrss && usage.ru_maxrss * kMaxRssUnit > limits_.memory_bytes)
      return Ending::kMemoryLimit;
    if (run_.output.size() > limits_.output_bytes) return Ending::kOutputLimit;
    if (run_.cpu_seconds > limits_.cpu_seconds) return Ending::kCpuLimit;
    return WIFSIGNALED(status) ? Ending::kSignalled : Ending::kExited;
  }

  Launcher& launcher_;
  const RunLimits& limits_;
  Pipe output_;
  Pipe errors_;
  pid_t process_ = 0;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::chrono::microseconds nap_{20};
  double last_look_ = 0;
  double slept_seconds_ = 0;
  Run run_;
};

}  // namespace

Run run_program(Launcher& launcher, const Launch& launch, const std::string& input,
                const RunLimits& limits, const Abandon& abandon) {
  return Runner(launcher, launch, input, limits).wait(abandon);
}

}  // namespace ration
