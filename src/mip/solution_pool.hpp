#pragma once

#include <optional>
#include <set>
#include <tuple>

#include "core/limit_guard.hpp"
#include "mip/model.hpp"

namespace ration::mip {

/// The best distinct solutions so far, and a bound on those not yet seen.
class SolutionPool {
 public:
  /// With `is_negated`, progress is reported with the opposite sign: a minimum is sought.
  SolutionPool(std::size_t wanted, LimitGuard& guard, bool is_negated = false)
      : wanted_(wanted), guard_(guard), sign_(is_negated ? -1 : 1) {}
  SolutionPool(const SolutionPool&) = delete;
  SolutionPool& operator=(const SolutionPool&) = delete;
  ~SolutionPool() { guard_.release(charged_); }

  /// For a part of some other search: it takes nothing below `least_value`, and reports no
  /// progress.
  void serve_another(Amount least_value) {
    least_value_ = least_value;
    reports_ = false;
  }

  [[nodiscard]] std::size_t wanted() const { return wanted_; }
  [[nodiscard]] bool empty() const { return best_.empty(); }
  [[nodiscard]] const auto& best() const { return best_; }

  /// The least value that would still get a place.
  [[nodiscard]] Amount entry_value() const {
    return best_.size() < wanted_ ? least_value_ : best_.rbegin()->objective + 1;
  }
  [[nodiscard]] Amount unseen_bound() const { return unseen_bound_; }
  [[nodiscard]] bool is_proven() const { return unseen_bound_ < entry_value(); }
  [[nodiscard]] Amount bound() const {
    return empty() ? unseen_bound_ : std::max(unseen_bound_, best_.begin()->objective);
  }

  void offer(Solution solution) {
    if (solution.objective < entry_value()) return;
    solution.entries.shrink_to_fit();
    const auto [place, is_new] = best_.insert(std::move(solution));
    if (!is_new) return;
    const std::size_t added = bytes_of(*place);
    if (best_.size() > wanted_) {
      const std::size_t freed = std::min(charged_, bytes_of(*best_.rbegin()));
      best_.erase(std::prev(best_.end()));
      guard_.release(freed);
      charged_ -= freed;
    }
    guard_.charge(added);
    charged_ += added;
    tighten(unseen_bound_);
  }

  void tighten(Amount unseen_bound) {
    unseen_bound_ = std::min(unseen_bound_, unseen_bound);
    note(empty() ? std::nullopt : std::optional(best_.begin()->objective), bound());
  }

  /// As progress shows an objective. The greatest amount is a bound that says nothing.
  [[nodiscard]] std::optional<Amount> as_reported(std::optional<Amount> objective) const {
    return objective && *objective < kMaxTotal ? std::optional(sign_ * *objective) : std::nullopt;
  }
  void note(std::optional<Amount> best, Amount bound) {
    if (reports_) guard_.note(as_reported(best), as_reported(bound));
  }

  /// Nothing unseen could get a place.
  void prove() { tighten(entry_value() - 1); }

  void take_from(SolutionPool& other) {
    for (Solution& solution : other.take_all()) offer(std::move(solution));
  }

  /// Empties the pool. A list of many plans may be most of the memory, so it is never copied.
  [[nodiscard]] std::vector<Solution> take_all() {
    std::vector<Solution> all;
    all.reserve(best_.size());
    while (!empty()) all.push_back(std::move(best_.extract(best_.begin()).value()));
    return all;
  }

 private:
  /// With its node here, its place in the result, and the allocator's headers.
  static std::size_t bytes_of(const Solution& solution) {
    return 4 * sizeof(Solution) + solution.entries.size() * sizeof(Choice);
  }

  struct Better {
    bool operator()(const Solution& one, const Solution& other) const {
      if (one.objective != other.objective) return one.objective > other.objective;
      return std::lexicographical_compare(
          one.entries.begin(), one.entries.end(), other.entries.begin(), other.entries.end(),
          [](const Choice& left, const Choice& right) {
            return std::tie(left.index, left.count) < std::tie(right.index, right.count);
          });
    }
  };

  std::size_t wanted_;
  LimitGuard& guard_;
  Amount sign_;
  Amount least_value_ = -kMaxTotal;
  bool reports_ = true;
  std::set<Solution, Better> best_;
  Amount unseen_bound_ = kMaxTotal;
  std::size_t charged_ = 0;
};

}  // namespace ration::mip
