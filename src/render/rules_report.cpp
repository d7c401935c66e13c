#include "render/answer.hpp"
#include "render/wording.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

constexpr std::size_t kValuesInFull = 8;
constexpr std::size_t kChangesNamed = 6;

std::vector<std::string> cells_of(std::string label, const RuleUse::Amounts& own) {
  const auto text = [](std::optional<Decimal> amount) {
    return amount ? to_shortest(*amount) : "";
  };
  return {std::move(label), own.used ? text(own.used) : "none", text(own.min), text(own.max)};
}

/// The rows of which `plan` has more copies than `other`.
std::string rows_gained(const std::vector<Choice>& plan, const std::vector<Choice>& other,
                        const Labels& labels) {
  std::map<std::size_t, Amount> before;
  for (const auto& [index, count] : other) before[index] = count;
  std::vector<std::string> names;
  std::size_t unnamed = 0;
  for (const auto& [index, count] : plan) {
    const Amount more = count - before[index];
    if (more > 0 && names.size() == kChangesNamed) ++unnamed;
    if (more > 0 && unnamed == 0)
      names.push_back((count > 1 ? formatted("{} × ", more) : "") + in_quotes(labels.name(index)));
  }
  return joined(names, ", ") + (unnamed > 0 ? formatted(" and {} more", unnamed) : "");
}

}  // namespace

std::string best_without(const Sensitivity::Without& without, const PackAnswer& answer) {
  const Summary& best = without.best;
  if (!best.objective) return std::string(status_of(without));
  const std::string worth = to_fixed({*best.objective, answer.sheet.labels.value_places});
  if (best.status != Status::kOptimal) return worth + " or better";
  return best.objective == answer.result.objective ? "the same" : worth;
}

TextTable table_of_uses(const PackAnswer& answer, bool in_full) {
  TextTable table{{{"rule", Align::kLeft}, {"used"}, {"min"}, {"max"}}};
  if (answer.sensitivity) table.columns.push_back({answer.sheet.labels.goal + " without it"});
  for (const RuleUse& use : answer.uses) {
    const std::string words = wording_of(use, answer.sheet);
    const bool has_one_amount = use.per.empty() && !use.amounts.empty();
    table.rows.push_back(has_one_amount ? cells_of(words, use.amounts.front())
                                        : row_of(words, "", "", ""));
    if (use.without) table.rows.back().push_back(best_without(*use.without, answer));
    if (use.per.empty()) continue;
    if (in_full || use.amounts.size() <= kValuesInFull) {
      for (const RuleUse::Amounts& own : use.amounts)
        table.rows.push_back(cells_of("  " + own.per_value, own));
      continue;
    }
    const RuleUse::Amounts& own = use.amounts[use.tightest];
    table.rows.push_back(
        cells_of(formatted("  {}, the tightest of {}", own.per_value, use.amounts.size()), own));
  }
  return table;
}

std::string verdict_on_ties(const PackAnswer& answer) {
  const Labels& labels = answer.sheet.labels;
  const RulesResult& other = answer.sensitivity.value().runner_up;
  if (!answer.has_tie()) {
    return formatted("Whether another plan is as good is open: {} stopped that.",
                     stopper_name(other.stopped_by));
  }
  if (!other.objective) return "No other selection keeps the rules.";
  std::vector<std::string> changes;
  if (const std::string rows = rows_gained(other.plan, answer.result.plan, labels); !rows.empty())
    changes.push_back("adds " + rows);
  if (const std::string rows = rows_gained(answer.result.plan, other.plan, labels); !rows.empty())
    changes.push_back("drops " + rows);
  if (answer.has_tie() == true)
    return formatted("Another plan is as good: it {}.", joined(changes, ", and "));
  return formatted("No other plan is as good. The next best has {} {}: it {}.", labels.goal,
                   to_fixed({*other.objective, labels.value_places}), joined(changes, ", and "));
}

}  // namespace ration
