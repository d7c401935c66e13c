// A program written against commit 5034830. It never changes. It initialises by position, as
// callers do, and links the solvers alone.
#include <iostream>
#include <ration/ration.hpp>

namespace {

int failures = 0;

void expect(bool holds, const char* what) {
  if (holds) return;
  std::cerr << "changed since the release: " << what << '\n';
  ++failures;
}

void use_pack() {
  const std::atomic<bool> cancel = false;
  const ration::Limits limits{9.0, std::size_t{64} << 20, 1, &cancel,
                              [](const ration::Progress& now) { expect(now.seconds > 0, "time"); }};
  const ration::PackProblem problem{{{40, 50}, {70, 100, 1}, {9, 5, ration::kUnlimited}}, 12};
  ration::PackResult result = ration::solve(problem, limits);
  expect(result.plan == std::vector<ration::Choice>{{2, 2}}, "pack's plan");
  expect(result.status == ration::Status::kOptimal && result.bound == 18, "pack's summary");
  expect(ration::to_string(result.stopped_by) == "none", "the stop's name");
  result.objective = 19;
  const std::optional<ration::Fault> fault = ration::check(problem, result);
  expect(fault && !fault->cause.empty(), "the checker");
  try {
    expect(!ration::solve(ration::PackProblem{{{1, -1}}, ration::kMaxTotal}).objective,
           "a refusal");
  } catch (const ration::InputError& error) {
    expect(error.position().source == "items[0]" && !error.cause().empty(), "an error's place");
  }
}

void use_rules() {
  ration::RulesProblem problem{{{5, {2, 1}, {0, 2}, 0, {2}}, {4, {1, 1}, {0, 1}, 0}, {-1, {0, 0}}},
                               {4, 9},
                               {{0, 1}},
                               {1, 3},
                               {},
                               {}};
  const ration::RulesResult best = ration::best_plans(problem, 2);
  expect(best.objective == 9 && best.plans.at(1).objective == 4, "the best plans");
  expect(!ration::check(problem, best) && ration::kMostPlans >= 100'000, "their check");
  const ration::Curve curve = ration::curve(problem);
  expect(curve.points.back() == ration::CurvePoint{4, 9} && !curve.is_sampled, "the curve");
  problem.take = problem.skip = {1};
  const std::vector<ration::Rule> conflict{{ration::Rule::Kind::kTake, 1, 0},
                                           {ration::Rule::Kind::kSkip, 1}};
  expect(ration::solve(problem).conflict == conflict, "the conflict");
}

void use_sequence() {
  const ration::SequenceProblem problem{{{3, 2}, {4, 1}}, 4};
  const ration::SequenceResult result = ration::solve(problem, {.seconds = 9});
  expect(result.plan == std::vector<ration::ScheduledJob>{{1, 0, 1, 1}, {0, 1, 3, 4}}, "the jobs");
  expect(!ration::check(problem, result), "their check");
}

void use_route() {
  const ration::Graph graph{3, {{0, 1, 3, 4}, {1, 2, 2, 4}}, {1}};
  const ration::RouteProblem problem{graph, {0, 2, 5, 1, 3, 7}};
  const ration::RouteResult result = ration::solve(problem);
  expect(result.plan.at(1) == ration::RouteStep{1, 0, 0, true, 10, 0}, "a step");
  expect(!ration::check(problem, result), "the walk's check");
  const ration::Router router(graph, 10);
  const ration::Trip dry{0, 2, 3};
  const ration::RouteResult none = router.solve(dry);
  expect(none.least_reserve == 2 && !none.cut_off, "the least reserve");
  expect(!ration::check(router.network(), dry, none), "its check");
  const ration::Grid grid{2, 2, {1, ration::Grid::kWall, 2, 1}, {}, 1, 0};
  const ration::Tradeoff points = ration::tradeoff({grid, {0, ration::Node{3}}});
  expect(points.points == std::vector<ration::TradeoffPoint>{{3, 3}}, "the trade-off");
}

}  // namespace

int main() {
  use_pack();
  use_rules();
  use_sequence();
  use_route();
  return failures;
}
