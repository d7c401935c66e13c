// Between Python's objects and the service. A float means the decimal that Python prints for it,
// less any binary noise where it decides what fits; that adds a note.
// `names` is _arguments.py's Names, or None.
#pragma once

#include <nanobind/nanobind.h>

#include "service/answer.hpp"
#include "service/request.hpp"

namespace ration::python {

namespace nb = nanobind;

/// Each of `columns` is its role, its key, the argument that it came as, and its entries: a NumPy
/// array, or anything that can be iterated. A frame's columns have no role, and their title as
/// both.
[[nodiscard]] Table table_of(const nb::tuple& columns, nb::handle names, Request& request);

/// Raises TypeError for a keyword that is no option of `command`.
void set_options(const nb::dict& options, std::string_view command, nb::handle names,
                 Request& request);

/// As _results.py's Reply.
[[nodiscard]] nb::tuple reply_of(const Answer& answer, const Notes& notes,
                                 const Spelling& spelling);

}  // namespace ration::python
