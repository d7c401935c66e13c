// best[chapter][hours] is the highest score from the first `chapter` chapters within `hours`: the
// better of skipping that chapter and studying it.
#include "learn/puzzles/cramming/table.hpp"

#include <algorithm>

#include "check/verified.hpp"
#include "core/exact.hpp"
#include "core/refusals.hpp"
#include "pack/pieces.hpp"
#include "text/format.hpp"
#include "text/message.hpp"

namespace ration::cramming {
namespace {

void fill_row(const Amount* above, Amount* row, std::size_t width, const Item& chapter,
              LimitGuard& guard) {
  const std::size_t time = capped_size(chapter.cost);
  for_slices(width, guard, [&](std::size_t begin, std::size_t end) {
    for (std::size_t hours = begin; hours < end; ++hours) {
      const Amount skip = above[hours];
      row[hours] = hours < time ? skip : std::max(skip, above[hours - time] + chapter.value);
    }
  });
}

}  // namespace

template <class Observing>
PackResult fill_table(const PackProblem& problem, const Limits& limits, const Observing& observer) {
  LimitGuard guard(limits);
  const pack::Totals totals = pack::validate(problem);
  const std::size_t chapters = problem.items.size();
  if ((Wide{problem.budget} + 1) * (chapters + 1) > kMostTableCells) {
    throw Refusal({},
                  {formatted("the table is hopeless for {} chapters and {} hours: it would pass "
                             "the limit of {} cells; use ",
                             chapters, problem.budget, kMostTableCells),
                   Mention{"method", "fast"}});
  }
  PackResult result;
  result.objective = 0;
  result.bound = capped_sum(totals.free_value, totals.other_value);
  if (result.bound > kMaxTotal) refuse_past_limit({}, "the total score could pass");

  const auto width = static_cast<std::size_t>(problem.budget) + 1;
  Buffer<Amount> best(guard);
  std::size_t filled = 0;
  const StopReason stop = run_until_stopped([&] {
    best.reserve((chapters + 1) * width);
    best.assign(width, 0);
    observer(RowFilled{0, {best.data(), width}});
    for (; filled < chapters; ++filled) {
      best.resize((filled + 2) * width);
      Amount* row = &best[(filled + 1) * width];
      fill_row(row - width, row, width, problem.items[filled], guard);
      observer(RowFilled{filled + 1, {row, width}});
      result.objective = row[width - 1];
    }
    result.bound = result.objective;
  });

  std::size_t hours = width - 1;
  for (std::size_t chapter = filled; chapter > 0; --chapter) {
    const bool studied = best[chapter * width + hours] != best[(chapter - 1) * width + hours];
    observer(WalkedBack{chapter, static_cast<Amount>(hours), studied});
    if (!studied) continue;
    result.plan.push_back({chapter - 1});
    hours -= static_cast<std::size_t>(problem.items[chapter - 1].cost);
  }
  std::reverse(result.plan.begin(), result.plan.end());
  verify(problem, result, stop, guard);
  return result;
}

template PackResult fill_table(const PackProblem&, const Limits&, const Unobserved&);
template PackResult fill_table(const PackProblem&, const Limits&, const Observer<Event>&);

}  // namespace ration::cramming
