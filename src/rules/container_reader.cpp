#include "rules/container_reader.hpp"

#include <set>
#include <utility>

namespace ration::rules {
namespace {

constexpr std::size_t kMostDimensions = 64;
// It leaves room to scale prices.
constexpr Wide kMostTotal = Wide{1} << 52;

class ContainerReader {
 public:
  explicit ContainerReader(const Formulation& formulation)
      : formulation_(formulation),
        decisions_(formulation.decisions),
        indicators_(formulation.indicators.of_any_member()),
        items_(formulation.problem().items.size()),
        slots_(formulation.problem().slots, {std::vector<Amount>(items_), {}}),
        problem_{&decisions_, {{}, {}, items_, {}}, {}, {}} {}

  std::optional<ContainerProblem> read(LimitGuard& guard) {
    if (!read_columns()) return std::nullopt;
    for (const mip::Row& row : formulation_.model.rows) {
      guard.tick(4 * row.terms.size() + 4);
      if (!read_as_totals(row) && !read_as_load(row, guard) && !read_as_variety(row))
        return std::nullopt;
    }
    const auto is_a_size = [](Amount size) { return std::abs(size) > 1; };
    const auto has_sizes = [&](const auto& sizes) { return std::ranges::any_of(sizes, is_a_size); };
    // Under counts alone it is an assignment, whose relaxation is as good as any.
    if (std::ranges::none_of(problem_.sizes, has_sizes) && slots_.front().varieties.empty())
      return std::nullopt;
    for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
      guard.tick(Work{items_} * (problem_.sizes.size() + problem_.kinds.size()));
      if (!add_to_its_kind(slot)) return std::nullopt;
    }
    return std::move(problem_);
  }

 private:
  bool read_columns() {
    const mip::Model& model = formulation_.model;
    const auto has_value = [](const mip::Column& column) { return column.value != 0; };
    const auto valued =
        std::ranges::count_if(std::span(model.columns).subspan(model.decisions), has_value);
    if (valued > 0) {
      if (formulation_.slot_use.size() != slots_.size() ||
          std::cmp_not_equal(valued, slots_.size()))
        return false;
      problem_.use_value = -1;
      for (const auto& [slot, column] : formulation_.slot_use) {
        if (column < model.decisions || model.columns[column].value != -1) return false;
      }
    }
    Wide magnitude = 0;
    problem_.totals.columns.assign(items_, {0, {0, 0}});
    for (std::size_t decision = 0; decision < model.decisions; ++decision) {
      const auto& [value, range] = model.columns[decision];
      const std::size_t item = decisions_.item(decision);
      mip::Column& total = problem_.totals.columns[item];
      if (decision > decisions_.first_of(item) && value != total.value) return false;
      if ((magnitude += (magnitude_of(value) + 1) * (range.max + 1)) > kMostTotal) return false;
      total = {value, {0, total.range.max + range.max}};
      slots_[decisions_.slot(decision)].most_copies[item] = range.max;
    }
    return true;
  }

  /// Narrows `limits` to the reach of the terms. False if that is too far.
  template <class MostCopies>
  static bool clamp(std::span<const mip::Term> terms, MostCopies most, mip::Interval& limits) {
    mip::Interval reach{0, 0};
    for (const auto& [item, size] : terms)
      (size > 0 ? reach.max : reach.min) += Wide{size} * most(item);
    limits = {std::max(limits.min, reach.min), std::min(limits.max, reach.max)};
    return reach.max - reach.min <= kMostTotal && limits.min <= limits.max;
  }

  static mip::Interval limits_of(const mip::Row& row) {
    return {row.min.value_or(-kMostTotal), row.max.value_or(kMostTotal)};
  }

  bool read_as_totals(const mip::Row& row) {
    std::vector<mip::Term> terms;
    for (std::size_t at = 0; at < row.terms.size();) {
      const auto [first, coefficient] = row.terms[at];
      if (first >= decisions_.size()) return false;
      const std::size_t item = decisions_.item(first);
      for (std::uint32_t own = decisions_.first_of(item); own < decisions_.first_of(item + 1);
           ++own) {
        if (at == row.terms.size() || row.terms[at++] != mip::Term{own, coefficient}) return false;
      }
      terms.push_back({static_cast<std::uint32_t>(item), coefficient});
    }
    std::vector<mip::Column>& columns = problem_.totals.columns;
    mip::Interval limits = limits_of(row);
    if (!clamp(
            terms, [&](std::size_t item) { return columns[item].range.max; }, limits))
      return false;
    problem_.totals.rows.push_back({std::move(terms), limits.min, limits.max});
    return true;
  }

