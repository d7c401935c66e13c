// The model as it is stated, for others to change: no presolve, and no symmetry broken.
#include <cctype>
#include <utility>

#include "mip/model_file.hpp"
#include "rules/unlimited_copies.hpp"
#include "rules/validate.hpp"

namespace ration {
namespace {

constexpr std::size_t kLongestName = 40;

std::string suffix_for(const std::vector<std::string>& names, std::size_t index) {
  std::string suffix = "_";
  for (const char byte : index < names.size() ? names[index].substr(0, kLongestName) : "") {
    const bool is_kept = byte > 0 && byte < '\x7F' && std::isalnum(byte) != 0;
    if (is_kept || !suffix.ends_with('_')) suffix += is_kept ? byte : '_';
  }
  if (suffix.ends_with('_')) suffix.pop_back();
  return suffix;
}

std::vector<std::string> column_names(const rules::Formulation& formulation,
                                      const ExportOptions& options) {
  const rules::Decisions& decisions = formulation.decisions;
  std::vector<std::string> names;
  for (std::size_t index = 0; index < decisions.size(); ++index) {
    const std::size_t item = decisions.item(index);
    const std::size_t number =
        item < options.item_numbers.size() ? options.item_numbers[item] : item + 1;
    std::string& name = names.emplace_back('x' + std::to_string(number));
    name += suffix_for(options.item_names, item);
    if (formulation.problem().slots == 0) continue;
    const std::size_t slot = decisions.slot(index);
    name += "_in" + std::to_string(slot + 1) + suffix_for(options.slot_names, slot);
  }
  while (names.size() < formulation.model.columns.size())
    names.push_back("used" + std::to_string(names.size() - decisions.size() + 1));
  return names;
}

/// An indicator's rows need a maximum for each of its members.
void limit_members(rules::Formulation& formulation, LimitGuard& guard) {
  rules::Formulation limited = formulation;
  const bool may_have_a_plan = rules::limit_copies(limited, 1, guard);
  const std::vector<bool> is_member = formulation.indicators.members(formulation.model);
  for (std::size_t index = 0; index < is_member.size(); ++index) {
    Between& range = formulation.model.columns[index].range;
    if (!is_member[index] || range.max != kUnlimited) continue;
    range.max = may_have_a_plan ? limited.model.columns[index].range.max : range.min;
    if (range.max == kUnlimited)
      throw rules::UnlimitedCopies(formulation.decisions.item(index), false);
  }
}

}  // namespace

std::string exported(const RulesProblem& problem, const ExportOptions& options) {
  if (options.objective_places < 0 || options.objective_places > 18)
    throw InputError({"objective_places"}, "it must be from 0 to 18");
  const Limits limits{.memory_bytes = SIZE_MAX};
  LimitGuard guard(limits);
  rules::validate(problem);
  rules::Formulation formulation(problem, guard, SIZE_MAX);
  limit_members(formulation, guard);
  mip::Model& model = formulation.model;
  formulation.indicators.link(model);
  if (model.columns.empty()) model.columns.push_back({0, {0, 0}});  // A file needs a variable.
  for (std::uint32_t index = 0; index < model.columns.size(); ++index) {
    Between& range = model.columns[index].range;
    if (range.min <= range.max) continue;  // Readers refuse an empty range.
    model.rows.push_back({{{index, 1}}, std::exchange(range.min, 0), {}, "copies", index});
  }
  const mip::FileLabels labels{column_names(formulation, options), problem.goal.minimizes,
                               options.objective_places};
  return options.format == ExportOptions::Format::kLp ? mip::as_lp(model, labels)
                                                      : mip::as_mps(model, labels);
}

}  // namespace ration
