// Recursive descent. The grammar does not nest, so neither does the parser.
#include "sheet/rule_parser.hpp"

#include <algorithm>
#include <array>

#include "table/header.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

constexpr std::size_t kMostParts = 100;
constexpr std::string_view kGrammarWords = "count total average distinct per where and in has of ";

constexpr std::array kComparisons =
    std::to_array<std::pair<std::string_view, Comparison>>({{"=", Comparison::kEqual},
                                                            {"in", Comparison::kEqual},
                                                            {"!=", Comparison::kUnequal},
                                                            {"<", Comparison::kLess},
                                                            {"<=", Comparison::kAtMost},
                                                            {">", Comparison::kGreater},
                                                            {">=", Comparison::kAtLeast},
                                                            {"has", Comparison::kHas}});

bool is_name(const Token& token) {
  return token.kind == Token::Kind::kWord || token.kind == Token::Kind::kQuoted;
}

bool is_grammar_word(const Token& token) {
  return token.kind == Token::Kind::kWord && is_listed(folded(token.text), kGrammarWords);
}

bool has_a_sum(const std::vector<WrittenTerm>& side) {
  return std::any_of(side.begin(), side.end(), [](const WrittenTerm& term) { return term.sum; });
}

class RuleParser {
 public:
  explicit RuleParser(const RuleText& source) : source_(source), tokens_(source.tokens()) {}

  WrittenRule rule() {
    WrittenRule rule{source_, source_.at({next().span.begin, tokens_.back().span.end})};
    rule.left = side();
    rule.relation = relation();
    allows_range_ = rule.relation == Comparison::kEqual && has_a_sum(rule.left);
    rule.right = side();
    while (true) {
      if (!rule.per && take("per")) {
        rule.per = column_name();
      } else if (rule.where.empty() && take("where")) {
        rule.where = condition();
      } else {
        break;
      }
    }
    require_end(rule.where.empty() ? "per, where or the end" : "and, or the end");
    put_sum_on_the_left(rule);
    return rule;
  }

  WrittenCondition whole_condition() {
    WrittenCondition tests = condition();
    require_end("and, or the end");
    return tests;
  }

  Continuations continuations;  ///< All that was looked for at the end of the line.

 private:
  [[nodiscard]] bool is_at_end() const { return next().kind == Token::Kind::kEnd; }
  [[nodiscard]] const Token& next() const { return tokens_[at_]; }
  [[nodiscard]] const Token& last() const { return tokens_[at_ - 1]; }

  bool take(std::string_view word) {
    if (is_at_end()) continuations.words.push_back(word);
    const bool is_next = next().is(word);
    at_ += is_next ? 1 : 0;
    return is_next;
  }

  /// What was probably meant, by the next word and the last.
  [[nodiscard]] std::string advice() const {
    const Token& found = next();
    if (at_ == 0 || found.kind == Token::Kind::kEnd) return "";
    const bool follows_number = last().kind == Token::Kind::kWord && source_.number_in(last());
    if (found.is(",") && follows_number)
      return "; a comma always separates, so write 50000 for 50,000, and 1.5 for 1,5";
    if (found.is("or")) return "; for one of several values, write: column in a, b";
    if (found.is(",")) return "; only `in` takes a list";
    if (found.is("per")) return "; for two columns together, add one that joins them";
    if (found.is("not")) return "; for each value to avoid, write: column != value";
    if (is_name(found) && (last().is("max") || last().is("min")))
      return "; to limit each row, leave the others out by a condition";
    if (found.is("and")) return "; give each rule by itself";
    if (found.is("*")) return "; a factor is a number, and comes first";
    if (last().is("sum")) return "; a column is summed by its name alone";
    if (found.is("(") && is_grammar_word(last())) return "; write it without brackets";
    if (found.is("..")) return "; a rule may have one range, after =";
    if (found.is("<=") || found.is(">=")) return "; for two limits, write a range: count = 3..5";
    if (found.kind != Token::Kind::kWord) return "";
    if (found.text.starts_with('-') || found.text.starts_with('+'))
      return "; put a space after the sign";
    if (follows_number) return "; write a number without its unit, and a factor as 2 * column";
    if (last().text.starts_with('\'')) return "; quotes are double here";
    if (last().is("count")) return "; to count some rows, add: where column = value";
    return is_name(last()) ? "; put double quotes around a name that has spaces" : "";
  }

