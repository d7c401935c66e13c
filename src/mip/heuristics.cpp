#include "mip/heuristics.hpp"

#include "mip/findings.hpp"
#include "mip/held_totals.hpp"

namespace ration::mip {
namespace {

// Most searches end sooner.
constexpr Work kWorkBeforeNeighbourhoods = 800'000;
constexpr Work kMoreWorkForACore = 50'000;
constexpr double kShareKeptOnFailure = 0.9;
constexpr double kLeastShare = 0.03;
// A job that runs apart holds its own list of points, and does not see the target rise.
constexpr std::size_t kMostHeldAmounts = 100'000;

}  // namespace

bool Heuristics::Allowance::is_due(Work now) const {
  return static_cast<double>(spent_) <= share_ * static_cast<double>(now - since_);
}

void Heuristics::Allowance::record(Work work, bool has_gained, Work now) {
  spent_ += work;
  share_ = std::max(kLeastShare, share_ * kShareKeptOnFailure);
  if (has_gained) *this = Allowance(now);
}

Heuristics::Heuristics(const Program& program, const SearchContext& outer)
    : program_(program),
      cutoff_(outer.cutoff),
      tuning_(outer.tuning),
      guard_(outer.guard),
      jump_allowance_(guard_.work()),
      core_allowance_(guard_.work()),
      neighbourhood_allowance_(guard_.work()) {
  cutoff_.on_point = [this, &real = outer.cutoff](std::span<const Amount> point, Amount value) {
    keep(point, value);
    real.offer(point, value);
    return real.target;
  };
}

void Heuristics::keep(std::span<const Amount> point, Amount value) {
  if (best_ && value <= best_value_) return;
  best_.emplace(point.begin(), point.end());
  best_value_ = value;
}

void Heuristics::be_guided_by(const Domain& domain, const Simplex& simplex,
                              const SafeBound& bound) {
  neighbourhoods_.emplace(program_, bound);
  rounded_root_ = rounded(domain, simplex);
  search_with_totals_held(domain, simplex, context());
}

bool Heuristics::finds_first_point(Work work) {
  const Work before = guard_.work();
  if (!jump_) jump_.emplace(program_, std::move(rounded_root_));
  if (jump_->run(work, guard_)) {
    keep(jump_->point(), program_.value_of(jump_->point()));
    cutoff_.offer(jump_->point(), best_value_);
  } else {
    repair_.run(program_, jump_->point(), work, context());
  }
  jump_allowance_.record(guard_.work() - before, false, before);
  return best_.has_value();
}

void Heuristics::accompany(Tree& tree, Work work, bool is_side_by_side) {
  if (!best_ && first_plunge_at_ && jump_allowance_.is_due(guard_.work()) &&
      finds_first_point(is_side_by_side ? 4 * work : work))
    return;
  const Work now = guard_.work();
  const auto record = [now](Allowance& allowance, const SearchContext& own, auto run) {
    const Work before = own.guard.work();
    const Amount target = own.cutoff.target;
    run();
    allowance.record(own.guard.work() - before, own.cutoff.target > target, now);
    return own.cutoff.target > target;
  };
  Tree::Heuristic search_core;
  if (core_allowance_.is_due(now)) {
    search_core = [&](Domain& domain, const Simplex& simplex, const SearchContext& own) {
      return record(core_allowance_, own,
                    [&] { cores_.run(domain, simplex, work + kMoreWorkForACore, own); });
    };
  }
  const bool is_long_list =
      cutoff_.is_listing() && std::uint64_t{cutoff_.wanted} * tree.variables() > kMostHeldAmounts;
  // A point that is short of the target is improved all the same: it may get there.
  Cutoff nearby = cutoff_;
  if (best_) nearby.target = std::min(nearby.target, best_value_ + 1);
  nearby.on_point = [&](std::span<const Amount> point, Amount value) {
    keep(point, value);
    cutoff_.offer(point, value);
    return nearby.target;
  };
  Findings findings(nearby);
  const bool has_run_long =
      first_plunge_at_ &&
      (tuning_.is_eager || now >= *first_plunge_at_ + kWorkBeforeNeighbourhoods);
  std::function<void(LimitGuard&)> look_around;
  if (best_ && neighbourhoods_ && !is_long_list && has_run_long &&
      neighbourhood_allowance_.is_due(now)) {
    look_around = [&, &search = *neighbourhoods_, best = *best_](LimitGuard& guard) {
      const SearchContext own{findings.cutoff, tuning_, guard};
      record(neighbourhood_allowance_, own,
             [&] { search.improve(best, work + 2 * program_.size(), own); });
    };
  }
  const StopReason stop = run_until_stopped([&] {
    if (is_side_by_side && !is_long_list)
      return tree.plunge_side_by_side(work, search_core, look_around);
    look_around ? look_around(guard_) : tree.plunge(work, search_core);
  });
  findings.deliver(nearby);
  if (stop != StopReason::kNone) throw Stopped{stop};
  if (first_plunge_at_) return;
  first_plunge_at_ = now;
  if (!best_) tree.round_root();
}

}  // namespace ration::mip