  /// Rows of different slots are in one dimension if they agree on the sizes.
  bool read_as_load(const mip::Row& row, LimitGuard& guard) {
    if (row.terms.empty() || row.terms.back().index >= decisions_.size()) return false;
    const std::size_t slot = decisions_.slot(row.terms.front().index);
    std::vector<Amount> sizes(items_);
    for (const auto& [decision, size] : row.terms) {
      if (decisions_.slot(decision) != slot) return false;
      sizes[decisions_.item(decision)] = size;
    }
    ContainerKind& own = slots_[slot];
    const auto agrees = [&](std::size_t dimension) {
      guard.tick(items_);
      for (std::size_t item = 0; item < items_; ++item) {
        if (own.most_copies[item] > 0 && is_known_[dimension][item] &&
            problem_.sizes[dimension][item] != sizes[item])
          return false;
      }
      return true;
    };
    std::size_t dimension = 0;
    while (dimension < is_known_.size() && !agrees(dimension)) ++dimension;
    if (dimension == kMostDimensions) return false;
    if (dimension == is_known_.size()) {
      is_known_.emplace_back(items_);
      problem_.sizes.emplace_back(items_);
      for (ContainerKind& each : slots_) each.limits.push_back(limits_of({}));
    }
    for (std::size_t item = 0; item < items_; ++item) {
      if (own.most_copies[item] == 0) continue;
      is_known_[dimension][item] = true;
      problem_.sizes[dimension][item] = sizes[item];
    }
    mip::Interval& limits = own.limits[dimension];
    limits = {std::max(limits.min, limits_of(row).min), std::min(limits.max, limits_of(row).max)};
    return true;
  }

  bool read_as_variety(const mip::Row& row) {
    Variety variety{{}, limits_of(row)};
    std::set<std::size_t> slots;
    Wide magnitude = 0;
    for (const auto& [column, count] : row.terms) {
      const bool is_own =
          column < decisions_.size() && formulation_.model.columns[column].range.max <= 1;
      if (!is_own && !indicators_.contains(column)) return false;
      Members members = is_own ? Members{column} : *indicators_.at(column);
      for (std::uint32_t& member : members) {
        slots.insert(decisions_.slot(member));
        member = static_cast<std::uint32_t>(decisions_.item(member));
      }
      variety.classes.emplace_back(std::move(members), count);
      magnitude += std::abs(count);
    }
    if (slots.size() != 1 || magnitude > kMostTotal) return false;
    std::sort(variety.classes.begin(), variety.classes.end());
    slots_[*slots.begin()].varieties.push_back(std::move(variety));
    return true;
  }

  bool add_to_its_kind(std::size_t slot) {
    ContainerKind& own = slots_[slot];
    const mip::Model loads = problem_.loads_of(own, std::vector<Amount>(items_));
    const auto most = [&](std::size_t item) { return own.most_copies[item]; };
    for (std::size_t dimension = 0; dimension < own.limits.size(); ++dimension) {
      if (!clamp(loads.rows[dimension].terms, most, own.limits[dimension])) return false;
    }
    auto kind = std::ranges::find_if(problem_.kinds, [&](const ContainerKind& other) {
      return other.limits == own.limits && other.most_copies == own.most_copies &&
             other.varieties == own.varieties;
    });
    if (kind == problem_.kinds.end()) kind = problem_.kinds.insert(kind, std::move(own));
    kind->slots.push_back(slot);
    return true;
  }

  const Formulation& formulation_;
  const Decisions& decisions_;
  std::map<std::uint32_t, const Members*> indicators_;
  std::size_t items_;
  std::vector<ContainerKind> slots_;
  std::vector<std::vector<bool>> is_known_;  // Like the sizes.
  ContainerProblem problem_;
};

}  // namespace

std::optional<ContainerProblem> as_containers(const Formulation& formulation, LimitGuard& guard) {
  return ContainerReader(formulation).read(guard);
}

}  // namespace ration::rules
