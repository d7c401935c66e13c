#include "batch/line.hpp"
#include "in_order.hpp"
#include "platform/io/line_reader.hpp"
#include "solving.hpp"
#include "text/unicode.hpp"

namespace ration::cli {
namespace {

Exit run_batch(const Arguments& arguments) {
  const Solving solving(arguments);
  LineReader reader(arguments.get("FILE", "-"));
  const Interruptible interruptible;
  unsigned threads = 1;
  const Limits limits = solving.shared_between(SIZE_MAX, threads);
  std::atomic<bool> has_error = false;
  std::atomic<bool> has_stop = false;
  std::size_t lines_read = 0;
  print_in_order(threads, [&]() -> Job {
    std::string line;
    LineReader::Got got{};
    do {
      got = reader.next(line);
      ++lines_read;
      if (line.starts_with("\xEF\xBB\xBF")) line.erase(0, 3);
    } while (got == LineReader::Got::kLine && trimmed(line).empty());
    if (got == LineReader::Got::kEnd) return {};
    return [&, got, number = lines_read, own = std::move(line)]() mutable {
      batch::Reply reply =
          got == LineReader::Got::kLine
              ? batch::answer_line(std::move(own), number, limits)
              : batch::error_reply("null", number, "the line passes the limit of 128 MiB");
      if (reply.is_error) has_error = true;
      if (reply.is_stopped) has_stop = true;
      return std::move(reply.json);
    };
  });
  if (has_error) return Exit::kBadInput;
  return has_stop || Interruptible::flag() ? Exit::kStopped : Exit::kAnswered;
}

}  // namespace

Command batch_command() {
  return {"batch",
          "Solve a problem on each line of JSON, and print a result for each",
          Options{{"FILE", "FILE", "JSON Lines; the limits below hold for each line"}} +
              solving_options(),
          {"ration batch examples/problems.jsonl"},
          run_batch};
}

}  // namespace ration::cli
