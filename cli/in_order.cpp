#include "in_order.hpp"

#include <condition_variable>
#include <exception>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

#include "console.hpp"

namespace ration::cli {
namespace {

// Enough for the other threads to go on past a slow job.
constexpr std::size_t kMostWaiting = 1024;
constexpr std::size_t kMostWaitingBytes = std::size_t{32} << 20;

class OrderedPrinter {
 public:
  explicit OrderedPrinter(const std::function<Job()>& next) : next_(next) {}

  void work() {
    while (has_room()) {
      std::size_t turn = 0;
      Outcome outcome;
      try {
        const Job job = take_job(turn);
        if (!job) return;
        outcome.text = job();
      } catch (...) {
        outcome.failure = std::current_exception();
      }
      hand_in(turn, std::move(outcome));
    }
  }

  void rethrow() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  struct Outcome {
    std::string text;
    std::exception_ptr failure;
  };

  bool has_room() {
    std::unique_lock lock(output_);
    room_.wait(lock, [&] {
      return failure_ || (waiting_.size() < kMostWaiting && waiting_bytes_ < kMostWaitingBytes);
    });
    return !failure_;
  }

  Job take_job(std::size_t& turn) {
    const std::lock_guard lock(input_);
    if (has_ended_) return {};
    turn = taken_++;
    has_ended_ = true;  // Stays so if `next_` throws.
    Job job = next_();
    has_ended_ = !job;
    return job;
  }

  void hand_in(std::size_t turn, Outcome outcome) {
    const std::lock_guard lock(output_);
    waiting_bytes_ += outcome.text.size();
    waiting_.emplace(turn, std::move(outcome));
    for (; !failure_ && !waiting_.empty() && waiting_.begin()->first == printed_; ++printed_) {
      const Outcome& first = waiting_.begin()->second;
      try {
        print(first.text);
        failure_ = first.failure;
      } catch (...) {
        failure_ = std::current_exception();
      }
      waiting_bytes_ -= first.text.size();
      waiting_.erase(waiting_.begin());
    }
    room_.notify_all();
  }

  const std::function<Job()>& next_;
  std::mutex input_;
  std::size_t taken_ = 0;
  bool has_ended_ = false;
  std::mutex output_;
  std::condition_variable room_;
  std::map<std::size_t, Outcome> waiting_;
  std::size_t waiting_bytes_ = 0;
  std::size_t printed_ = 0;
  std::exception_ptr failure_;
};

}  // namespace

void print_in_order(unsigned threads, const std::function<Job()>& next) {
  OrderedPrinter printer(next);
  {
    std::vector<std::jthread> helpers;
    try {
      while (helpers.size() + 1 < threads) helpers.emplace_back([&] { printer.work(); });
    } catch (const std::system_error&) {
      tell("note: the system allows fewer threads than were asked for");
    }
    printer.work();
  }
  printer.rethrow();
}

}  // namespace ration::cli
