// Rules as they are written, before any table is known. docs/language.md has the grammar.
#pragma once

#include "ration/requirement.hpp"
#include "sheet/rule_text.hpp"

namespace ration {

enum class Comparison { kEqual, kUnequal, kLess, kAtMost, kGreater, kAtLeast, kHas };

struct WrittenTest {
  Token column;
  Comparison comparison;
  std::vector<Token> values;  ///< Only kEqual may have several.
};

/// All of its tests hold.
using WrittenCondition = std::vector<WrittenTest>;

struct WrittenSum {
  Measure::Kind kind;
  Token column;  ///< For a count, that word.
  bool is_total = false;
  WrittenCondition where{};
  TextSpan span{};  ///< Of its column, and the words of the grammar before that.
};

/// A number, or a number times a sum. The ends of a range are its least and its greatest.
struct WrittenTerm {
  Decimal least{1};
  Decimal greatest{1};
  std::optional<WrittenSum> sum{};
  TextSpan span{};
};

/// The left side has a sum.
struct WrittenRule {
  RuleText source;
  std::string text{};  ///< Without its comment.
  std::vector<WrittenTerm> left{};
  Comparison relation = Comparison::kEqual;
  std::vector<WrittenTerm> right{};
  std::optional<Token> per{};
  WrittenCondition where{};
};

struct WrittenFilter {
  RuleText source;
  WrittenCondition condition;
};

struct WrittenGoal {
  RuleText source;
  WrittenSum sum;
};

/// What may follow where a line breaks off.
struct Continuations {
  enum class Columns { kNone, kNumbers, kAny };

  std::vector<std::string_view> words{};  ///< Of the grammar, and its signs.
  Columns columns = Columns::kNone;
  std::optional<WrittenTest> value_for{};
};

/// For a column or a value: itself, or in quotes where a rule needs them.
[[nodiscard]] std::string as_written(std::string_view name, bool is_value = false);

// Each throws a Refusal with a caret.

/// It refuses only a line whose words cannot be told apart.
[[nodiscard]] Continuations continuations_of(const RuleText& source, bool is_filter);
[[nodiscard]] WrittenRule parse_rule(const RuleText& source);
[[nodiscard]] WrittenFilter parse_filter(const RuleText& source);
/// A goal has one column at most, so that needs no quotes.
[[nodiscard]] WrittenGoal parse_goal(const RuleText& source);

}  // namespace ration
