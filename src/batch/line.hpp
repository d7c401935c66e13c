#pragma once

#include "batch/request.hpp"

namespace ration::batch {

/// Solves the problem on one line of JSON. Bad input gives a reply with `error` and `line`.
[[nodiscard]] Reply answer_line(std::string line, std::size_t number, const Limits& defaults);

/// `id` is JSON.
[[nodiscard]] Reply error_reply(const std::string& id, std::size_t number, std::string_view cause);

}  // namespace ration::batch
