#include "columns.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <cstring>

#include "core/refusals.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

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

  [[nodiscard]] std::optional<std::vector<Amount>> integers() const {
    if (format_ != "i" && format_ != "l" && format_ != "q") return std::nullopt;
    std::vector<Amount> amounts(size());
    for (std::size_t index = 0; index < amounts.size(); ++index) {
      amounts[index] = view_.itemsize == 8 ? at<std::int64_t>(index) : at<std::int32_t>(index);
    }
    return amounts;
  }

  /// Nothing also if one is no number.
  [[nodiscard]] std::optional<Decimals> floats(Rounding rounding) const {
    if (format_ != "d" && format_ != "f") return std::nullopt;
    Decimals decimals(rounding, size());
    DoubleReader read_double;
    for (std::size_t index = 0; index < size(); ++index) {
      const Reading reading =
          view_.itemsize == 8 ? read_double(at<double>(index)) : read_printed(at<float>(index));
      if (!add_reading(reading, decimals)) return std::nullopt;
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

ScaledColumn read_any(nb::handle numbers, const std::string& name, Rounding rounding,
                      const Fits& fits) {
  const ArrayView array(numbers);
  if (auto amounts = array.integers()) return {std::move(*amounts)};
  if (const auto decimals = array.floats(rounding)) return decimals->finest_that(fits);
  if (nb::hasattr(numbers, "to_numpy"))
    return read_any(numbers.attr("to_numpy")(), name, rounding, fits);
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
  return decimals.finest_that(fits);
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
  ScaledColumn column = read_any(numbers, name, rounding, fits);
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
