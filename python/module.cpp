// ration._core. The public functions, with their defaults and docs, are in ration/.
#include "calls.hpp"
#include "learn/puzzles/catalog.hpp"
#include "table/numbers.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration::python {
namespace {

template <class Puzzle>
nb::tuple answer_puzzle(const nb::bytes& bytes, const std::string& method, bool strict,
                        const GivenLimits& given) {
  if (method != "fast" && method != "textbook" && method != Puzzle::kFacts.textbook_method) {
    throw InputError({"method"}, formatted("{} is not one of fast, {}", in_quotes(method),
                                           Puzzle::kFacts.textbook_method));
  }
  Notes notes;
  const auto input = Puzzle::read(decode("text", {bytes.c_str(), bytes.size()}, "", notes),
                                  strict ? Strictness::kStrict : Strictness::kLenient);
  const auto result = without_gil(given, [&](const Limits& limits) {
    return method == "fast" ? Puzzle::solve_fast(input, limits)
                            : Puzzle::solve_textbook(input, limits);
  });
  return nb::make_tuple(judge_answer(result), to_string(result.stopped_by));
}

nb::tuple answer(const std::string& name, const nb::bytes& bytes, const std::string& method,
                 bool strict, const GivenLimits& given) {
  return with_puzzle(find_puzzle(name), [&](auto puzzle) {
    return answer_puzzle<decltype(puzzle)>(bytes, method, strict, given);
  });
}

}  // namespace
}  // namespace ration::python

// InputError is a std::invalid_argument, which becomes ValueError.
NB_MODULE(_core, core) {  // NOLINT(performance-unnecessary-value-param)
  ration::python::bind_sheets(core);
  ration::python::bind_routes(core);
  core.def("answer", ration::python::answer);
  core.def("size",
           [](const std::string& typed) { return ration::read_size("memory_limit", typed); });
  core.attr("version") = RATION_VERSION;
}
