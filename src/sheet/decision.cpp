#include "sheet/decision.hpp"

#include <set>

#include "ration/rules.hpp"
#include "sheet/column_values.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

std::vector<RuleText> lines_of(const Value& given, std::string_view option) {
  std::vector<RuleText> lines;
  add_lines(given.text, option, "", lines);
  for (const Value& part : given.parts) add_lines(part.text, option, "", lines);
  return lines;
}

/// A number, names between commas, or a list of names.
std::vector<std::string> slot_names(const Value& given) {
  std::vector<std::string> names;
  for (const Value& part : given.parts) names.emplace_back(trimmed(part.text));
  const bool is_list = given.type == DataType::kList;
  if (!is_list && given.text.find(',') == std::string::npos &&
      given.cell().number(DecimalMark::kPoint).outcome != Reading::Outcome::kNotANumber) {
    const Amount count = std::min<Amount>(whole_number_in("into", given.cell()), kMostSlots + 1);
    for (Amount number = 1; number <= count; ++number) names.push_back(std::to_string(number));
    return names;
  }
  for (std::size_t at = 0; !is_list && at <= given.text.size() && names.size() <= kMostSlots;) {
    const std::size_t end = std::min(given.text.find(',', at), given.text.size());
    names.emplace_back(trimmed(std::string_view(given.text).substr(at, end - at)));
    at = end + 1;
  }
  return names;
}

std::vector<std::string> read_slots(const Value& given) {
  std::vector<std::string> names = slot_names(given);
  if (names.empty() || names.size() > kMostSlots) refuse_option("into", {"give 1 to 10,000 slots"});
  std::set<std::string> keys;
  for (const std::string& name : names) {
    if (name.empty()) refuse_option("into", {"a slot has no name"});
    if (keys.insert(value_key(name)).second) continue;
    refuse_option("into", {Quote{name},
                           " is named twice; name it once, and let it hold two by a rule "
                           "such as: count = 2 where slot = ",
                           Quote{name, false}});
  }
  return names;
}

Amount read_copies(const Value& given) {
  if (const auto count = given.cell().count()) return *count;
  refuse_option("copies",
                {given.cell().quote(), R"( is not a whole number from 0, nor "unlimited")"});
}

}  // namespace

Decision Decision::stated_in(std::span<const Value> options, const Text* rules_file) {
  Decision decision;
  std::vector<RuleText> rules;
  for (const Value& option : options) {
    if (option.key == "maximize" || option.key == "minimize") {
      if (decision.goal)
        refuse_option("minimize", {"there is one goal; leave out ", Mention{"maximize"}});
      decision.minimizes = option.key == "minimize";
      decision.goal = parse_goal({option.text, decision.minimizes ? "minimize" : "maximize"});
    }
    if (option.key == "rules") rules = lines_of(option, "rules");
    if (option.key == "into") decision.slots = read_slots(option);
    if (option.key == "eligible") decision.eligible = option.text;
    if (option.key == "copies") decision.copies = read_copies(option);
    if (option.key == "take_all") decision.takes_all = true;
    if (option.key != "where") continue;
    for (const RuleText& line : lines_of(option, "where"))
      decision.filters.push_back(parse_filter(line));
  }
  if (rules_file != nullptr) add_lines(rules_file->content, "rules", rules_file->name, rules);
  for (const RuleText& line : rules) decision.rules.push_back(parse_rule(line));
  return decision;
}

}  // namespace ration
