#include "sheet/column_values.hpp"

#include <algorithm>
#include <map>
#include <span>

#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

constexpr std::size_t kValuesListed = 6;
constexpr std::string_view kDateShape = "0000-00-00";
constexpr std::size_t kValuesCompared = 100'000;

/// No text has its first byte.
std::string number_key(Decimal number) { return '\xFE' + to_shortest(number); }

std::string key_for(std::string_view text, const Quantity& quantity) {
  const bool is_number =
      quantity.reading.outcome == Reading::Outcome::kNumber && quantity.unit != unit::kDash;
  return is_number ? number_key(quantity.reading.number)
                         .append(unit::is_currency(quantity.unit) ? quantity.unit : "")
                   : folded(trimmed(text));
}

/// Such dates, with or without a time behind them, sort as their text does.
bool begins_with_date(std::string_view text) {
  const auto fits = [](char shape, char own) {
    return shape == '-' ? own == '-' : own >= '0' && own <= '9';
  };
  return text.size() >= kDateShape.size() &&
         std::equal(kDateShape.begin(), kDateShape.end(), text.begin(), fits) &&
         text.substr(5, 2) <= "12" && text.substr(8, 2) <= "31";
}

/// `order` is negative if the cell is the lesser.
bool holds_for(Comparison comparison, int order) {
  switch (comparison) {
    case Comparison::kLess: return order < 0;
    case Comparison::kAtMost: return order <= 0;
    case Comparison::kGreater: return order > 0;
    default: return order >= 0;
  }
}

/// Nothing if they cannot be compared. `number` is absent for a date.
std::optional<int> order_of(const ColumnValues::Entry& entry, std::optional<Decimal> number,
                            std::string_view date) {
  if (!number) {
    if (!begins_with_date(entry.text)) return std::nullopt;
    return std::string_view(entry.text).substr(0, date.size()).compare(date);
  }
  if (!entry.number.is_number()) return std::nullopt;
  if (is_less(entry.number.number, *number)) return -1;
  const bool is_cut_short = entry.number.outcome == Reading::Outcome::kCutShort;
  return is_cut_short || is_less(*number, entry.number.number) ? 1 : 0;
}

}  // namespace

std::string value_key(std::string_view text, DecimalMark mark) {
  return key_for(text, read_quantity(trimmed(text), mark));
}

std::vector<std::string_view> listed_in(Cell cell) {
  const std::string_view separators =
      cell.type == DataType::kList ? std::string_view(&Cell::kEndOfEntry, 1) : "/;,|";
  std::vector<std::string_view> parts;
  for (std::string_view text = cell.empty() ? "" : cell.text; !text.empty();) {
    const std::string_view part = take_before(text.find_first_of(separators), text);
    if (!trimmed(part).empty()) parts.push_back(trimmed(part));
  }
  return parts;
}

ColumnValues::ColumnValues(const Table& table, std::size_t column, DecimalMark mark)
    : table_(table), column_(column), entry_of_row_(table.rows()) {
  NameIndex texts;
  for (std::size_t row = 0; row < table.rows(); ++row) {
    const Cell cell = table.cell(row, column);
    if (cell.empty()) continue;
    entry_of_row_[row] = texts.add(cell.text) + 1;
    if (entry_of_row_[row] < entries_.size()) continue;
    const Quantity quantity = table.quantity(row, column, mark);
    const std::string text = cell.content();
    entries_.push_back({text, cell, quantity.reading, key_for(text, quantity)});
  }
  const auto is_truth = [](const Entry& entry) { return entry.cell.truth().has_value(); };
  if (!std::all_of(entries_.begin() + 1, entries_.end(), is_truth)) return;
  for (Entry& entry : std::span(entries_).subspan(1))
    entry.number = {Reading::Outcome::kNumber, {entry.cell.truth() == true ? 1 : 0}};
}

std::vector<TestOutcome> ColumnValues::judge(const WrittenTest& test,
                                             const RuleText& source) const {
  const bool is_ordered =
      test.comparison >= Comparison::kLess && test.comparison != Comparison::kHas;
  std::vector<TestOutcome> outcomes = is_ordered ? compare(test, source) : match(test, source);
  for (std::size_t at = 0; at < entries_.size(); ++at) {
    if (table_.is_sheet_error(entries_[at].cell)) outcomes[at] = TestOutcome::kUnreadable;
  }
  return outcomes;
}

std::vector<std::string> ColumnValues::keys_of(const Entry& entry, bool among_lists) {
  std::vector<std::string> keys{entry.key};
  if (entry.number.outcome == Reading::Outcome::kNumber)
    keys = {folded(entry.text), number_key(entry.number.number)};
  if (begins_with_date(entry.text)) keys.push_back(entry.text.substr(0, kDateShape.size()));
  for (const std::string_view part : listed_in(among_lists ? entry.cell : Cell{})) {
    keys.push_back(value_key(part));
    keys.push_back(folded(part));
  }
  return keys;
}

