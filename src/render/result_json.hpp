// A result as one line of JSON, in the user's own units and names.
#pragma once

#include "render/json_writer.hpp"
#include "sheet/sheet.hpp"

namespace ration {

[[nodiscard]] std::string to_json(const PackResult& result, const Labels& labels);
[[nodiscard]] std::string to_json(const SequenceResult& result, const Labels& labels);

[[nodiscard]] std::string plan_json(const std::vector<Choice>& plan, const Labels& labels);
[[nodiscard]] Status status_of_list(std::size_t entries, StopReason stopped_by);
[[nodiscard]] std::string json_amount(std::optional<Amount> amount, int places);

/// The fields that every answer has: its time, and any stop or rounding.
void add_circumstances(JsonObject& object, double seconds, StopReason stopped_by,
                       const std::vector<Rounded>& rounded);
/// Status, objective and bound, and then those.
void add_summary(JsonObject& object, const Summary& summary, int places,
                 const std::vector<Rounded>& rounded);

}  // namespace ration
