#include "values.hpp"

#include "text/format.hpp"

namespace ration::python {
namespace {

using Outcome = Reading::Outcome;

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

}  // namespace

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

Value value_of(nb::handle object, nb::handle names, bool holds_names, int depth) {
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

std::string noise_note(Decimal printed, Decimal meant) {
  return formatted("{} was read as {}, without its binary noise", to_shortest(printed),
                   to_shortest(meant));
}

}  // namespace ration::python
