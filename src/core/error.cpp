#include "ration/error.hpp"

#include <utility>

namespace ration {
namespace {

std::string describe(const Position& position, const std::string& cause) {
  if (position.source.empty()) return cause;
  std::string place = position.source;
  if (position.line > 0) place += ":" + std::to_string(position.line);
  if (position.column > 0) place += ":" + std::to_string(position.column);
  return place + ": " + cause;
}

}  // namespace

InputError::InputError(Position position, std::string cause)
    : std::invalid_argument(describe(position, cause)),
      position_(std::move(position)),
      cause_(std::move(cause)) {}

InputError::InputError(std::string cause) : InputError(Position{}, std::move(cause)) {}

}  // namespace ration
