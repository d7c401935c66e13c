#include "columns.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <cstring>
#include <memory>

#include "core/refusals.hpp"
#include "formats/format.hpp"
#include "formats/unicode.hpp"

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
  return read_decimal(nb::str(number).c_str(), DecimalMark::kPoint);
}

[[noreturn]] void refuse_number(Position place, Outcome outcome, const std::string& shown) {
  throw InputError(std::move(place),
                   shown + (outcome == Outcome::kNotANumber
                                ? " is not a number"
                                : " passes the limit of 2^63 - 1 or of 18 decimals"));
}

std::string shown(nb::handle number) {
  return PyLong_Check(number.ptr()) ? "it" : printable(nb::repr(number).c_str());
}

[[gnu::always_inline]] inline bool add_reading(const Reading& reading, Decimals& decimals) {
  if (reading.outcome == Outcome::kNumber) decimals.add(reading.number);
  if (reading.outcome == Outcome::kCutShort) decimals.add_cut_short(reading.number);
  return reading.outcome == Outcome::kNumber || reading.outcome == Outcome::kCutShort;
}

template <class Element, class Read>
std::optional<Decimals> read_elements(const Py_buffer& view, Rounding rounding, Read read) {
  Decimals decimals(rounding, static_cast<std::size_t>(view.shape[0]));
  for (Py_ssize_t index = 0; index < view.shape[0]; ++index) {
    Element element{};
    std::memcpy(&element, static_cast<const char*>(view.buf) + index * view.strides[0],
                sizeof element);
    if (!add_reading(read(element), decimals)) return std::nullopt;
  }
  return decimals;
}

/// Nothing for any other object, and for an array with a bad number.
std::optional<Decimals> read_array(nb::handle numbers, Rounding rounding) {
  const bool is_masked = std::strstr(Py_TYPE(numbers.ptr())->tp_name, "Masked") != nullptr;
  Py_buffer view{};
  if (PyObject_CheckBuffer(numbers.ptr()) == 0 || is_masked ||
      PyObject_GetBuffer(numbers.ptr(), &view, PyBUF_RECORDS_RO) != 0) {
    PyErr_Clear();
    return std::nullopt;
  }
  const std::unique_ptr<Py_buffer, void (*)(Py_buffer*)> owner(&view, PyBuffer_Release);
  const std::string_view format = view.ndim == 1 ? view.format : "";
  const auto whole = [](Amount number) { return Reading{Outcome::kNumber, {number}}; };
  if (format == "d") return read_elements<double>(view, rounding, DoubleReader());
  if (format == "f") return read_elements<float>(view, rounding, read_printed<float>);
  if (format != "i" && format != "l" && format != "q") return std::nullopt;
  return view.itemsize == 8 ? read_elements<std::int64_t>(view, rounding, whole)
                            : read_elements<std::int32_t>(view, rounding, whole);
}

Decimals read_any(nb::handle numbers, const std::string& name, Rounding rounding) {
  if (auto decimals = read_array(numbers, rounding)) return std::move(*decimals);
  if (nb::hasattr(numbers, "to_numpy")) return read_any(numbers.attr("to_numpy")(), name, rounding);
  if (!nb::hasattr(numbers, "__iter__") || nb::isinstance<nb::str>(numbers) ||
      nb::isinstance<nb::dict>(numbers) || nb::isinstance<nb::set>(numbers)) {
    throw InputError({name}, "expected a list of numbers");
  }
  Decimals decimals(rounding, 0);
  std::size_t index = 0;
  for (const nb::handle number : numbers) {
    const Reading reading = read_object(number);
    if (!add_reading(reading, decimals))
      refuse_number(element(name, index), reading.outcome, shown(number));
    ++index;
  }
  return decimals;
}

}  // namespace

Decimal number_of(nb::handle number, const std::string& name) {
  const auto [outcome, decimal] = read_object(number);
  if (outcome != Outcome::kNumber) refuse_number({name}, outcome, shown(number));
  if (decimal.digits < 0) throw InputError({name}, to_shortest(decimal) + " is negative");
  return decimal;
}

ScaledColumn column_of(nb::handle numbers, const std::string& name, Rounding rounding,
                       const Fits& fits, std::vector<Rounded>& rounded) {
  ScaledColumn column = read_any(numbers, name, rounding).finest_that(fits);
  if (column.rounded) rounded.push_back({name, column.places, rounding});
  return column;
}

void require_amounts(const std::vector<Amount>& amounts, const std::string& name,
                     std::size_t size) {
  if (amounts.size() != size) {
    throw InputError({name},
                     formatted("it has {} numbers, where {} are expected", amounts.size(), size));
  }
  for (std::size_t index = 0; index < size; ++index) {
    if (amounts[index] < 0) throw InputError(element(name, index), "it is negative");
  }
}

}  // namespace ration::python
