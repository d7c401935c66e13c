#include <iostream>
#include <ration/ration.hpp>

int main() {
  const ration::PackProblem problem{.items = {{40, 50}, {70, 100}, {150, 200}}, .budget = 310};
  const ration::PackResult result = ration::solve(problem, {.seconds = 1.0});
  std::cout << to_string(result.status) << ' ' << result.objective.value_or(0) << '\n';
  for (const ration::Choice& choice : result.plan) std::cout << "take " << choice.index << '\n';
}