std::vector<TestOutcome> ColumnValues::match(const WrittenTest& test,
                                             const RuleText& source) const {
  const bool among_lists = test.comparison == Comparison::kHas;
  std::map<std::string, std::vector<std::size_t>> entries_with;
  for (const Token& value : test.values) {
    entries_with[folded(trimmed(value.text))];
    if (const auto number = source.number_in(value)) entries_with[number_key(*number)];
  }
  for (std::size_t at = 0; at < entries_.size(); ++at) {
    for (const std::string& key : keys_of(entries_[at], among_lists)) {
      if (const auto found = entries_with.find(key); found != entries_with.end())
        found->second.push_back(at);
    }
  }
  const bool is_negated = test.comparison == Comparison::kUnequal;
  std::vector<TestOutcome> outcomes(entries_.size(),
                                    is_negated ? TestOutcome::kHolds : TestOutcome::kFails);
  for (const Token& value : test.values) {
    const std::vector<std::size_t>& as_text = entries_with[folded(trimmed(value.text))];
    const std::optional<Decimal> number = source.number_in(value);
    if (!number && as_text.empty()) refuse_value(value, among_lists, source);
    // In quotes, a code such as "007" means just that.
    const bool is_text = !number || (value.kind == Token::Kind::kQuoted && !as_text.empty());
    for (const std::size_t at : is_text ? as_text : entries_with[number_key(*number)])
      outcomes[at] = is_negated ? TestOutcome::kFails : TestOutcome::kHolds;
  }
  return outcomes;
}

std::vector<TestOutcome> ColumnValues::compare(const WrittenTest& test,
                                               const RuleText& source) const {
  const Token& value = test.values.front();
  const std::optional<Decimal> number = source.number_in(value);
  if (!number && !begins_with_date(value.text)) {
    source.refuse(value.span, {Quote{value.text},
                               " has no order; write a number without its unit, "
                               "or a date such as 2027-01-31"});
  }
  std::vector<TestOutcome> outcomes;
  for (const Entry& entry : entries_) {
    if (const auto order = order_of(entry, number, value.text)) {
      outcomes.push_back(holds_for(test.comparison, *order) ? TestOutcome::kHolds
                                                            : TestOutcome::kFails);
    } else {
      outcomes.push_back(entry.cell.empty() || entry.cell.is_gap_word() ? TestOutcome::kFails
                                                                        : TestOutcome::kUnreadable);
    }
  }
  return outcomes;
}

void ColumnValues::note_near_twins(Notes& notes) const {
  NameIndex bare_keys;
  std::vector<const Entry*> firsts;
  for (const Entry& entry : entries_) {
    if (entry.cell.empty() || entry.number.is_number()) continue;
    std::string bare = entry.key;
    std::erase(bare, ' ');
    while (bare.ends_with('.')) bare.pop_back();
    const std::uint32_t number = bare_keys.add(bare);
    if (number == firsts.size()) firsts.push_back(&entry);
    if (firsts[number]->key == entry.key) continue;
    return notes.push_back({"in ", Quote{table_.titles[column_].text}, ", ",
                            Quote{firsts[number]->text}, " and ", Quote{entry.text},
                            " count as two values; spell them alike if they are one"});
  }
}

void ColumnValues::refuse(std::size_t row, const WrittenTest& test) const {
  table_.refuse(
      row, column_, table_.titles[column_].text,
      {" cannot be compared with ", Quote{test.values.front().text, false},
       begins_with_date(test.values.front().text) ? "; write the column's dates as that is" : ""});
}

void ColumnValues::refuse_value(const Token& value, bool among_lists,
                                const RuleText& source) const {
  const std::string key = value_key(value.text);
  const auto lists_it = [&](const Entry& entry) {
    const std::vector<std::string_view> parts = listed_in(entry.cell);
    return std::any_of(parts.begin(), parts.end(),
                       [&](auto part) { return value_key(part) == key; });
  };
  Message advice = suggestion_for(value.text, among_lists);
  if (std::any_of(entries_.begin(), entries_.end(), lists_it))
    advice = {" by itself; to look into a list, use `has`"};
  if (value.text.starts_with('\'')) advice = {"; quotes are double here"};
  source.refuse(value.span, Message{"the column ", Quote{table_.titles[column_].text}, " has no ",
                                    Quote{value.text}} +
                                advice);
}

Message ColumnValues::suggestion_for(std::string_view typed, bool among_lists) const {
  NameIndex values;
  for (std::size_t at = 1; at < entries_.size() && values.size() < kValuesCompared; ++at) {
    if (!among_lists) values.add(entries_[at].text);
    for (const std::string_view part : listed_in(among_lists ? entries_[at].cell : Cell{}))
      values.add(part);
  }
  Message advice = values.suggestion_for(typed);
  if (!advice.empty() || values.size() == 0) return advice;
  for (std::size_t at = 0; at < std::min(values.size(), kValuesListed); ++at)
    advice = advice + Message{at == 0 ? "; it has " : ", ", Quote{std::string(values[at])}};
  return values.size() > kValuesListed ? advice + Message{" and more"} : advice;
}

}  // namespace ration
