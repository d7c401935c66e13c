#include "mip/tree.hpp"

#include <deque>

#include "core/exact.hpp"
#include "core/parts.hpp"
#include "mip/findings.hpp"
#include "mip/greedy_rounding.hpp"

namespace ration::mip {
namespace {

// Each gets less work than the one before, so that the threads end a round at about the same time.
constexpr std::size_t kJobsPerRound = 14;
// A job goes on to its next node when it has finished one, to use up its work.
constexpr std::size_t kNodesPerJob = 32;
constexpr std::uint64_t kJobBytesPerQuantity = 200;

/// A path is shared by about as many nodes as it has branches.
std::size_t bytes_of(const Node& node) {
  return 2 * sizeof(Node) + (node.depth * sizeof(Narrowing) +
                             (node.path ? node.path->basis.size() * sizeof(std::uint32_t) : 0)) /
                                4;
}

}  // namespace

Tree::Tree(Domain& domain, const Simplex& root, const SearchContext& context)
    : domain_(domain),
      root_(root),
      context_(context),
      simplex_(root),
      pseudo_costs_(domain.program().quantities()),
      search_(domain, simplex_, pseudo_costs_, context) {
  std::vector<Node> first(1);
  put_back(first);
}

std::optional<Amount> Tree::bound() const {
  if (queue_.empty() || queue_.front().node.bound < context_.cutoff.target) return std::nullopt;
  return queue_.front().node.bound;
}

Node Tree::take_best() {
  std::pop_heap(queue_.begin(), queue_.end());
  Node node = std::move(queue_.back().node);
  queue_.pop_back();
  context_.guard.release(bytes_of(node));
  charged_ -= bytes_of(node);
  return node;
}

void Tree::put_back(std::vector<Node>& nodes) {
  for (Node& node : nodes) {
    if (node.bound < context_.cutoff.target) continue;
    context_.guard.charge(bytes_of(node));
    charged_ += bytes_of(node);
    queue_.push_back({std::move(node), queued_so_far_++});
    std::push_heap(queue_.begin(), queue_.end());
  }
  nodes.clear();
}

void Tree::round_root() { round_greedily(domain_, root_, context_); }

void Tree::plunge(Work work, const Heuristic& heuristic) {
  search_.heuristic = {};
  if (heuristic) search_.heuristic = [&] { return heuristic(domain_, simplex_, context_); };
  const Work until_work = context_.guard.work() + work;
  std::vector<Node> left;
  do {
    search_.search(take_best(), until_work, left);
  } while (left.empty() && bound() && context_.guard.work() < until_work);
  put_back(left);
}

struct Tree::Job {
  Job(const Cutoff& cutoff, LimitGuard& own_guard) : findings(cutoff), guard(own_guard) {}

  Findings findings;
  LimitGuard& guard;
  std::vector<Node> nodes;  // Those that it is given, and afterwards those that it leaves.
  std::optional<PseudoCosts> pseudo_costs;
};

void Tree::run(Job& job, Work work, const Heuristic& heuristic) const {
  const Charge charge(job.guard,
                      capped_size(kJobBytesPerQuantity * domain_.program().quantities()));
  Domain domain(domain_.program(), job.guard);
  const std::vector<Node> given = std::exchange(job.nodes, {});
  if (!domain.narrow_like(domain_)) return;
  Simplex simplex = root_;
  const SearchContext context{job.findings.cutoff, context_.tuning, job.guard};
  DepthFirstSearch search(domain, simplex, job.pseudo_costs.emplace(pseudo_costs_), context);
  if (heuristic) search.heuristic = [&] { return heuristic(domain, simplex, context); };
  const Work until_work = job.guard.work() + work;
  for (const Node& node : given) {
    job.guard.work() < until_work ? search.search(node, until_work, job.nodes)
                                  : job.nodes.push_back(node);
  }
}

void Tree::plunge_side_by_side(Work work, const Heuristic& heuristic,
                               const std::function<void(LimitGuard&)>& side_job) {
  Parts parts(kJobsPerRound, context_.guard, Parts::Share::kByThreads);
  std::deque<Job> jobs;
  while (jobs.size() < kJobsPerRound) jobs.emplace_back(context_.cutoff, parts.guard(jobs.size()));
  const std::size_t first_plunge = side_job ? 1 : 0;
  const std::size_t plunges = kJobsPerRound - first_plunge;
  for (std::size_t dealt = 0; dealt < plunges * kNodesPerJob && bound(); ++dealt)
    jobs[first_plunge + dealt % plunges].nodes.push_back(take_best());
  const StopReason stop = run_until_stopped([&] {
    parts.run([&](std::size_t at) {
      if (at < first_plunge) side_job(jobs[at].guard);
      if (!jobs[at].nodes.empty())
        run(jobs[at], work - work * at / kJobsPerRound, at == first_plunge ? heuristic : nullptr);
    });
  });
  for (const Job& job : jobs) job.findings.deliver(context_.cutoff);
  if (stop != StopReason::kNone) throw Stopped{stop};
  const PseudoCosts earlier = pseudo_costs_;
  for (Job& job : jobs) {
    if (job.pseudo_costs) pseudo_costs_.catch_up(earlier, *job.pseudo_costs);
    put_back(job.nodes);
  }
}

}  // namespace ration::mip
