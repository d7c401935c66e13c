// What an option may hold. Only options.cpp includes this.
#pragma once

#include "core/exact.hpp"
#include "rules/solve.hpp"
#include "service/options.hpp"

namespace ration::types {

inline void expect(bool holds, std::string_view option, const char* wanted) {
  if (!holds) refuse_option(option, {"expected ", wanted});
}

template <DataType kType>
void only(std::string_view option, Value& value) {
  const char* container = kType == DataType::kList ? "a list" : "an object of names";
  const bool is_none =
      kType == DataType::kMap && value.type == DataType::kList && value.parts.empty();
  expect(value.type == kType || is_none, option,
         kType == DataType::kBoolean ? "true or false" : container);
}

inline void one(std::string_view option, Value& value) {
  const bool is_single = value.type < DataType::kList && value.type != DataType::kBoolean;
  expect(is_single, option, "a string or a number");
}

inline void one_or_list(std::string_view option, Value& value) {
  if (value.type != DataType::kList) one(option, value);
  for (Value& part : value.parts) one(option, part);
}

/// Names, or a mask: true or false for each row.
inline void names_or_mask(std::string_view option, Value& value) {
  if (!value.is_mask()) one_or_list(option, value);
}

template <auto kRead>
void readable(std::string_view option, Value& value) {
  std::ignore = kRead(option, value.cell());
}

inline void plan_count(std::string_view option, Value& value) {
  const Amount count = whole_number_in(option, value.cell());
  try {
    rules::require_plan_count(capped_size(count));
  } catch (const InputError& error) {
    refuse_option(option, {error.cause()});
  }
}

/// A lone amount is on the column that is found by its usual titles.
inline void budgets(std::string_view option, Value& value) {
  if (value.type != DataType::kMap) value = {DataType::kMap, "", "", {{value.type, value.text}}};
  for (Value& amount : value.parts) one(option, amount);
}

/// The command line parts an entry at its last `=`, but here that may be the header's.
inline void roles(std::string_view option, Value& value) {
  only<DataType::kMap>(option, value);
  for (Value& header : value.parts) {
    one(option, header);
    const std::size_t equals = header.key.find('=');
    if (equals == std::string::npos) continue;
    header.text = header.key.substr(equals + 1) + '=' + header.text;
    header.key.resize(equals);
  }
}

/// A table goes to the request's reader, so what gets here is none.
inline void rows(std::string_view option, Value& /*value*/) {
  expect(false, option, "a list, once");
}

constexpr OptionType kFlag{"flag", OptionType::kFlag, only<DataType::kBoolean>};
constexpr OptionType kText{"text", OptionType::kOne, one};
constexpr OptionType kOutputFile{"output file", OptionType::kOne, one};
constexpr OptionType kRules{"rules", OptionType::kList, one_or_list};
constexpr OptionType kSlots{"slots", OptionType::kOne, one_or_list};
constexpr OptionType kCopies{"copies", OptionType::kOne, one};
constexpr OptionType kLines{"lines", OptionType::kList, one_or_list};
constexpr OptionType kRows{"rows", OptionType::kList, rows};
constexpr OptionType kAmount{"amount", OptionType::kOne, one};
constexpr OptionType kBudgets{"budgets", OptionType::kMap, budgets};
constexpr OptionType kRoles{"roles", OptionType::kMap, roles};
constexpr OptionType kWhole{"whole", OptionType::kOne, readable<whole_number_in>};
constexpr OptionType kPlanCount{"plan count", OptionType::kOne, plan_count};
constexpr OptionType kSeconds{"seconds", OptionType::kOne, readable<seconds_in>};
constexpr OptionType kSize{"size", OptionType::kOne, readable<bytes_in>};
constexpr OptionType kRange{"range", OptionType::kOne, one_or_list};
constexpr OptionType kRanges{"ranges", OptionType::kMap, only<DataType::kMap>};
constexpr OptionType kName{"name", OptionType::kOne, one, true};
constexpr OptionType kNames{"names", OptionType::kList, names_or_mask, true};
constexpr OptionType kNamesByName{"names by name", OptionType::kMap, only<DataType::kMap>, true};
constexpr OptionType kNode{"node", OptionType::kOne, one_or_list, true};
constexpr OptionType kNodes{"nodes", OptionType::kList, only<DataType::kList>, true};

}  // namespace ration::types
