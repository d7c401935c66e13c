#include "console.hpp"
#include "core/thread_pool.hpp"
#include "platform/io/line_reader.hpp"
#include "render/answer.hpp"
#include "render/wording.hpp"
#include "service/input.hpp"
#include "service/service.hpp"
#include "text/unicode.hpp"

namespace ration::cli {
namespace {

struct BatchState {
  Limits limits;
  std::atomic<bool> has_error = false;
  std::atomic<bool> has_stop = false;
};

/// `line` is absent if it was too long.
std::string reply_to(std::optional<std::string> line, std::size_t number, BatchState& state,
                     const TextSink& sink) {
  std::shared_ptr<const JsonDocument> problem;
  Request request("", kJson);
  const auto reply = [&](auto write_rest) {
    return json_line(
        [&](JsonWriter& json) {
          const Json* id = problem ? problem->root().find("id") : nullptr;
          json["id"].copy(id != nullptr ? *id : Json{});
          write_rest(json);
        },
        sink);
  };
  std::string error;
  try {
    if (!line) throw InputError("the line passes the limit of 128 MiB");
    if (!is_utf8(*line) || line->find('\0') != std::string::npos) {
      throw InputError("the line is not UTF-8 text");
    }
    problem = std::make_shared<JsonDocument>(Text{"JSON", std::move(*line)});
    adopt_problem(problem, request);
    const Task task = accept(request);
    const Answer answer = task.solve(0, request.limits(state.limits));
    if (was_stopped(answer)) state.has_stop = true;
    return reply([&](JsonWriter& json) {
      if (!request.notes.empty())
        json["notes"].strings(wording_of(request.notes, spelling_for(request)));
      write_members(json, answer);
    });
  } catch (const InputError& refusal) {
    error = wording_of(refusal, spelling_for(request)) + excerpt_below(refusal);
  } catch (const std::bad_alloc&) {
    error = "there is not enough memory for this problem";
  }
  state.has_error = true;
  return reply([&](JsonWriter& json) {
    json["line"].amount(static_cast<Amount>(number));
    json["error"].string(error);
  });
}

}  // namespace

Exit run_batch(Request& request) {
  LineReader reader(request.text("file", "-"));
  const Interruptible interruptible;
  BatchState state{limits_of(request)};
  const unsigned threads = share_between(SIZE_MAX, state.limits);
  std::size_t lines_read = 0;
  const auto next_job = [&]() -> TextJob {
    std::string line;
    LineReader::Got got{};
    do {
      got = reader.next(line);
      ++lines_read;
      if (line.starts_with("\xEF\xBB\xBF")) line.erase(0, 3);
    } while (got == LineReader::Got::kLine && trimmed(line).empty());
    if (got == LineReader::Got::kEnd) return {};
    auto whole = got == LineReader::Got::kLine ? std::optional(std::move(line)) : std::nullopt;
    return [&, number = lines_read, own = std::move(whole)](const TextSink& sink) mutable {
      return reply_to(std::move(own), number, state, sink);
    };
  };
  run_in_order(threads, next_job, print);
  if (state.has_error) return Exit::kBadInput;
  return state.has_stop || Interruptible::flag() ? Exit::kStopped : Exit::kAnswered;
}

}  // namespace ration::cli