  [[noreturn]] void refuse_next(std::string_view expected, const std::string& hint) const {
    const Message found =
        is_at_end() ? Message{"it ends here"} : Message{"found ", Quote{source_.at(next().span)}};
    source_.refuse(next().span,
                   Message{formatted("expected {}, but ", expected)} + found + Message{hint});
  }

  void require_end(std::string_view expected) const {
    if (!is_at_end()) refuse_next(expected, advice());
  }

  void count_part() {
    if (++parts_ > kMostParts)
      source_.refuse(next().span, {"the line passes the limit of 100 terms and tests"});
  }

  /// Where only a name can stand, a word of the grammar is one too.
  Token name(std::string_view expected) {
    if (!is_name(next())) refuse_next(expected, next().is("(") ? advice() : "");
    return tokens_[at_++];
  }

  Token column_name() {
    if (is_at_end()) continuations.columns = Continuations::Columns::kAny;
    return name("a column");
  }

  Comparison relation() {
    if (take("<=")) return Comparison::kAtMost;
    if (take(">=")) return Comparison::kAtLeast;
    if (take("=")) return Comparison::kEqual;
    std::string hint = advice();
    if (next().is("<") || next().is(">"))
      hint = formatted("; write {}= and the last amount that is allowed", next().text);
    if (next().is("where") || next().is("per")) hint = "; that comes after the limit";
    if (next().is("in") || next().is("has") || next().is("!="))
      hint = "; a test goes after `where`";
    refuse_next("<=, >= or =", hint);
  }

  WrittenCondition condition() {
    WrittenCondition tests;
    do {
      count_part();
      WrittenTest& test = tests.emplace_back(WrittenTest{column_name(), {}, {}});
      const auto* found = std::find_if(kComparisons.begin(), kComparisons.end(),
                                       [&](const auto& own) { return take(own.first); });
      if (found == kComparisons.end()) refuse_next("=, !=, <, <=, >, >=, in or has", advice());
      test.comparison = found->second;
      const bool is_bracketed = found->first == "in" && take("(");
      do {
        if (is_at_end()) continuations.value_for = test;
        test.values.push_back(name("a value"));
      } while (found->first == "in" && take(","));
      if (is_bracketed && !take(")")) refuse_next("a closing bracket", advice());
    } while (take("and"));
    return tests;
  }

  WrittenSum measure() {
    if (take("count")) return {Measure::Kind::kCount, last()};
    const Measure::Kind kind = take("average")    ? Measure::Kind::kAverage
                               : take("distinct") ? Measure::Kind::kDistinct
                                                  : Measure::Kind::kSum;
    if (is_at_end()) {
      continuations.columns = kind == Measure::Kind::kDistinct ? Continuations::Columns::kAny
                                                               : Continuations::Columns::kNumbers;
    }
    const bool is_unfit =
        !is_name(next()) || (kind == Measure::Kind::kSum && is_grammar_word(next()));
    const bool may_be_column = is_grammar_word(next()) || (at_ > 0 && is_grammar_word(last()));
    if (is_unfit && next().is("(")) refuse_next("a column", advice());
    if (is_unfit) {
      refuse_next(
          "a number, a column or count",
          may_be_column ? "; put double quotes around a column that is a word of the grammar" : "");
    }
    return {kind, tokens_[at_++]};
  }

  WrittenSum sum() {
    const bool is_bracketed = take("(");
    const std::size_t begin = next().span.begin;
    const bool is_total = !is_bracketed && take("total");
    WrittenSum found = measure();
    found.is_total = is_total;
    found.span = {begin, last().span.end};
    if (!is_bracketed) return found;
    if (!take("where")) refuse_next("where", "; brackets hold one measure and its condition");
    found.where = condition();
    if (!take(")")) refuse_next("a closing bracket", advice());
    return found;
  }

  std::optional<Decimal> number() {
    const auto found = next().kind == Token::Kind::kWord ? source_.number_in(next()) : std::nullopt;
    at_ += found ? 1 : 0;
    return found;
  }

  void read_range(WrittenTerm& term) {
    const bool is_percent = tokens_[at_ - 2].text.ends_with('%');
    const std::optional<Decimal> greatest = number();
    if (!greatest) refuse_next("the range's last number", "; for an open range, use <= or >=");
    const TextSpan span{term.span.begin, last().span.end};
    if (is_percent != last().text.ends_with('%'))
      source_.refuse(span, {"write % at both ends of the range"});
    if (is_less(*greatest, term.least)) source_.refuse(span, {"this range ends below its start"});
    term.greatest = *greatest;
    allows_range_ = false;
  }

