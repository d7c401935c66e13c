#include <cstdio>
#include <ration/ration.hpp>

int main() {
  using ration::Measure;
  ration::RulesProblem diet;
  for (const ration::Amount price : {20, 45, 110})
    diet.items.push_back({.value = price, .copies = {0, 4}});
  diet.goal.minimizes = true;
  constexpr std::size_t kProtein = 0;
  constexpr std::size_t kShop = 1;
  diet.attributes = {{.cells = {7, 18, 28}}, {.cells = {1, 1, 2}}};
  diet.requirements = {
      {.summands = {{Measure{Measure::Kind::kSum, kProtein}}}, .min = ration::Threshold{70}},
      {.summands = {{Measure{Measure::Kind::kCount}}}, .max = ration::Threshold{3}, .per = kShop}};
  const ration::RulesResult result = ration::solve(diet);
  std::printf("price %lld\n", static_cast<long long>(result.objective.value_or(-1)));
}
