// What all calls share: solving without the GIL, and handing results back.
#pragma once

#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include "columns.hpp"
#include "ration/limits.hpp"
#include "ration/result.hpp"

namespace ration::python {

/// Seconds and bytes.
using GivenLimits = std::pair<std::optional<double>, std::optional<std::size_t>>;

/// Returns `solve(limits)`. Ten times a second it lets Python handle signals, so Ctrl-C raises.
template <class Solve>
auto without_gil(const GivenLimits& given, Solve solve) {
  Limits limits{given.first, given.second};
  limits.on_progress = [](const Progress& /*progress*/) {
    const nb::gil_scoped_acquire held;
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
  };
  const nb::gil_scoped_release released;
  return solve(limits);
}

/// As _results.py's Summary.
inline nb::tuple summary_of(const Summary& summary, int places,
                            const std::vector<Rounded>& rounded) {
  std::vector<std::string> notes;
  notes.reserve(rounded.size());
  for (const Rounded& column : rounded) notes.push_back(column.note());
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

void bind_sheets(nb::module_& core);
void bind_routes(nb::module_& core);

}  // namespace ration::python
