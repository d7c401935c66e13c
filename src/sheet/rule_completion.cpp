#include "sheet/rule_completion.hpp"

#include "sheet/column_values.hpp"
#include "table/header.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

constexpr std::size_t kCellsSampled = 200;
// Whoever needs these knows them.
constexpr std::string_view kSignsNotOffered = "( ) , + - * .. ";

/// Where the word that is being typed begins. Nothing inside a comment.
std::optional<std::size_t> start_of_last_word(std::string_view line) {
  if (std::count(line.begin(), line.end(), '"') % 2 == 1) return line.rfind('"');
  const std::vector<Token> tokens = RuleText{std::string(line), "rules"}.tokens();
  const std::size_t end = tokens.back().span.end;
  if (!trimmed(line.substr(end)).empty()) return std::nullopt;
  if (tokens.size() == 1 || end < line.size()) return line.size();
  const Token& last = tokens[tokens.size() - 2];
  const bool may_go_on = last.kind == Token::Kind::kWord || last.is("<") || last.is(">");
  return may_go_on ? last.span.begin : line.size();
}

class Suggestions {
 public:
  Suggestions(std::string_view typed, std::size_t most)
      : typed_(folded(typed.substr(typed.starts_with('"') ? 1 : 0))), most_(most) {}

  [[nodiscard]] bool is_full() const { return beginning_.size() >= most_; }

  void offer(std::string_view name, Suggestion::Kind kind) {
    if (name.empty() || name.find('\n') != std::string::npos) return;
    const std::size_t at = folded(name).find(typed_);
    if (at == std::string::npos || (at > 0 && kind == Suggestion::Kind::kWord)) return;
    std::vector<Suggestion>& list = at == 0 ? beginning_ : holding_;
    if (list.size() == most_) return;
    list.push_back({kind == Suggestion::Kind::kWord
                        ? std::string(name)
                        : as_written(name, kind == Suggestion::Kind::kValue),
                    kind});
  }

  [[nodiscard]] std::vector<Suggestion> take() {
    holding_.resize(std::min(holding_.size(), most_ - beginning_.size()));
    beginning_.insert(beginning_.end(), holding_.begin(), holding_.end());
    return std::move(beginning_);
  }

 private:
  std::string typed_;
  std::size_t most_;
  std::vector<Suggestion> beginning_;
  std::vector<Suggestion> holding_;
};

void offer_columns(Continuations::Columns wanted, const CompletionContext& context,
                   Suggestions& suggestions) {
  const Table& table = context.table;
  const bool takes_any = wanted == Continuations::Columns::kAny;
  if (takes_any && !context.slots.empty() && !context.is_filter)
    suggestions.offer("slot", Suggestion::Kind::kColumn);
  for (std::size_t column = 0; column < table.titles.size(); ++column) {
    if (takes_any || holds_numbers(table, column))
      suggestions.offer(on_one_line(table.titles[column].text), Suggestion::Kind::kColumn);
  }
}

void offer_values(const WrittenTest& test, const CompletionContext& context,
                  Suggestions& suggestions) {
  NameIndex seen;
  const auto offer = [&](std::string_view value) {
    if (const std::size_t before = seen.size(); seen.add(value) == before)
      suggestions.offer(value, Suggestion::Kind::kValue);
  };
  if (test.column.is("slot") && !context.slots.empty()) {
    for (const std::string& slot : context.slots) offer(slot);
    return;
  }
  const Table& table = context.table;
  const auto column = find_column(table, {"", "", test.column.text});
  const bool is_ordered =
      test.comparison >= Comparison::kLess && test.comparison != Comparison::kHas;
  for (std::size_t row = 0; column && !is_ordered && row < table.rows() && !suggestions.is_full();
       ++row) {
    const Cell cell = table.cell(row, *column);
    if (!cell.can_be_a_name()) continue;
    if (test.comparison != Comparison::kHas) {
      offer(cell.content());
      continue;
    }
    for (const std::string_view part : listed_in(cell)) offer(part);
  }
}

}  // namespace

bool holds_numbers(const Table& table, std::size_t column) {
  std::size_t filled = 0;
  std::size_t numbers = 0;
  for (std::size_t row = 0; row < table.rows() && filled < kCellsSampled; ++row) {
    const Cell cell = table.cell(row, column);
    if (!cell.can_be_a_name() || cell.is_gap_word()) continue;
    ++filled;
    const auto reads = [&](DecimalMark mark) { return cell.quantity(mark).reading.is_number(); };
    numbers += reads(DecimalMark::kPoint) || reads(DecimalMark::kComma) || cell.truth() ? 1 : 0;
  }
  return 2 * numbers > filled;
}

Completion complete(std::string_view line, const CompletionContext& context) try {
  const std::optional<std::size_t> start = start_of_last_word(line);
  if (!start) return {};
  const std::string_view typed = line.substr(*start);
  const Continuations next =
      continuations_of({std::string(line.substr(0, *start)), "rules"}, context.is_filter);
  Suggestions suggestions(typed, context.most);
  if (next.columns != Continuations::Columns::kNone)
    offer_columns(next.columns, context, suggestions);
  if (next.value_for) offer_values(*next.value_for, context, suggestions);
  for (const std::string_view word : next.words) {
    if (!is_listed(word, kSignsNotOffered)) suggestions.offer(word, Suggestion::Kind::kWord);
  }
  return {std::string(typed), suggestions.take()};
} catch (const InputError&) {  // Reading the whole line will say what is wrong with it.
  return {};
}

}  // namespace ration
