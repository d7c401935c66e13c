#include "render/wording.hpp"

#include "text/format.hpp"

namespace ration {
namespace {

std::string spell(const Mention& mention, const Request& request) {
  const Option* option = find_option(mention.option, request.command);
  if (option == nullptr) option = find_option(mention.option, "");
  const std::string value(mention.value);
  const auto& from_file = request.from_file;
  const bool is_field = std::count(from_file.begin(), from_file.end(), option->name) > 0 ||
                        (option->interfaces & kCommandLine) == 0;
  if (request.interface == kCommandLine && !is_field) {
    return option->flag() + (value.empty() ? "" : " " + value);
  }
  std::string name(request.interface == kPython ? option->keyword() : option->name);
  if (value.empty() || value.front() < 'a') return name;
  if (const std::size_t equals = value.find('='); equals != std::string::npos) {
    return formatted(R"({}: {{"{}": "{}"}})", name, value.substr(0, equals),
                     value.substr(equals + 1));
  }
  return formatted("{}{}\"{}\"", name, request.interface == kPython ? "=" : ": ", value);
}

/// Programs match these words, so those of each interface stay as they were released.
Message rule_in_words(const Rule& rule, const Sheet& sheet, bool in_python) {
  const RulesProblem& problem = sheet.rules.value();
  const std::size_t index = rule.index;
  const auto row = [&](std::size_t which) { return Quote{sheet.labels.name(which)}; };
  const auto of_group = [&](const char* side, Amount count) -> Message {
    const char* rows = count == 1 ? " row of the group " : " rows of the group ";
    return {formatted("{} {}", side, count), in_python ? " of " : rows,
            Quote{sheet.labels.groups[index]}};
  };
  const auto in_all = [&](const char* side, Amount count) -> Message {
    return {in_python ? formatted("count of {} {}", side, count)
                      : formatted("--count: {} {} in all", side, count)};
  };
  switch (rule.kind) {
    case Rule::Kind::kBudget: {
      const BudgetLabel& budget = sheet.labels.budgets[index];
      const std::string amount = to_fixed(budget.amount);
      if (!in_python) return {formatted("--budget {}={}", budget.column, amount)};
      if (budget.named.empty()) return {"budget = " + amount};
      return {"budget[", Quote{budget.named}, "] = " + amount};
    }
    case Rule::Kind::kMinCopies:
      return {row(index), formatted(" has min {}", problem.items[index].copies.min)};
    case Rule::Kind::kMaxCopies:
      return {row(index), formatted(" has max {}", problem.items[index].copies.max)};
    case Rule::Kind::kGroupMin: return of_group("at least", problem.groups[index].min);
    case Rule::Kind::kGroupMax: return of_group("at most", problem.groups[index].max);
    case Rule::Kind::kNeeds: return {row(index), " needs ", row(rule.needed)};
    case Rule::Kind::kMinCount: return in_all("at least", problem.count.min);
    case Rule::Kind::kMaxCount: return in_all("at most", problem.count.max);
    case Rule::Kind::kTake: return {in_python ? "take " : "--take ", row(index)};
    case Rule::Kind::kSkip: return {in_python ? "skip " : "--skip ", row(index)};
  }
  return {};
}

}  // namespace

Spelling spelling_for(const Request& request) {
  return {[&request](const Mention& mention) { return spell(mention, request); }};
}

std::vector<std::string> wording_of(const Notes& notes, const Spelling& spelling) {
  std::vector<std::string> words;
  for (const Message& note : notes) words.push_back(spelled(note, spelling));
  return words;
}

std::string wording_of(const InputError& error, const Spelling& spelling) {
  const auto* refusal = dynamic_cast<const Refusal*>(&error);
  if (refusal == nullptr) return error.what();
  return InputError(error.position(), spelled(refusal->message, spelling)).what();
}

std::vector<std::string> wording_of(const std::vector<Rule>& conflict, const Sheet& sheet,
                                    Interface interface, const Spelling& spelling) {
  std::vector<Message> rules;
  rules.reserve(conflict.size());
  for (const Rule& rule : conflict)
    rules.push_back(rule_in_words(rule, sheet, interface == kPython));
  return wording_of(rules, spelling);
}

}  // namespace ration
