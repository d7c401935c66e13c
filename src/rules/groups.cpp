// Each group is a menu with exactly one pick, which may be nothing. Climbing the menus' convex
// hulls, steepest step first, gives base picks and a price. Menus are then opened in the order in
// which their next steps come closest to that price, keeping the unbeaten (cost, value) states
// whose bound beats the best plan (after Pisinger, 1995).
#include "rules/groups.hpp"

#include <algorithm>

#include "core/buffer.hpp"
#include "core/exact.hpp"

namespace ration::rules {
namespace {

constexpr std::size_t kNothing = SIZE_MAX;

struct Pick {
  Amount cost;
  Amount value;
  std::size_t item;
};

struct Slope {
  Amount value;
  Amount cost;

  static Slope between(const Pick& low, const Pick& high) {
    return {high.value - low.value, high.cost - low.cost};
  }
  bool operator>(const Slope& other) const {
    return Wide{value} * other.cost > Wide{other.value} * cost;
  }
};

constexpr Slope kFlat{0, 1};
constexpr Slope kSheer{1, 0};

struct Menu {
  std::vector<Pick> picks;  // By rising cost and value.
  std::vector<Pick> hull;
  std::size_t level = 0;  // The base pick, on the hull.
  bool is_open = false;

  [[nodiscard]] const Pick& base() const { return hull[level]; }
  [[nodiscard]] Slope up() const {
    return level + 1 < hull.size() ? Slope::between(base(), hull[level + 1]) : kFlat;
  }
  [[nodiscard]] Slope down() const {
    return level > 0 ? Slope::between(hull[level - 1], base()) : kSheer;
  }

  void arrange() {
    std::sort(picks.begin(), picks.end(), [](const Pick& one, const Pick& other) {
      return std::tie(one.cost, other.value, one.item) <
             std::tie(other.cost, one.value, other.item);
    });
    std::size_t kept = 0;
    for (const Pick pick : picks) {
      if (kept > 0 && pick.value <= picks[kept - 1].value) continue;
      picks[kept++] = pick;
      while (hull.size() > 1 && !(Slope::between(hull[hull.size() - 2], hull.back()) >
                                  Slope::between(hull.back(), pick))) {
        hull.pop_back();
      }
      hull.push_back(pick);
    }
    picks.resize(kept);
  }
};

std::optional<std::vector<Menu>> menus_of(const RulesProblem& problem, const Copies& copies) {
  std::vector<Menu> menus(problem.groups.size());
  std::vector<std::size_t> forced(menus.size(), kNothing);
  Wide costs = 0;
  for (std::size_t group = 0; group < menus.size(); ++group) {
    const auto [min, max] = problem.groups[group];
    if (max != 1 || min > 1) return std::nullopt;
    if (min == 0) menus[group].picks.push_back({0, 0, kNothing});
  }
  for (std::size_t index = 0; index < copies.size(); ++index) {
    const RuledItem& item = problem.items[index];
    const Pick pick{item.costs.front(), item.value, index};
    if (copies[index].max == 0) continue;
    if (copies[index].max > 1 || (costs += pick.cost) > kMaxTotal) return std::nullopt;
    if (!item.group) {
      menus.emplace_back().picks.push_back(pick);
      if (copies[index].min == 0) menus.back().picks.push_back({0, 0, kNothing});
    } else if (copies[index].min == 1) {
      if (std::exchange(forced[*item.group], index) != kNothing) return std::nullopt;
      menus[*item.group].picks = {pick};
    } else if (forced[*item.group] == kNothing) {
      menus[*item.group].picks.push_back(pick);
    }
  }
  const auto is_empty = [](const Menu& menu) { return menu.picks.empty(); };
  if (std::any_of(menus.begin(), menus.end(), is_empty)) return std::nullopt;
  return menus;
}

class MenuSearch {
 public:
  MenuSearch(std::vector<Menu> menus, Amount budget, Watch& watch)
      : menus_(std::move(menus)),
        budget_(std::min(budget, kMaxTotal)),
        watch_(watch),
        states_(watch),
        merged_(watch),
        next_(watch),
        changes_(watch) {}

  /// Returns whether there is a plan.
  bool find_base() {
    std::vector<std::pair<Slope, Menu*>> steps;
    for (Menu& menu : menus_) {
      watch_.tick(16 * menu.picks.size());
      menu.arrange();
      best_.cost += menu.base().cost;
      best_.value += menu.base().value;
      for (std::size_t level = 1; level < menu.hull.size(); ++level) {
        steps.emplace_back(Slope::between(menu.hull[level - 1], menu.hull[level]), &menu);
      }
    }
    if (best_.cost > budget_) return false;
    std::stable_sort(steps.begin(), steps.end(),
                     [](const auto& one, const auto& other) { return one.first > other.first; });
    for (const auto& [step, menu] : steps) {
      if (best_.cost + step.cost > budget_) {
        price_ = step;
        break;
      }
      best_ = {best_.cost + step.cost, best_.value + step.value};
      ++menu->level;
    }
    top_ = Wide{best_.value} * price_.cost + Wide{budget_ - best_.cost} * price_.value;
    return true;
  }

