#include "core/thread_pool.hpp"

#include <gtest/gtest.h>

#include <stdexcept>

namespace ration::test {
namespace {

TEST(ThreadPool, DeliversInOrderUpToTheJobThatFails) {
  for (const unsigned threads : {1U, 4U}) {
    int handed_out = 0;
    const auto next = [&]() -> TextJob {
      return [number = handed_out++](const TextSink& sink) {
        if (number == 5000) throw std::range_error("this job");
        if (number % 7 == 0) sink("part");
        return std::to_string(number);
      };
    };
    int delivered = 0;
    int parts = 0;
    const auto deliver = [&](std::string_view text) {
      if (text == "part") {
        EXPECT_EQ(delivered, 7 * parts++);
        return;
      }
      EXPECT_EQ(text, std::to_string(delivered++));
    };
    EXPECT_THROW(run_in_order(threads, next, deliver), std::range_error);
    EXPECT_EQ(std::pair(delivered, parts), std::pair(5000, 715));
  }
}

}  // namespace
}  // namespace ration::test
