#include "core/refusals.hpp"

#include <utility>

namespace ration {

Position element(std::string_view list, std::size_t index) {
  return {std::string(list) + "[" + std::to_string(index) + "]"};
}

void refuse_negative(Position position, std::string_view what, Amount amount) {
  throw InputError(std::move(position), std::string(what) + " " + std::to_string(amount) +
                                            " is negative; it must be 0 or more");
}

void refuse_past_limit(Position position, std::string_view what) {
  throw InputError(std::move(position),
                   std::string(what) + " " + std::string(kLimitName) + "; use a coarser unit");
}

}  // namespace ration
