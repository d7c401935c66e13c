#include "objects.hpp"

#include <nanobind/stl/string_view.h>

#include <array>
#include <charconv>
#include <cmath>
#include <cstring>

#include "number/float_noise.hpp"
#include "text/format.hpp"

namespace ration::python {
namespace {

using Outcome = Reading::Outcome;

template <class Float>
Reading read_printed(Float number) {
  std::array<char, 32> digits{};
  const char* end =
      std::to_chars(digits.begin(), digits.end(), number, std::chars_format::scientific).ptr;
  return read_decimal({digits.data(), end}, DecimalMark::kPoint);
}

// No two decimals of 15 digits are the same double, so one that converts back is the printed one.
// A column's floats mostly have as many decimals as the one before.
class DoubleReader {
 public:
  Reading operator()(double number) {
    constexpr int kQuickPlaces = 6;
    double scale = scale_;
    for (int places = places_; places <= kQuickPlaces && std::abs(number * scale) < 1e15;
         ++places) {
      const auto digits = static_cast<Amount>(number * scale + (number < 0 ? -0.5 : 0.5));
      if (static_cast<double>(digits) / scale == number) {
        scale_ = scale;
        return {Outcome::kNumber, {digits, places_ = places}};
      }
      scale *= 10;
    }
    return read_printed(number);
  }