  [[nodiscard]] Amount bound() const {
    return static_cast<Amount>(floor_divide(top_, price_.cost));
  }

  void search() {
    std::vector<Menu*> rising;
    for (Menu& menu : menus_) rising.push_back(&menu);
    std::vector<Menu*> falling = rising;
    std::stable_sort(rising.begin(), rising.end(),
                     [](Menu* one, Menu* other) { return other->up() > one->up(); });
    std::stable_sort(falling.begin(), falling.end(),
                     [](Menu* one, Menu* other) { return one->down() > other->down(); });
    states_.push_back(best_);
    for (bool rises = true; !states_.empty() && !rising.empty() && gap() >= 0; rises = !rises) {
      Menu& menu = *(rises ? rising : falling).back();
      menu.is_open = true;
      while (!rising.empty() && rising.back()->is_open) rising.pop_back();
      while (!falling.empty() && falling.back()->is_open) falling.pop_back();
      up_ = rising.empty() ? kFlat : rising.back()->up();
      down_ = falling.empty() ? kSheer : falling.back()->down();
      open(menu);
    }
  }

  [[nodiscard]] Selection best() const {
    std::vector<std::size_t> items;
    for (const Menu& menu : menus_) items.push_back(menu.base().item);
    for (std::size_t at = best_.change; at != kNothing; at = changes_[at].before) {
      items[static_cast<std::size_t>(changes_[at].menu - menus_.data())] = changes_[at].item;
    }
    std::sort(items.begin(), items.end());
    Selection selection{best_.value};
    for (const std::size_t item : items) {
      if (item != kNothing) selection.plan.push_back({item, 1});
    }
    return selection;
  }

 private:
  struct State {
    Amount cost = 0;
    Amount value = 0;
    std::size_t change = kNothing;
    const Pick* pick = nullptr;  // In the menu being opened, if not its base.
  };

  struct Change {
    const Menu* menu;
    std::size_t item;
    std::size_t before;
  };

  [[nodiscard]] Wide gap() const { return top_ - Wide{best_.value + 1} * price_.cost; }

  [[nodiscard]] bool has_hope(const State& state) const {
    const Slope& slope = state.cost <= budget_ ? up_ : down_;
    return (Wide{state.value} - best_.value - 1) * slope.cost +
               Wide{budget_ - state.cost} * slope.value >=
           0;
  }

  void open(const Menu& menu) {
    merged_.clear();
    for (const Pick& pick : menu.picks) {
      const Slope step = Slope::between(menu.base(), pick);
      if (Wide{step.cost} * price_.value - Wide{step.value} * price_.cost > gap()) continue;
      merge_in(step, pick.item == menu.base().item ? nullptr : &pick);
    }
    states_.clear();
    for (State state : merged_) {
      watch_.tick(2);
      if (state.pick != nullptr) {
        changes_.push_back({&menu, std::exchange(state.pick, nullptr)->item, state.change});
        state.change = changes_.size() - 1;
      }
      if (state.cost <= budget_ && state.value > best_.value) best_ = state;
      states_.push_back(state);
    }
    watch_.note(best_.value, bound());
  }

  void merge_in(Slope step, const Pick* pick) {
    next_.clear();
    const auto keep = [&](const State& state) {
      watch_.tick(2);
      if (next_.empty() || state.value > next_.back().value) next_.push_back(state);
    };
    const State* old = merged_.begin();
    for (const State& source : states_) {
      const State state{source.cost + step.cost, source.value + step.value, source.change, pick};
      watch_.tick(2);
      if (!has_hope(state)) continue;
      for (; old != merged_.end() &&
             std::tie(old->cost, state.value) <= std::tie(state.cost, old->value);
           ++old) {
        keep(*old);
      }
      keep(state);
    }
    for (; old != merged_.end(); ++old) keep(*old);
    merged_.swap(next_);
  }

  std::vector<Menu> menus_;
  Amount budget_;
  Watch& watch_;
  Slope price_ = kFlat;
  Wide top_ = 0;  // The bound, times the price's cost.
  Slope up_ = kFlat;
  Slope down_ = kSheer;
  State best_;
  Buffer<State> states_;
  Buffer<State> merged_;
  Buffer<State> next_;
  Buffer<Change> changes_;
};

}  // namespace

bool choose_within_groups(const RulesProblem& problem, const Copies& copies, Shortlist& shortlist,
                          Watch& watch) {
  auto menus = menus_of(problem, copies);
  if (!menus) return false;
  MenuSearch search(std::move(*menus), problem.budgets.front(), watch);
  if (search.find_base()) {
    shortlist.tighten(search.bound());
    const StopReason stop = run_until_stopped([&] { search.search(); });
    shortlist.offer(search.best());
    if (stop != StopReason::kNone) throw Stopped{stop};
  }
  shortlist.settle();
  return true;
}

}  // namespace ration::rules
