// A result as one line of JSON, in the user's own units and names.
#pragma once

#include "formats/node_names.hpp"
#include "formats/sheet.hpp"
#include "ration/route.hpp"

namespace ration {

[[nodiscard]] std::string to_json(const PackResult& result, const Labels& labels);
[[nodiscard]] std::string to_json(const SequenceResult& result, const Labels& labels);
[[nodiscard]] std::string to_json(const RouteResult& result, const NodeNames& names);

}  // namespace ration
