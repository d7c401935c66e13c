// A program's columns as a table.
#include "objects.hpp"
#include "values.hpp"

#include <nanobind/stl/string_view.h>

#include <cstring>

#include "number/float_noise.hpp"
#include "text/format.hpp"

namespace ration::python {
namespace {

/// The memory of an array of one dimension. For any other object, its format is empty.
class ArrayView {
 public:
  explicit ArrayView(nb::handle numbers) {
    const bool is_masked = std::strstr(Py_TYPE(numbers.ptr())->tp_name, "Masked") != nullptr;
    if (is_masked || PyObject_CheckBuffer(numbers.ptr()) == 0) return;
    if (PyObject_GetBuffer(numbers.ptr(), &view_, PyBUF_RECORDS_RO) != 0) {
      PyErr_Clear();
    } else if (view_.ndim == 1) {
      format_ = view_.format;
    }
  }
  ArrayView(const ArrayView&) = delete;
  ArrayView& operator=(const ArrayView&) = delete;
  ~ArrayView() { PyBuffer_Release(&view_); }

  [[nodiscard]] Precision precision() const {
    return format_ == "f" ? Precision::kSingle : Precision::kDouble;
  }

  /// Nothing also if one is no number.
  [[nodiscard]] std::optional<Decimals> numbers() const {
    if (format_ == "i" || format_ == "l" || format_ == "q") {
      std::vector<Amount> wholes(size());
      const bool is_packed = view_.itemsize == 8 && view_.strides[0] == 8 && !wholes.empty();
      if (is_packed) std::memcpy(wholes.data(), view_.buf, 8 * wholes.size());
      for (std::size_t index = 0; !is_packed && index < wholes.size(); ++index) {
        wholes[index] = view_.itemsize == 8 ? at<std::int64_t>(index) : at<std::int32_t>(index);
      }
      return Decimals(std::move(wholes));
    }
    if (format_ != "d" && format_ != "f") return std::nullopt;
    Decimals decimals(size());
    DoubleReader read_double;
    for (std::size_t index = 0; index < decimals.size(); ++index) {
      const Reading reading =
          view_.itemsize == 8 ? read_double(at<double>(index)) : read_printed(at<float>(index));
      if (!decimals.add(reading)) return std::nullopt;
    }
    return decimals;
  }

 private:
  [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(view_.shape[0]); }

  template <class Element>
  [[nodiscard]] Element at(std::size_t index) const {
    Element element{};
    const Py_ssize_t offset = static_cast<Py_ssize_t>(index) * view_.strides[0];
    std::memcpy(&element, static_cast<const char*>(view_.buf) + offset, sizeof element);
    return element;
  }

