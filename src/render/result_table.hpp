// A result as a table of its plan, with totals and a closing line on what is proven.
#pragma once

#include "render/document.hpp"
#include "sheet/sheet.hpp"

namespace ration {

[[nodiscard]] Document describe(const PackProblem& problem, const PackResult& result,
                                const Labels& labels);
[[nodiscard]] Document describe(const RulesProblem& problem, const PackResult& result,
                                const Labels& labels);
/// One line, for one of a file's many instances.
[[nodiscard]] std::string describe_in_brief(const Sheet& sheet, const PackResult& result);
[[nodiscard]] Document describe(const SequenceProblem& problem, const SequenceResult& result,
                                const Labels& labels);

/// What is proven. `worth` is "value" or "cost"; `details` follows it.
[[nodiscard]] Paragraph closing_line(const Summary& summary, std::string_view worth, int places,
                                     const std::string& details);
/// Leaves out a table that has no rows.
[[nodiscard]] Document with_closing_line(TextTable table, Paragraph line);

/// "the time limit", "the memory limit" or "Ctrl-C".
[[nodiscard]] std::string_view stopper_name(StopReason reason);

}  // namespace ration
