#pragma once

#include <optional>
#include <set>
#include <tuple>

#include "core/limit_guard.hpp"
#include "ration/error.hpp"
#include "ration/rules.hpp"

namespace ration::rules {

/// The best distinct selections so far, and a bound on those not yet seen.
class SolutionPool {
 public:
  SolutionPool(std::size_t wanted, LimitGuard& guard) : wanted_(wanted), guard_(guard) {}
  SolutionPool(const SolutionPool&) = delete;
  SolutionPool& operator=(const SolutionPool&) = delete;
  ~SolutionPool() { guard_.release(charged_); }

  [[nodiscard]] std::size_t wanted() const { return wanted_; }
  [[nodiscard]] bool empty() const { return best_.empty(); }
  [[nodiscard]] const auto& best() const { return best_; }

  /// The least value that would still get a place.
  [[nodiscard]] Amount entry_value() const {
    return best_.size() < wanted_ ? -kMaxTotal : best_.rbegin()->objective + 1;
  }
  [[nodiscard]] Amount unseen_bound() const { return unseen_bound_; }
  [[nodiscard]] bool is_proven() const { return unseen_bound_ < entry_value(); }
  [[nodiscard]] Amount bound() const {
    return empty() ? unseen_bound_ : std::max(unseen_bound_, best_.begin()->objective);
  }

  void offer(Selection selection) {
    if (selection.objective < entry_value()) return;
    selection.plan.shrink_to_fit();
    const auto [place, is_new] = best_.insert(std::move(selection));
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
    guard_.note(empty() ? std::nullopt : std::optional(best_.begin()->objective), bound());
  }

  /// Nothing unseen could get a place.
  void prove() { tighten(entry_value() - 1); }

  /// Empties the pool. A list of many plans may be most of the memory, so it is never copied.
  [[nodiscard]] std::vector<Selection> take_all() {
    std::vector<Selection> all;
    all.reserve(best_.size());
    while (!empty()) all.push_back(std::move(best_.extract(best_.begin()).value()));
    return all;
  }

 private:
  /// With its node here, its place in the result, and the allocator's headers.
  static std::size_t bytes_of(const Selection& selection) {
    return 4 * sizeof(Selection) + selection.plan.size() * sizeof(Choice);
  }

  struct Better {
    bool operator()(const Selection& one, const Selection& other) const {
      if (one.objective != other.objective) return one.objective > other.objective;
      return std::lexicographical_compare(
          one.plan.begin(), one.plan.end(), other.plan.begin(), other.plan.end(),
          [](const Choice& left, const Choice& right) {
            return std::tie(left.index, left.count) < std::tie(right.index, right.count);
          });
    }
  };

  std::size_t wanted_;
  LimitGuard& guard_;
  std::set<Selection, Better> best_;
  Amount unseen_bound_ = kMaxTotal;
  std::size_t charged_ = 0;
};

}  // namespace ration::rules
