#include "objects.hpp"

#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <array>

#include "render/wording.hpp"

namespace ration::python {
namespace {

nb::tuple summary_of(const Summary& summary, int places, const std::vector<Rounded>& rounded) {
  nb::list notes;
  for (const Rounded& column : rounded) notes.append(column.note());
  return nb::make_tuple(to_string(summary.status), summary.objective, summary.bound, places,
                        summary.seconds, to_string(summary.stopped_by), notes);
}

/// The steps' fields as 64-bit numbers in a row. Python makes objects of them only when asked.
template <class Step, class Fields>
nb::bytes packed(const std::vector<Step>& plan, Fields fields) {
  std::vector<decltype(fields(Step{}))> rows;
  rows.reserve(plan.size());
  for (const Step& step : plan) rows.push_back(fields(step));
  return nb::bytes(rows.data(), rows.size() * sizeof(rows.front()));
}

nb::bytes packed(const std::vector<Choice>& plan) {
  static_assert(sizeof(Choice) == 2 * sizeof(Amount));
  return nb::bytes(plan.data(), plan.size() * sizeof(Choice));
}

struct ReplyWriter {
  nb::tuple operator()(const PackAnswer& answer) const {
    const Sheet& sheet = answer.sheet;
    const int places = sheet.labels.value_places;
    if (sheet.rules) {
      nb::list plans;
      for (const auto& [objective, plan] : answer.result.plans)
        plans.append(nb::make_tuple(objective, packed(plan)));
      more["plans"] = plans;
      more["conflict"] = wording_of(answer.result.conflict, sheet, kPython, spelling);
    }
    if (const auto& other = answer.what_if) {
      const nb::bytes changes = packed(other->changes, [](const Change& change) {
        return std::array{static_cast<Amount>(change.index), change.before, change.after};
      });
      more["why"] =
          nb::make_tuple(summary_of(other->result, places, {}), packed(other->result.plan),
                         wording_of(other->result.conflict, sheet, kPython, spelling), other->row,
                         other->is_chosen, other->loss, changes);
    }
    return nb::make_tuple(summary_of(answer.result, places, sheet.labels.rounded),
                          packed(answer.result.plan), more);
  }

  nb::tuple operator()(const SequenceAnswer& answer) const {
    const Labels& labels = answer.sheet.labels;
    more["places"] = labels.budgets.front().places;
    const nb::bytes plan = packed(answer.result.plan, [](const ScheduledJob& job) {
      return std::array{static_cast<Amount>(job.index), job.start, job.finish, job.used};
    });
    return nb::make_tuple(summary_of(answer.result, labels.value_places, labels.rounded), plan,
                          more);
  }

  nb::tuple operator()(const RouteAnswer& answer) const {
    const auto& [network, labels, trip, result] = answer;
    const auto* grid = std::get_if<Grid>(&network);
    nb::list nodes;
    for (const RouteStep& step : result.plan) {
      nodes.append(grid != nullptr ? nb::make_tuple(step.node / grid->columns + 1,
                                                    step.node % grid->columns + 1)
                                   : nb::cast(labels.names.name(step.node)));
    }
    more["nodes"] = nodes;
    more["places"] = labels.drain_places;
    more["cut_off"] = result.cut_off;
    more["least_reserve"] = result.least_reserve;
    const nb::bytes plan = packed(result.plan, [](const RouteStep& step) {
      return std::array<Amount, 4>{step.cost.value_or(0), step.battery, step.reserve,
                                   step.refill ? 1 : 0};
    });
    return nb::make_tuple(summary_of(result, labels.cost_places, labels.rounded), plan, more);
  }

  nb::tuple operator()(const Frontier& frontier) const {
    more["points"] = frontier.points;
    more["places"] = frontier.limit.places;
    more["sampled"] = frontier.is_sampled;
    return nb::make_tuple(summary_of(frontier.result, frontier.worth.places, frontier.rounded),
                          nb::bytes(""), more);
  }

  const Spelling& spelling;
  nb::dict more{};
};

}  // namespace

nb::tuple reply_of(const Answer& answer, const Notes& notes, const Spelling& spelling) {
  const ReplyWriter writer{spelling};
  if (!notes.empty()) writer.more["notes"] = wording_of(notes, spelling);
  return std::visit(writer, answer);
}

}  // namespace ration::python