  WrittenTerm term() {
    count_part();
    WrittenTerm term{.span = next().span};
    const std::optional<Decimal> factor = number();
    if (factor) term.least = term.greatest = *factor;
    if (factor && allows_range_ && take("..")) read_range(term);
    const bool is_share = factor && narrowed(last().text).ends_with('%');
    if (factor && !is_share && next().is("of")) refuse_next("*", "; only a percentage takes `of`");
    if (!factor || take("*") || (is_share && take("of"))) term.sum = sum();
    term.span.end = last().span.end;
    return term;
  }

  std::vector<WrittenTerm> side() {
    std::vector<WrittenTerm> terms;
    bool is_taken_away = take("-");
    do {
      WrittenTerm& own = terms.emplace_back(term());
      if (is_taken_away) {
        std::swap(own.least, own.greatest);
        for (Amount* digits : {&own.least.digits, &own.greatest.digits})
          *digits = -std::max(*digits, -INT64_MAX);
      }
      is_taken_away = take("-");
    } while (is_taken_away || take("+"));
    return terms;
  }

  void put_sum_on_the_left(WrittenRule& rule) const {
    if (!has_a_sum(rule.left)) {
      std::swap(rule.left, rule.right);
      if (rule.relation != Comparison::kEqual) {
        rule.relation =
            rule.relation == Comparison::kAtMost ? Comparison::kAtLeast : Comparison::kAtMost;
      }
    }
    if (!has_a_sum(rule.left)) {
      source_.refuse(tokens_.front().span,
                     {"the rule has no column and no count; put double quotes "
                      "around a column whose name is a number"});
    }
    const bool is_one_against_numbers = rule.left.size() == 1 && !has_a_sum(rule.right);
    for (const auto* side : {&rule.left, &rule.right}) {
      for (const WrittenTerm& term : *side) {
        if (is_one_against_numbers || !term.sum || term.sum->kind <= Measure::Kind::kSum) continue;
        source_.refuse(term.span, {"average and distinct stand only against a number"});
      }
    }
  }

  const RuleText& source_;
  std::vector<Token> tokens_;
  std::size_t at_ = 0;
  std::size_t parts_ = 0;
  bool allows_range_ = false;
};

}  // namespace

WrittenRule parse_rule(const RuleText& source) { return RuleParser(source).rule(); }

WrittenFilter parse_filter(const RuleText& source) {
  return {source, RuleParser(source).whole_condition()};
}

Continuations continuations_of(const RuleText& source, bool is_filter) {
  RuleParser parser(source);
  try {
    is_filter ? static_cast<void>(parser.whole_condition()) : static_cast<void>(parser.rule());
  } catch (const Refusal&) {  // One before the end leaves nothing to suggest.
  }
  return std::move(parser.continuations);
}

std::string as_written(std::string_view name, bool is_value) {
  const RuleText alone{std::string(name), "rules"};
  try {
    const Token first = alone.tokens().front();
    const bool is_word = first.kind == Token::Kind::kWord && first.text == name;
    if (is_word && !is_grammar_word(first) && (is_value || !alone.number_in(first)))
      return alone.line;
  } catch (const Refusal&) {  // Such as for a lone quote.
  }
  std::string quoted = "\"";
  for (const char byte : name) quoted.append(byte == '"' ? 2 : 1, byte);
  return quoted + '"';
}

WrittenGoal parse_goal(const RuleText& source) {
  std::string_view rest = trimmed(source.line);
  if (rest.empty()) source.refuse({}, {"expected a column, count, or distinct and a column"});
  const std::string_view first = rest.substr(0, rest.find(' '));
  const bool is_distinct = first.size() < rest.size() && folded(first) == "distinct";
  if (is_distinct) rest = trimmed(rest.substr(first.size()));
  const auto begin = static_cast<std::size_t>(rest.data() - source.line.data());
  Token column{Token::Kind::kWord, std::string(rest), {begin, begin + rest.size()}};
  if (rest.starts_with('"') || rest.starts_with("“")) {
    const std::vector<Token> tokens = source.tokens();
    if (tokens.size() == (is_distinct ? 3 : 2)) column = tokens[tokens.size() - 2];
  }
  const Measure::Kind kind = is_distinct          ? Measure::Kind::kDistinct
                             : column.is("count") ? Measure::Kind::kCount
                                                  : Measure::Kind::kSum;
  return {source, {kind, column}};
}

}  // namespace ration
