// The numbers of a rule as integers: all of its terms at one scale, the finest at which they fit.
#pragma once

#include "sheet/rule_parser.hpp"
#include "sheet/sheet.hpp"
#include "table/numbers.hpp"

namespace ration {

/// A column that rules sum.
struct SummedColumn {
  std::string title;
  Numbers numbers;
  bool is_of_slots;
  bool is_whole;  ///< All of its cells were read, and not just those that rules look at.
  double greatest_total = 0;  ///< Roughly, over all copies and without signs.
  /// The attribute for each scale at which it was needed.
  std::map<std::pair<int, Rounding>, std::size_t> attributes{};
};

/// A written term, with its rows found. Its summand lacks the factor, and for a sum the attribute.
struct BoundTerm {
  const WrittenTerm* written;
  bool is_on_left;
  Summand summand{};
  std::size_t column = 0;
  SummedColumn* summed = nullptr;
};

class RuleAmounts {
 public:
  RuleAmounts(std::vector<Attribute>& attributes, Labels& labels, Notes& notes)
      : attributes_(attributes), labels_(labels), notes_(notes) {}

  /// Gives `requirement` its summands and limits. Returns their decimals. Throws InputError.
  int fill(const WrittenRule& rule, std::span<const BoundTerm> terms, Requirement& requirement);

  std::size_t attribute_for(SummedColumn& column, int places, Rounding rounding);
  /// Notes a number that may not be meant in the unit of the one column that it limits.
  void note_units(const WrittenRule& rule, std::span<const BoundTerm> terms);

 private:
  std::vector<Attribute>& attributes_;
  Labels& labels_;
  Notes& notes_;
};

}  // namespace ration
