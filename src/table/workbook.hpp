// What the sheets of an .xlsx file share.
#pragma once

#include <charconv>
#include <map>
#include <utility>

#include "core/exact.hpp"
#include "table/archive.hpp"
#include "table/table.hpp"
#include "table/workbook_values.hpp"

namespace ration {

[[nodiscard]] inline std::size_t whole_number(std::string_view digits, std::size_t otherwise = 0) {
  std::uint64_t number = otherwise;
  std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return capped_size(number);
}

[[nodiscard]] inline bool is_true(std::string_view flag) { return flag == "1" || flag == "true"; }

/// Joins the runs of a string, without the readings that Japanese adds to them.
class RichText {
 public:
  void on_start(std::string_view element) { in_reading_ |= element == "rPh"; }
  void on_end(std::string_view element, std::string_view text) {
    if (element == "rPh") in_reading_ = false;
    if (element == "t" && !in_reading_) text_ += text;
  }
  std::string take() { return unescaped_string(std::exchange(text_, {})); }

 private:
  std::string text_;
  bool in_reading_ = false;
};

struct Workbook {
  Archive& archive;
  std::vector<std::string> strings{};
  std::vector<NumberFormat> formats{};  ///< Of each style.
  bool asks_for_calculation = false;
  bool counts_from_1904 = false;
};

/// Without its header chosen. Throws InputError.
[[nodiscard]] Table read_worksheet(const Workbook& book, const std::string& part, std::string name);

}  // namespace ration
