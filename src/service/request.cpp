#include "service/request.hpp"

#include <cassert>

#include "platform/machine.hpp"

namespace ration {
namespace {

// For code not yet paged in, the allocator's own waste, and the plan.
constexpr std::size_t kUncountedBytes = std::size_t{4} << 20;
constexpr Amount kMostThreads = 1024;

}  // namespace

void Request::set(const Option& option, Value value) {
  option.type.vet(option.name, value);
  if (value.type == DataType::kBoolean && value.text == "false") return;
  value.key = option.name;
  options_.push_back(std::move(value));
}

void Request::set_typed(const Option& option, const std::vector<std::string>& words) {
  const OptionType::Shape shape = option.type.shape;
  if (shape == OptionType::kFlag || shape == OptionType::kOne) {
    const bool is_set = shape == OptionType::kFlag && words.front() == "true";
    return set(option, {is_set ? DataType::kBoolean : DataType::kText, words.front()});
  }
  Value value{shape == OptionType::kMap ? DataType::kMap : DataType::kList};
  for (const std::string& word : words) {
    const std::size_t equals = shape == OptionType::kMap ? word.rfind('=') : std::string::npos;
    value.parts.push_back({DataType::kText, word.substr(equals + 1),
                           equals == std::string::npos ? "" : word.substr(0, equals)});
  }
  set(option, std::move(value));
}

const Value* Request::find(std::string_view name) const {
  assert(find_option(name, "") != nullptr);
  for (const Value& option : options_) {
    if (option.key == name) return &option;
  }
  return nullptr;
}

std::string Request::text(std::string_view name, std::string_view otherwise) const {
  return has(name) ? find(name)->text : std::string(otherwise);
}

std::span<const Value> Request::parts(std::string_view name) const {
  return has(name) ? find(name)->parts : std::span<const Value>{};
}

std::string Request::choice(std::string_view name, const std::vector<std::string>& choices) const {
  if (has(name)) require_one_of(choices, name, text(name));
  return text(name);
}

std::string Request::model() const {
  return command == "check" ? choice("model", {"pack", "sequence", "route"}) : command;
}

std::optional<DecimalMark> Request::decimal_mark() const {
  if (!has("decimal")) return std::nullopt;
  return choice("decimal", {"point", "comma"}) == "point" ? DecimalMark::kPoint
                                                          : DecimalMark::kComma;
}

void Request::forbid(std::initializer_list<std::string_view> names,
                     const Message& proper_place) const {
  for (const std::string_view name : names) {
    if (has(name)) refuse_option(name, Message{"it goes with "} + proper_place);
  }
}

Limits Request::limits(Limits callers) const {
  if (const auto own = read("time_limit", seconds_in)) callers.seconds = own;
  if (auto own = read("memory_limit", bytes_in)) {
    // A command's limit is on its whole process. A program's process holds more than the solve.
    if (interface == kCommandLine) *own -= std::min(*own, resident_bytes() + kUncountedBytes);
    callers.memory_bytes = std::min(*own, callers.memory_bytes.value_or(SIZE_MAX));
  }
  if (const auto own = read("threads", whole_number_in)) {
    callers.threads = static_cast<unsigned>(std::min(*own, kMostThreads));
  }
  return callers;
}

unsigned share_between(std::size_t jobs, Limits& limits) {
  const unsigned most = std::min(limits.threads == 0 ? UINT32_MAX : limits.threads, usable_cores());
  const auto threads = static_cast<unsigned>(std::clamp<std::size_t>(jobs, 1, most));
  limits.memory_bytes = limits.memory_bytes.value_or(free_memory_bytes() / 4 * 3) / threads;
  limits.threads = 1;
  return threads;
}

}  // namespace ration