 private:
  int places_ = 0;
  double scale_ = 1;
};

Reading read_object(nb::handle number) {
  if (PyLong_Check(number.ptr())) {
    int overflow = 0;
    const Amount whole = PyLong_AsLongLongAndOverflow(number.ptr(), &overflow);
    return {overflow == 0 ? Outcome::kNumber : Outcome::kTooLarge, {whole}};
  }
  if (PyFloat_Check(number.ptr())) return DoubleReader()(PyFloat_AsDouble(number.ptr()));
  if (PyUnicode_Check(number.ptr())) return {};  // Text is read by its table's convention.
  return read_decimal(nb::str(number).c_str(), DecimalMark::kPoint);
}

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

/// What is neither text nor a number is an error, which shows as Python prints it.
Value single_value(nb::handle object) {
  if (PyUnicode_Check(object.ptr())) {
    Py_ssize_t size = 0;
    const char* letters = PyUnicode_AsUTF8AndSize(object.ptr(), &size);
    if (letters == nullptr) throw nb::python_error();
    const Cell cell = Cell::of_text({letters, static_cast<std::size_t>(size)});
    return {cell.type, std::string(cell.text)};
  }
  if (PyLong_Check(object.ptr())) {
    const auto [outcome, number] = read_object(object);
    if (outcome == Outcome::kNumber) return {DataType::kNumber, std::to_string(number.digits)};
  }
  std::string text = nb::str(object).c_str();
  if (text == "None" || text == "nan" || text == "<NA>" || text == "NaT")
    return {DataType::kEmpty, text};
  if (read_decimal(text, DecimalMark::kPoint).outcome != Outcome::kNotANumber)
    return {DataType::kNumber, text};
  // NumPy's booleans and the like print otherwise than the number that they equal.
  // Its times equal a count of some unit, which nobody means.
  const std::string_view type = Py_TYPE(object.ptr())->tp_name;
  const bool is_time = type == "numpy.timedelta64" || type == "numpy.datetime64";
  const bool is_other =
      !is_time && !PyFloat_Check(object.ptr()) && !nb::hasattr(object, "__iter__");
  if (is_other && nb::hasattr(object, "__index__")) return single_value(nb::int_(object));
  if (is_other && nb::hasattr(object, "__float__") && nb::float_(object).equal(object))
    return single_value(nb::float_(object));
  return {DataType::kError, text};
}

/// The text of an object that is one of the names.
std::optional<Value> as_name(nb::handle object, nb::handle names) {
  PyObject* text = names.is_none() ? nullptr : PyDict_GetItem(names.ptr(), object.ptr());
  return text == nullptr || object.is_none() ? std::nullopt : std::optional(single_value(text));
}

Value mask_of(nb::handle bytes) {
  Value mask{DataType::kList};
  for (const nb::handle byte : bytes)
    mask.parts.push_back({DataType::kBoolean, nb::bool_(byte) ? "true" : "false"});
  return mask;
}

Value value_of(nb::handle object, nb::handle names, bool holds_names, int depth = 0) {
  constexpr int kDeepest = 3;
  if (auto name = as_name(object, holds_names ? names : nb::none())) return std::move(*name);
  if (PyByteArray_Check(object.ptr())) return mask_of(object);
  const bool is_text = PyUnicode_Check(object.ptr()) || PyBytes_Check(object.ptr());
  const bool is_list = holds_names ? !is_text && nb::isinstance<nb::iterable>(object)
                                   : PyList_Check(object.ptr()) || PyTuple_Check(object.ptr());
  if (!is_list || depth == kDeepest) return single_value(object);
  Value value{DataType::kList};
  for (const nb::handle part : object)
    value.parts.push_back(value_of(part, names, holds_names, depth + 1));
  return value;
}

Value map_of(nb::handle mapping, nb::handle names, bool holds_names) {
  Value value{DataType::kMap};
  for (const nb::handle entry : mapping.attr("items")()) {
    value.parts.push_back(value_of(entry[1], names, holds_names, 1));
    value.parts.back().key = value_of(entry[0], names, true, 1).text;
  }
  return value;
}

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

std::string noise_note(Decimal printed, Decimal meant) {
  return formatted("{} was read as {}, without its binary noise", to_shortest(printed),
                   to_shortest(meant));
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

void remove_noise(Value& amount, nb::handle given, std::string_view option, Notes& notes) {
  if (!PyFloat_Check(given.ptr())) return;
  const Reading printed = read_object(given);
  const auto meant = printed.is_number() ? without_noise(printed.number) : std::nullopt;
  if (!meant) return;
  notes.push_back({Mention{option}, ": ", noise_note(printed.number, *meant)});
  amount.text = to_shortest(*meant);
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

/// A number, or for several budgets a dict of them.
Value amounts_of(const Option& option, nb::handle given, nb::handle names, Notes& notes) {
  if (!PyDict_Check(given.ptr())) {
    Value amount = value_of(given, names, false);
    remove_noise(amount, given, option.name, notes);
    return amount;
  }
  Value amounts = map_of(given, names, false);
  auto amount = amounts.parts.begin();
  for (const nb::handle own : given.attr("values")())
    remove_noise(*amount++, own, option.name, notes);
  return amounts;
}

const Option& option_called(std::string_view keyword, std::string_view command) {
  const Option* found = find_option(keyword, command, kPython);
  if (found != nullptr && found->own_keyword.empty()) return *found;
  for (const Option* option : options_of(command, kPython)) {
    if (option->own_keyword == keyword) return *option;
  }
  throw nb::type_error(
      ("got an unexpected keyword argument '" + std::string(keyword) + "'").c_str());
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

void set_options(const nb::dict& options, std::string_view command, nb::handle names,
                 Request& request) {
  for (const auto& [keyword, given] : options) {
    const Option& option = option_called(nb::cast<std::string_view>(keyword), command);
    const OptionType& type = option.type;
    if (given.is_none() && option.name != "budget") continue;
    if (type.shape == OptionType::kFlag) {
      request.set(option, {DataType::kBoolean, nb::bool_(given) ? "true" : "false"});
    } else if (type.name == "budgets" || type.name == "amount") {
      request.set(option, amounts_of(option, given, names, request.notes));
    } else if (type.shape == OptionType::kMap && !PyLong_Check(given.ptr()) &&
               nb::hasattr(given, "items")) {
      request.set(option, map_of(given, names, type.holds_names));
    } else {
      request.set(option, value_of(given, names, type.holds_names));
    }
  }
}

}  // namespace ration::python