  Py_buffer view_{};
  std::string_view format_;
};

/// A frame also holds truths, lists, and such things as dates, which count as they print.
Value frame_value(nb::handle object) {
  if (PyBool_Check(object.ptr()))
    return {DataType::kBoolean, object.is(Py_True) ? "true" : "false"};
  const bool is_list = !PyUnicode_Check(object.ptr()) && !PyBytes_Check(object.ptr()) &&
                       nb::hasattr(object, "__len__");
  Value value = is_list ? value_of(object, nb::none(), true, 2) : single_value(object);
  if (value.type == DataType::kError) value.type = DataType::kText;
  return value.type == DataType::kEmpty ? Value{} : value;
}

void add_cells(Table& table, Title&& title, const nb::list& entries, nb::handle names) {
  const bool holds_names = is_listed(title.role, "needs excludes ") || title.role == "needs any";
  const bool is_of_frame = title.role.empty();
  const std::size_t column = table.add_column(std::move(title), entries.size());
  for (std::size_t row = 0; row < entries.size(); ++row) {
    const nb::handle entry = entries[row];
    Value value = holds_names   ? value_of(entry, names, true, 1)
                  : is_of_frame ? frame_value(entry)
                                : single_value(entry);
    for (const Value& part : value.parts) value.text.append(part.text) += Cell::kEndOfEntry;
    table.put(row, column, value.text.empty() ? Cell{} : value.cell());
  }
}

/// `entries` is null for an array.
void remove_noise(Decimals& numbers, Precision precision, nb::handle entries, const Title& title,
                  Notes& notes) {
  std::vector<RowNumber> noisy = find_noise(numbers, precision);
  std::erase_if(noisy, [&](const RowNumber& own) {
    return entries.is_valid() && !PyFloat_Check(nb::object(entries[own.row]).ptr());
  });
  if (noisy.empty()) return;
  const auto [row, meant] = noisy.front();
  notes.push_back({formatted("{}[{}]: ", title.text, row), noise_note(numbers[row].number, meant),
                   noisy.size() > 1 ? formatted("; so were {} more", noisy.size() - 1) : ""});
  numbers = numbers.with(noisy);
}

/// Only a table of arguments takes an array as it is.
void add_decimals(Table& table, Title&& title, Decimals&& numbers) {
  const std::size_t rows = numbers.size();
  if (table.origin == Origin::kArguments) {
    table.add_column(std::move(title), rows, std::move(numbers));
    return;
  }
  const std::size_t column = table.add_column(std::move(title), rows);
  std::string digits;
  for (std::size_t row = 0; row < rows; ++row, digits.clear()) {
    append_shortest(digits, numbers[row].number);
    table.put(row, column, {DataType::kNumber, digits});
  }
}

void add_numbers(Table& table, Title&& title, nb::handle given, Notes& notes) {
  const ArrayView array(given);
  std::optional<Decimals> numbers = array.numbers();
  nb::object entries;
  if (!numbers) {
    if (!nb::hasattr(given, "__iter__") || nb::isinstance<nb::str>(given) ||
        nb::isinstance<nb::dict>(given) || PyAnySet_Check(given.ptr())) {
      throw InputError({title.text}, "expected a list of numbers");
    }
    const nb::list list(given);
    entries = list;
    numbers.emplace(list.size());
    for (std::size_t row = 0; row < numbers->size(); ++row) {
      if (!numbers->add(read_object(list[row])))
        return add_cells(table, std::move(title), list, nb::none());
    }
  }
  if (table.origin == Origin::kFrame && !numbers->is_exact())
    return add_cells(table, std::move(title), nb::list(given), nb::none());
  if (title.role != "value") remove_noise(*numbers, array.precision(), entries, title, notes);
  add_decimals(table, std::move(title), std::move(*numbers));
}

/// What a column is for is not yet known, so a note on its noise waits for whoever uses it.
void add_frame_column(Table& table, Title&& title, nb::handle given, Display& display) {
  const ArrayView array(given);
  std::optional<Decimals> numbers = array.numbers();
  if (!numbers || !numbers->is_exact())
    return add_cells(table, std::move(title), nb::list(given), nb::none());
  Notes noise;
  remove_noise(*numbers, array.precision(), {}, {"row"}, noise);
  if (!noise.empty()) display.doubts[table.titles.size()] = spelled(noise.front());
  add_decimals(table, std::move(title), std::move(*numbers));
}

}  // namespace

Table table_of(const nb::tuple& columns, nb::handle names, Request& request) {
  const bool is_frame = nb::cast<std::string_view>(nb::borrow<nb::tuple>(columns[0])[0]).empty();
  // Conditions and a file that is written need a cell for each number.
  const bool needs_cells = is_frame || request.has("rules") || request.has("where") ||
                           request.has("into") || request.has("maximize") ||
                           request.has("minimize") || request.has("output");
  Table table(is_frame ? "table" : "", needs_cells ? Origin::kFrame : Origin::kArguments);
  Display display;
  for (const nb::handle described : columns) {
    const auto column = nb::borrow<nb::tuple>(described);
    const auto text = [&](std::size_t at) {
      return std::string(nb::cast<std::string_view>(column[at]));
    };
    Title title{text(2), text(1), text(0)};
    if (is_frame) {
      add_frame_column(table, Title::of(title.text), column[3], display);
    } else if (is_listed(title.role, "value cost drain ")) {
      add_numbers(table, std::move(title), column[3], request.notes);
    } else {
      add_cells(table, std::move(title), nb::list(column[3]), names);
    }
  }
  if (!display.doubts.empty()) table.display = std::make_shared<Display>(std::move(display));
  return table;
}

}  // namespace ration::python
