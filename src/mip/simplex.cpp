#include "mip/simplex.hpp"

#include <cmath>
#include <numeric>

namespace ration::mip {
namespace {

constexpr double kFeasibleWithin = 1e-9;
constexpr double kDualFeasibleWithin = 1e-13;
constexpr double kLeastEntry = 1e-10;
constexpr double kPivotsAgreeWithin = 1e-6;
constexpr double kLeastWeight = 1e-6;
constexpr double kLongestStep = 1e100;  // Also stands for one that is no number.
constexpr std::size_t kCandidatesToLeave = 8;
constexpr std::size_t kRefactorizationsPerRefresh = 16;
// A step that meets a dense row prices every variable. With so many rows, the cheap steps get a
// turn between two such dear ones. On 100,000 rows with `needs`, that leaves a few dozen of those.
constexpr std::size_t kRowsToPostpone = 1000;
constexpr Work kCheapWorkPerQuantity = 16;
constexpr std::size_t kFirstTurnIsLonger = 20;
constexpr Work kWorkLostByPostponing = 300;

}  // namespace

Simplex::Simplex(const Program& program, std::vector<std::uint32_t> basis)
    : scaled_(std::make_shared<ScaledProgram>(program)),
      basis_(std::move(basis)),
      lower_(program.quantities()),
      upper_(lower_.size()),
      amounts_(lower_.size()),
      reduced_costs_(lower_.size()),
      freedom_(lower_.size()),
      weights_(lower_.size(), 1),
      is_basic_(lower_.size()),
      suspects_(program.constraints.size()),
      postponed_(suspects_),
      inverse_row_(program.constraints.size()),
      column_(inverse_row_),
      moves_(inverse_row_),
      pivot_row_(lower_.size()),
      by_row_(program.constraints.size()) {
  if (!basis_.empty()) return;
  basis_.resize(program.constraints.size());
  std::iota(basis_.begin(), basis_.end(), program.variables.size());
}

void Simplex::start_from(std::span<const std::uint32_t> basis) {
  if (std::ranges::equal(basis, basis_)) return;
  basis_.assign(basis.begin(), basis.end());
  std::fill(weights_.begin(), weights_.end(), 1);
  is_factorized_ = false;
}

double Simplex::loss(std::size_t quantity) const {
  return std::abs(reduced_costs_[quantity]) * scaled_->value_unit / scaled_->units[quantity];
}

inline void Simplex::move(std::size_t quantity, double amount) {
  const double change = amount - std::exchange(amounts_[quantity], amount);
  if (change == 0) return;
  work_ += scaled_->columns[quantity].size();
  for (const auto& [row, coefficient] : scaled_->columns[quantity])
    moves_.add(factors_.position_of(row), coefficient * change);
}

/// Puts one that is outside the basis at its better bound.
inline void Simplex::set_side(std::size_t quantity) {
  const double reduced_cost = reduced_costs_[quantity];
  const bool is_high =
      std::abs(reduced_cost) > kDualFeasibleWithin ? reduced_cost < 0 : freedom_[quantity] < 0;
  freedom_[quantity] = lower_[quantity] == upper_[quantity] ? 0 : is_high ? -1 : 1;
  move(quantity, is_high ? upper_[quantity] : lower_[quantity]);
}

void Simplex::apply_moves() {
  factors_.solve(moves_);
  moves_.used.rising([&](std::size_t position) {
    amounts_[basis_[position]] -= std::exchange(moves_.values[position], 0);
  });
  suspects_.take_all_from(moves_.used);
}

/// Now and then it also computes the amounts and reduced costs afresh, to shed their rounding
/// errors.
void Simplex::refactorize(bool is_in_doubt) {
  const bool is_same_basis = factors_.factorize(scaled_->columns, basis_);
  is_factorized_ = true;
  postponed_.clear();
  for (std::size_t position = 0; position < basis_.size(); ++position) suspects_.insert(position);
  if (is_same_basis && !is_in_doubt && ++refactorizations_ % kRefactorizationsPerRefresh != 0)
    return;
  std::fill(is_basic_.begin(), is_basic_.end(), 0);
  for (const std::uint32_t quantity : basis_) {
    is_basic_[quantity] = 1;
    freedom_[quantity] = 0;
  }
  solve_for_costs(scaled_->perturbed_costs);
  price();
  for (std::size_t quantity = 0; quantity < amounts_.size(); ++quantity) {
    reduced_costs_[quantity] = scaled_->perturbed_costs[quantity] - pivot_row_[quantity];
    amounts_[quantity] = 0;
    if (is_basic_[quantity] == 0) set_side(quantity);
  }
  work_ += 2 * amounts_.size();
  apply_moves();
}

/// Returns the value of the basic solution.
double Simplex::load_bounds(const Domain& domain) {
  const std::vector<double>& units = scaled_->units;
  const auto load = [&](std::size_t quantity, double min, double max) {
    if (units[quantity] != 1) min /= units[quantity], max /= units[quantity];
    if (min == lower_[quantity] && max == upper_[quantity]) return;
    lower_[quantity] = min;
    upper_[quantity] = max;
    if (is_factorized_ && is_basic_[quantity] == 0) set_side(quantity);
  };
  const std::size_t variables = scaled_->variables;
  for (std::size_t index = 0; index < variables; ++index)
    load(index, static_cast<double>(domain[index].min), static_cast<double>(domain[index].max));
  for (std::size_t row = 0; row < basis_.size(); ++row) {
    load(variables + row, roughly(domain.limits(row).min), roughly(domain.limits(row).max));
    suspects_.insert(row);
  }
  is_factorized_ ? apply_moves() : refactorize(true);
  work_ += 2 * amounts_.size();
  return -scaled_->value_unit *
         std::inner_product(amounts_.begin(), amounts_.end(), scaled_->costs.begin(), 0.0);
}

/// Positive above the upper bound, negative below the lower one.
inline double Simplex::infeasibility(std::size_t quantity) const {
  const double amount = amounts_[quantity];
  const double excess = amount - std::max(lower_[quantity], std::min(amount, upper_[quantity]));
  return std::abs(excess) > kFeasibleWithin * (1 + 1e-3 * std::abs(amount)) ? excess : 0;
}

std::optional<std::size_t> Simplex::choose_leaving(std::size_t candidates) {
  std::optional<std::size_t> chosen;
  double best = 0;
  suspects_.sample(candidates, [&](std::size_t position) {
    ++work_;
    const double excess = infeasibility(basis_[position]);
    if (excess == 0) suspects_.erase(position);
    if (excess * excess > best * weights_[basis_[position]]) {
      best = excess * excess / weights_[basis_[position]];
      chosen = position;
    }
    return excess != 0;
  });
  return chosen;
}

void Simplex::solve_for_costs(const std::vector<double>& costs) {
  inverse_row_.clear();
  for (std::size_t position = 0; position < basis_.size(); ++position) {
    if (costs[basis_[position]] != 0) inverse_row_.add(position, costs[basis_[position]]);
  }
  factors_.solve_transposed(inverse_row_);
}

void Simplex::solve_for_position(std::size_t position) {
  inverse_row_.clear();
  inverse_row_.add(position, 1);
  factors_.solve_transposed(inverse_row_);
}

bool Simplex::meets_dense_row() const {
  bool meets = false;
  inverse_row_.used.rising([&](std::size_t position) {
    meets |= std::abs(inverse_row_[position]) > kDualFeasibleWithin &&
             !scaled_->dense_rows[factors_.row_at(position)].empty();
  });
  return meets;
}

/// Multiplies the inverse's row by the program.
void Simplex::price() {
  double* const entries = pivot_row_.values.data();
  if (std::exchange(is_pivot_row_dense_, false)) {
    std::fill_n(entries, amounts_.size(), 0);
    pivot_row_.used.clear();
  } else {
    pivot_row_.clear();
  }
  inverse_row_.used.rising([&](std::size_t position) {
    const double factor = inverse_row_[position];
    if (std::abs(factor) <= kDualFeasibleWithin) return;
    const std::size_t row = factors_.row_at(position);
    const std::vector<double>& dense = scaled_->dense_rows[row];
    pivot_row_.add(scaled_->variables + row, -factor);
    if (dense.empty()) {
      for (const auto& [variable, coefficient] : scaled_->rows[row])
        pivot_row_.add(variable, factor * coefficient);
      work_ += 3 * scaled_->rows[row].size();
    } else {
      for (std::size_t index = 0; index < dense.size(); ++index)
        entries[index] += factor * dense[index];
      work_ += dense.size() / 4;
      is_pivot_row_dense_ = true;
    }
  });
  work_ += is_pivot_row_dense_ ? 2 * amounts_.size() : 0;
}

std::optional<DualStep> Simplex::find_step(double infeasibility) {
  const double sign = infeasibility > 0 ? 1 : -1;
  std::size_t count = 0;
  breakpoints_.resize(amounts_.size() + 1);
  // Half of them pass, by chance, so this is kept free of branches.
  const auto consider = [&](std::size_t quantity) {
    breakpoints_[count].quantity = static_cast<std::uint32_t>(quantity);
    count += sign * pivot_row_[quantity] * freedom_[quantity] > kLeastEntry ? 1 : 0;
  };
  if (is_pivot_row_dense_) {
    for (std::size_t quantity = 0; quantity < amounts_.size(); ++quantity) consider(quantity);
  } else {
    pivot_row_.used.rising(consider);
  }
  const std::span breakpoints = std::span(breakpoints_).first(count);
  for (auto& [ratio, pivot, relief, quantity] : breakpoints) {
    pivot = std::abs(pivot_row_[quantity]);
    ratio = std::min(kLongestStep,
                     std::max(0.0, reduced_costs_[quantity] * freedom_[quantity]) / pivot);
    relief = pivot * (upper_[quantity] - lower_[quantity]);
  }
  work_ += 4 * count;
  return find_dual_step(breakpoints, std::abs(infeasibility), kFeasibleWithin / 2);
}

void Simplex::update_weights(std::size_t position, std::size_t entering) {
  double own = 0;
  inverse_row_.used.rising([&](std::size_t at) { own += inverse_row_[at] * inverse_row_[at]; });
  factors_.solve(inverse_row_);
  const double inverse_pivot = 1 / column_[position];
  column_.used.rising([&](std::size_t at) {
    const double ratio = column_[at] * inverse_pivot;
    double& weight = weights_[basis_[at]];
    weight = std::max(kLeastWeight, weight + ratio * (ratio * own - 2 * inverse_row_[at]));
  });
  weights_[entering] = std::max(kLeastWeight, own * inverse_pivot * inverse_pivot);
}

/// Returns false, with nothing changed, if the factors have lost their precision.
bool Simplex::pivot(std::size_t position, const DualStep& step) {
  const std::uint32_t leaving = basis_[position];
  const std::uint32_t entering = breakpoints_[step.flips].quantity;
  column_.clear();
  for (const auto& [row, coefficient] : scaled_->columns[entering])
    column_.add(factors_.position_of(row), coefficient);
  factors_.solve(column_);
  const double entry = pivot_row_[entering];
  const double tolerance = factors_.updates() > 0 ? kPivotsAgreeWithin : 0.5;
  if (!(std::abs(column_[position] - entry) <= tolerance * std::abs(entry))) return false;

  const bool is_high = amounts_[leaving] > upper_[leaving];
  for (const Breakpoint& passed : std::span(breakpoints_).first(step.flips)) {
    freedom_[passed.quantity] *= -1;
    move(passed.quantity, (freedom_[passed.quantity] > 0 ? lower_ : upper_)[passed.quantity]);
  }
  if (step.flips > 0) apply_moves();
  const double bound = (is_high ? upper_ : lower_)[leaving];
  const double change = (amounts_[leaving] - bound) / column_[position];
  column_.used.rising([&](std::size_t at) {
    amounts_[basis_[at]] -= change * column_[at];
    suspects_.insert(at);
  });
  amounts_[entering] += change;
  amounts_[leaving] = bound;

  const double length = breakpoints_[step.flips].ratio * (is_high ? 1 : -1);
  const auto update = [&](std::size_t own) { reduced_costs_[own] -= length * pivot_row_[own]; };
  if (is_pivot_row_dense_) {
    for (std::size_t quantity = 0; quantity < amounts_.size(); ++quantity) update(quantity);
  } else {
    pivot_row_.used.rising(update);
  }
  reduced_costs_[entering] = freedom_[entering] = 0;
  reduced_costs_[leaving] = -length;
  freedom_[leaving] = lower_[leaving] == upper_[leaving] ? 0 : is_high ? -1 : 1;

  update_weights(position, entering);
  factors_.replace(position, column_);
  basis_[position] = entering;
  is_basic_[entering] = 1;
  is_basic_[leaving] = 0;
  return true;
}

Simplex::Outcome Simplex::solve(const Domain& domain, double cutoff, LimitGuard& guard,
                                Work until_work) {
  double value = load_bounds(domain);
  const Work cheap_work =
      basis_.size() >= kRowsToPostpone ? kCheapWorkPerQuantity * amounts_.size() : 0;
  // Unless no row has a price yet, the short ones come first.
  const auto is_variable = [&](std::size_t quantity) { return quantity < scaled_->variables; };
  Work postpones_until = cheap_work > 0 && std::ranges::any_of(basis_, is_variable)
                             ? guard.work() + kFirstTurnIsLonger * cheap_work
                             : 0;
  for (std::size_t left = 50 * basis_.size() + 1000; left > 0;) {
    guard.tick(std::exchange(work_, 0) + factors_.take_work() + 100);
    if (factors_.is_worn()) refactorize(false);
    std::optional<std::size_t> position;
    if (guard.work() < postpones_until) position = choose_leaving(kCandidatesToLeave);
    const bool may_be_dear = !position;
    if (may_be_dear) {
      suspects_.take_all_from(postponed_);
      position = choose_leaving(SIZE_MAX);
    }
    if (!position) return Outcome::kOptimal;
    if (value < cutoff) return Outcome::kBelowCutoff;
    if (guard.work() > until_work) return Outcome::kOutOfWork;
    solve_for_position(*position);
    if (!may_be_dear && meets_dense_row()) {
      postpones_until -= std::min(postpones_until, kWorkLostByPostponing);
      suspects_.erase(*position);
      postponed_.insert(*position);
      continue;
    }
    --left;
    price();
    if (may_be_dear) postpones_until = guard.work() + cheap_work;
    const double excess = infeasibility(basis_[*position]);
    const std::optional<DualStep> step = find_step(excess);
    ray_sign_ = excess > 0 ? -1 : 1;
    if (!step) return Outcome::kInfeasible;
    if (pivot(*position, *step)) {
      value -= step->fall * scaled_->value_unit;
    } else if (factors_.updates() > 0) {
      refactorize(true);
    } else {
      break;
    }
  }
  return Outcome::kGaveUp;
}

std::span<const double> Simplex::by_row(double factor) {
  std::fill(by_row_.begin(), by_row_.end(), 0);
  inverse_row_.used.rising([&](std::size_t position) {
    const std::size_t row = factors_.row_at(position);
    const double share = inverse_row_[position];
    if (std::isfinite(share) && std::abs(share) > 1e-17)
      by_row_[row] = factor * share / scaled_->units[scaled_->variables + row];
  });
  return by_row_;
}

std::span<const double> Simplex::multipliers() {
  solve_for_costs(scaled_->costs);
  return by_row(-scaled_->value_unit);
}

std::span<const double> Simplex::ray() { return by_row(ray_sign_); }

std::span<const double> Simplex::tableau_multipliers(std::size_t position) {
  solve_for_position(position);
  return by_row(scaled_->units[basis_[position]]);
}

std::pair<double, double> Simplex::penalties(std::size_t position, double down, double up) {
  solve_for_position(position);
  price();
  const auto fall = [&](double push) {
    const std::optional<DualStep> step = find_step(push / scaled_->units[basis_[position]]);
    return step ? step->fall * scaled_->value_unit : HUGE_VAL;
  };
  return {fall(down), fall(-up)};
}

}  // namespace ration::mip
