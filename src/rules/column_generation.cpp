#include "rules/column_generation.hpp"

#include <cmath>

#include "mip/search.hpp"
#include "mip/simplex.hpp"

namespace ration::rules {
namespace {

constexpr Work kWorkPerPricing = 5'000'000;
constexpr Work kWorkPerListedPattern = 3000;
constexpr Work kMostListedPatterns = 100'000;
constexpr double kCloseEnough = 0.01;
constexpr double kCloseShareOfGap = 0.03;
constexpr double kSmoothing = 0.7;

}  // namespace

bool ColumnGeneration::Pattern::operator<(const Pattern& other) const {
  if (kind != other.kind) return kind < other.kind;
  const auto as_pair = [](const Choice& own) { return std::pair(own.index, own.count); };
  return std::ranges::lexicographical_compare(load, other.load, {}, as_pair, as_pair);
}

ColumnGeneration::ColumnGeneration(const ContainerProblem& problem, mip::SolutionPool& pool,
                                   LimitGuard& guard)
    : problem_(problem),
      pool_(pool),
      guard_(guard),
      rows_of_items_(mip::program_of(problem.totals).columns),
      most_value_(static_cast<Amount>(problem.slots())) {
  for (const auto& [value, range] : problem.totals.columns)
    most_value_ += std::abs(value) * range.max;
}

bool ColumnGeneration::add(Pattern pattern) {
  if (pattern.load.empty() || !known_.insert(pattern).second) return false;
  patterns_.push_back(std::move(pattern));
  return true;
}

/// Its rows are those of the totals, and then one for each kind.
mip::Model ColumnGeneration::model_of(std::span<const Pattern> patterns) const {
  mip::Model model{{}, {}, patterns.size(), {}};
  for (const mip::Row& row : problem_.totals.rows) model.rows.push_back({{}, row.min, row.max});
  for (const ContainerKind& kind : problem_.kinds)
    model.rows.push_back({{}, kind.may_be_empty() ? 0 : kind.slots.size(), kind.slots.size()});
  for (const auto& [kind, load] : patterns) {
    guard_.tick(16 * load.size());
    const auto column = static_cast<std::uint32_t>(model.columns.size());
    // One more than can be, so that the rows get all of the price.
    const auto most = static_cast<Amount>(problem_.kinds[kind].slots.size() + 1);
    model.columns.push_back({problem_.value_of(load), {0, most}});
    model.rows[problem_.totals.rows.size() + kind].terms.push_back({column, 1});
    for (const auto& [item, count] : load) {
      for (const auto& [row, coefficient] : rows_of_items_[item]) {
        std::vector<mip::Term>& terms = model.rows[row].terms;
        if (terms.empty() || terms.back().index != column) terms.push_back({column, 0});
        if ((terms.back().coefficient += coefficient * count) == 0) terms.pop_back();
      }
    }
  }
  return model;
}

/// If it began without a plan, a row may be missed, at a cost that no plan makes up for.
mip::Model ColumnGeneration::with_shortfalls(mip::Model model) const {
  for (mip::Row& row : model.rows) {
    const Wide miss = std::clamp<Wide>(0, row.min.value(), row.max.value());
    if (miss == 0 || !may_fall_short_) continue;
    row.terms.push_back(
        {static_cast<std::uint32_t>(model.columns.size()), static_cast<Amount>(miss)});
    model.columns.push_back({-most_value_, {0, 2}});
  }
  return model;
}

double ColumnGeneration::solve_relaxation() {
  const mip::Program program = mip::program_of(with_shortfalls(model_of(patterns_)));
  const auto rows = static_cast<std::uint32_t>(program.constraints.size());
  const auto columns = static_cast<std::uint32_t>(program.variables.size());
  const auto patterns = static_cast<std::uint32_t>(patterns_.size());
  // Here the patterns come first, and in the kept basis last.
  const std::uint32_t others = columns - patterns + rows;
  for (std::uint32_t& own : basis_) own = own < others ? own + patterns : own - others;
  mip::Simplex simplex(program, std::move(basis_));
  guard_.tick(8 * program.size());
  simplex.solve(mip::Domain(program, guard_), -HUGE_VAL, guard_);
  basis_.clear();
  for (const std::uint32_t own : simplex.basis())
    basis_.push_back(own < patterns ? own + others : own - patterns);
  const std::span<const double> multipliers =
      simplex.multipliers().first(problem_.totals.rows.size());
  multipliers_.assign(multipliers.begin(), multipliers.end());
  double value = 0;
  for (std::size_t column = 0; column < columns; ++column)
    value += simplex.amount(column) * static_cast<double>(program.variables[column].value);
  return value;
}

void ColumnGeneration::tighten(Wide scaled_bound, Amount scale) {
  const Wide bound = floor_divide(scaled_bound, scale);
  bound < -most_value_ ? pool_.prove() : pool_.tighten(capped(bound));
}

bool ColumnGeneration::price(std::vector<double> multipliers) {
  const mip::Model& totals = problem_.totals;
  auto magnitude = static_cast<double>(problem_.slots());
  for (std::size_t item = 0; item < problem_.items(); ++item) {
    double own = std::abs(static_cast<double>(totals.columns[item].value));
    for (const auto& [row, coefficient] : rows_of_items_[item])
      own += (std::abs(multipliers[row]) + 1) * std::abs(static_cast<double>(coefficient));
    magnitude += own * static_cast<double>(totals.columns[item].range.max + 1);
  }
  if (!(magnitude < 0x1p60)) return false;
  Prices prices{std::move(multipliers), static_cast<Amount>(std::min(0x1p20, 0x1p60 / magnitude))};
  for (const mip::Column& column : totals.columns)
    prices.of_items.push_back(column.value * prices.scale);
  for (std::size_t at = 0; at < totals.rows.size(); ++at) {
    const mip::Row& row = totals.rows[at];
    if (row.terms.empty()) continue;
    const auto price =
        static_cast<Amount>(prices.multipliers[at] * static_cast<double>(prices.scale));
    prices.bound += price * (price > 0 ? row.max : row.min).value();
    for (const auto& [item, coefficient] : row.terms) prices.of_items[item] -= price * coefficient;
  }
  bool has_added = false;
  for (std::size_t at = 0; at < problem_.kinds.size(); ++at) {
    const ContainerKind& kind = problem_.kinds[at];
    mip::Attempt load = mip::attempt(problem_.loads_of(kind, prices.of_items),
                                     {.most_work = kWorkPerPricing}, guard_);
    if (load.best.empty()) return false;
    Amount best = load.bound + problem_.use_value * prices.scale;
    if (kind.may_be_empty()) best = std::max<Amount>(best, 0);
    prices.of_best_loads.push_back(best);
    prices.bound += Wide{best} * kind.slots.size();
    has_added |= add({at, std::move(load.best.front().entries)});
  }
  if (!best_ || prices.estimate() < best_->estimate()) {
    tighten(prices.bound, prices.scale);
    best_ = std::move(prices);
  }
  return has_added;
}

// The multipliers swing widely, so pricing stays near the best so far (Wentges, 1997).
void ColumnGeneration::generate(Work until_work) {
  while (!has_converged_ && !pool_.is_proven() && guard_.work() < until_work) {
    const double value = solve_relaxation();
    const double gap = pool_.empty() ? 0 : value - roughly(pool_.entry_value());
    has_converged_ = best_ && best_->estimate() - value < kCloseEnough + kCloseShareOfGap * gap;
    std::vector<double> smoothed = multipliers_;
    for (std::size_t row = 0; best_ && row < smoothed.size(); ++row)
      smoothed[row] += kSmoothing * (best_->multipliers[row] - smoothed[row]);
    has_converged_ = has_converged_ || (!price(std::move(smoothed)) && !price(multipliers_));
  }
}

bool ColumnGeneration::search_among(std::span<const Pattern> patterns, Work work) {
  mip::Model model = model_of(patterns);
  if (!model.values_fit()) return false;
  const mip::Attempt plan = mip::attempt(model, {1, pool_.entry_value(), work}, guard_);
  for (const mip::Solution& solution : plan.best) {
    Packing packing(problem_.slots());
    std::vector<std::size_t> used(problem_.kinds.size());
    for (const auto& [column, count] : solution.entries) {
      const auto& [kind, load] = patterns[column];
      for (Amount copy = 0; copy < count; ++copy)
        packing[problem_.kinds[kind].slots[used[kind]++]] = load;
    }
    pool_.offer(problem_.solution_of(packing));
  }
  return plan.is_whole;
}

bool ColumnGeneration::search_close_patterns(const Prices& prices, std::size_t most, Work work) {
  const Wide gap = prices.bound - Wide{pool_.entry_value()} * prices.scale;
  Wide listed_gap = gap;  // All patterns that lose no more are listed.
  std::vector<Pattern> patterns;
  for (std::size_t kind = 0; kind < problem_.kinds.size(); ++kind) {
    const Amount top = prices.of_best_loads[kind] - problem_.use_value * prices.scale;
    const auto least = static_cast<Amount>(std::max<Wide>(top - gap, -kMaxTotal));
    mip::Attempt loads = mip::attempt(problem_.loads_of(problem_.kinds[kind], prices.of_items),
                                      {most, least, work}, guard_);
    if (!loads.is_whole) listed_gap = -1;
    if (loads.best.size() == most)
      listed_gap = std::min<Wide>(listed_gap, Wide{top} - loads.best.back().objective - 1);
    for (mip::Solution& load : loads.best) {
      if (!load.entries.empty()) patterns.push_back({kind, std::move(load.entries)});
    }
  }
  if (!search_among(patterns, work)) return false;
  if (listed_gap >= 0) tighten(prices.bound - listed_gap - 1, prices.scale);
  return true;
}

void ColumnGeneration::advance(Work work) {
  if (patterns_.empty() && basis_.empty()) may_fall_short_ = pool_.empty();
  for (const mip::Solution& solution : pool_.best()) {
    const Packing packing = problem_.packing_of(solution);
    for (std::size_t kind = 0; kind < problem_.kinds.size(); ++kind) {
      for (const std::size_t slot : problem_.kinds[kind].slots) add({kind, packing[slot]});
    }
  }
  generate(guard_.work() + work);
  if (!pool_.is_proven()) search_among(patterns_, work / 8);
  if (!has_converged_ || !best_) return;
  const Work most =
      std::min(work / kWorkPerListedPattern, kMostListedPatterns) / problem_.kinds.size();
  while (!pool_.is_proven() && listed_ <= most && search_close_patterns(*best_, listed_, work))
    listed_ *= 3;
}

}  // namespace ration::rules
