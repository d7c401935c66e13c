// A method that can be explained is a template over its observer, compiled twice: with Unobserved,
// whose calls vanish, and with Observer<its events>.
#pragma once

#include <functional>

namespace ration {

struct Unobserved {
  static constexpr bool kActive = false;
  template <class Event>
  void operator()(const Event& /*event*/) const {}
};

template <class Event>
struct Observer {
  static constexpr bool kActive = true;
  std::function<void(const Event&)> on_event;
  void operator()(const Event& event) const { on_event(event); }
};

/// What a search did with a state.
enum class Fate {
  kKept,
  kDominated,   ///< Another state is as good in every way.
  kPruned,      ///< Its bound shows that it cannot lead to a better plan.
  kOverBudget,  ///< It uses more than there is.
};

}  // namespace ration
