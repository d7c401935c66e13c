// The search goes in stages. A good point lets reduced costs fix most variables, and a new stage
// then starts on what is left. What takes time to pay off comes in only once a stage has proven
// long.
#include "mip/branch_and_cut.hpp"

#include "mip/cutting.hpp"
#include "mip/greedy_rounding.hpp"
#include "mip/heuristics.hpp"
#include "mip/reduction.hpp"
#include "mip/sampled_basis.hpp"

namespace ration::mip {
namespace {

// A million units of work take two or three milliseconds. These were tuned on some
// 600 jobs of 40 kinds; the work in all is not sensitive to them.
constexpr Work kWorkBeforeRounding = 70'000'000;
constexpr Work kWorkBeforeCuts = 1'000'000;
constexpr std::size_t kPassesBeforeCuts = 100;
constexpr std::size_t kCutWorkPerStageWork = 3;
constexpr int kMostTriesAtCuts = 3;
constexpr Work kWorkBeforeThreads = 15'000'000;
constexpr Work kLeastWorkPerPlunge = 50'000;
constexpr std::size_t kLeastPassesPerPlunge = 30;
constexpr Work kMostWorkPerPlunge = 4'000'000;
constexpr std::size_t kPlungesToDoubleWork = 24;
// Of its variables, a stage goes on with so many; fewer once it has a tree that is worth keeping.
constexpr double kLeastShareFree = 0.8;
constexpr double kLeastShareFreeLater = 0.4;

class BranchAndCut {
 public:
  BranchAndCut(const Program& program, const SearchContext& outer, const OnBound& on_bound,
               Work until_work)
      : program_(program),
        tuning_(outer.tuning),
        guard_(outer.guard),
        on_bound_(on_bound),
        start_(guard_.work()),
        until_work_(until_work),
        heuristics_(program, outer) {}

  bool run() { return run_stage(program_, heuristics_.context()); }

 private:
  enum class Next : std::uint8_t { kDone, kOutOfWork, kRestart, kComponents };

  [[nodiscard]] Work work() const { return guard_.work() - start_; }
  [[nodiscard]] Amount target() { return heuristics_.context().cutoff.target; }
  void report(Amount bound) { on_bound_(std::max(bound, target() - 1)); }

  bool run_stage(const Program& program, const SearchContext& context) {
    Domain domain(program, guard_);
    if (!domain.propagate()) return true;
    std::optional<Program> with_cuts;
    switch (search(domain, context, with_cuts)) {
      case Next::kDone: return true;
      case Next::kOutOfWork: return false;
      case Next::kComponents:
        return Components(domain).solve(branch_and_cut, context, on_bound_, until_work_);
      case Next::kRestart: break;
    }
    if (!with_cuts) return restart(domain, context);
    Domain within_cuts(*with_cuts, guard_);
    return !within_cuts.narrow_like(domain) || restart(within_cuts, context);
  }

  bool restart(Domain& domain, const SearchContext& context) {
    Reduction reduction(domain, context);
    return run_stage(reduction.program(), reduction.context());
  }

  /// Returns false if there is no point. A long solve gives a point and a bound now and then.
  bool solve_root(Domain& domain, Simplex& simplex, SafeBound& bound,
                  const SearchContext& context) {
    for (Work slice = kWorkBeforeRounding;; slice *= 4) {
      const Simplex::Outcome outcome =
          simplex.solve(domain, -HUGE_VAL, guard_, guard_.work() + slice);
      if (outcome == Simplex::Outcome::kInfeasible && bound.refutes(simplex.ray(), domain))
        return false;
      bound.evaluate(simplex.multipliers(), domain);
      report(bound.value());
      if (outcome != Simplex::Outcome::kOutOfWork) return true;
      round_greedily(domain, simplex, context);
    }
  }

  /// Returns false if no point reaches the target.
  static bool narrow_for(Amount target, Domain& domain, SafeBound& bound) {
    bound.update(domain);
    if (bound.gap_to(target) < 0) return false;
    bound.fix_by_reduced_costs(domain, target);
    return domain.propagate();
  }

  static bool has_shrunk(const Domain& domain, Work stage_work) {
    const double share = stage_work < kWorkBeforeThreads ? kLeastShareFree : kLeastShareFreeLater;
    return static_cast<double>(domain.free_variables()) <
           share * static_cast<double>(domain.program().variables.size());
  }

  /// For a stage that has proven long. Nothing if it had better go on.
  std::optional<Next> look_closer(const Domain& domain, const Simplex& root, Work stage_work,
                                  std::optional<Program>& with_cuts) {
    if (!heuristics_.context().cutoff.is_listing() && Components(domain).size() > 1)
      return Next::kComponents;
    if (tries_at_cuts_++ >= kMostTriesAtCuts) return std::nullopt;
    const Work cut_work = kCutWorkPerStageWork * std::max(stage_work, kWorkBeforeCuts);
    with_cuts = strengthened(domain, root, target(),
                             std::min(cut_work, until_work_ - guard_.work()), guard_);
    return with_cuts ? std::optional(Next::kRestart) : std::nullopt;
  }

  Next search(Domain& domain, const SearchContext& context, std::optional<Program>& with_cuts) {
    const Program& program = domain.program();
    Simplex root(program, sampled_basis(domain, guard_));
    SafeBound bound(program);
    if (!solve_root(domain, root, bound, context)) return Next::kDone;
    if (&program == &program_) heuristics_.be_guided_by(domain, root, bound);
    std::optional<Tree> tree;
    const Work stage_start = work();
    Work looks_closer_at =
        tuning_.is_eager ? 0 : kWorkBeforeCuts + kPassesBeforeCuts * program.size();
    for (Amount narrowed_for = -kMaxTotal;;) {
      context.cutoff.target = std::max(context.cutoff.target, target());
      if (std::exchange(narrowed_for, target()) < target() && !narrow_for(target(), domain, bound))
        return Next::kDone;
      const Work stage_work = work() - stage_start;
      if (has_shrunk(domain, stage_work)) return Next::kRestart;
      if (guard_.work() >= until_work_) return Next::kOutOfWork;
      if (stage_work >= looks_closer_at) {
        looks_closer_at = kEndlessWork;
        if (const auto next = look_closer(domain, root, stage_work, with_cuts)) return *next;
      }
      if (!tree) tree.emplace(domain, root, context);
      heuristics_.accompany(*tree, work_per_plunge(program),
                            tuning_.is_eager || work() > kWorkBeforeThreads);
      const std::optional<Amount> unseen = tree->bound();
      if (!unseen) return Next::kDone;
      report(*unseen);
    }
  }

  [[nodiscard]] Work work_per_plunge(const Program& program) const {
    if (tuning_.is_eager) return 1;
    return std::max(kLeastWorkPerPlunge + kLeastPassesPerPlunge * program.size(),
                    std::min(work() / kPlungesToDoubleWork, kMostWorkPerPlunge));
  }

  const Program& program_;
  const Tuning& tuning_;
  LimitGuard& guard_;
  const OnBound& on_bound_;
  Work start_;
  Work until_work_;
  Heuristics heuristics_;
  int tries_at_cuts_ = 0;
};

}  // namespace

bool branch_and_cut(Domain& domain, const SearchContext& context, const OnBound& on_bound,
                    Work until_work) {
  Reduction reduction(domain, context);
  return BranchAndCut(reduction.program(), reduction.context(), on_bound, until_work).run();
}

}  // namespace ration::mip
