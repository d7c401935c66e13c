#include "sheet/rule_scopes.hpp"

#include <numeric>
#include <unordered_map>

#include "text/format.hpp"

namespace ration {
namespace {

constexpr std::size_t kSlot = RuleVocabulary::kSlot;

std::vector<std::size_t> rows_up_to(std::size_t count) {
  std::vector<std::size_t> rows(count);
  std::iota(rows.begin(), rows.end(), 0);
  return rows;
}

/// For an entry that counts as `value`. Returns whether that may not be meant.
bool note_doubt(const ColumnValues::Entry& entry, const std::string& value,
                const std::string& column, Notes& notes) {
  std::string room;
  std::string other_room;
  if (entry.cell.is_gap_word() || entry.text == "-") {
    notes.push_back({Quote{entry.text}, " counts as a value of ", Quote{column},
                     "; empty its cells if it stands for none"});
  } else if (entry.number.is_number() && !entry.cell.truth() &&
             as_whole_number(entry.text, room) != as_whole_number(value, other_room)) {
    notes.push_back({"in ", Quote{column}, ", ", Quote{entry.text}, " and ", Quote{value},
                     " are one number, and so one value"});
  } else {
    return false;
  }
  return true;
}

}  // namespace

RuleScopes::RuleScopes(const Decision& decision, const Table& table, RuleVocabulary& vocabulary,
                       DecimalMark mark)
    : decision_(decision),
      table_(table),
      vocabulary_(vocabulary),
      mark_(mark),
      slots_("", Origin::kFrame),
      kept_(rows_up_to(table.rows())),
      all_slots_(rows_up_to(decision.slots.size())) {
  slots_.add_column(Title::of("slot"), decision.slots.size());
  for (const std::size_t slot : all_slots_)
    slots_.put(slot, 0, {DataType::kText, decision.slots[slot]});
  std::vector<Trial> trials;
  for (const auto& [source, condition] : decision.filters) {
    for (const WrittenTest& test : condition) {
      if (vocabulary.column(test.column, source) == kSlot)
        source.refuse(test.column.span,
                      {"a row has no slot until it is chosen; test that in a rule"});
      trials.push_back({test, source});
    }
  }
  if (const std::vector<bool> passes = mask(trials, kept_); !passes.empty())
    std::erase_if(kept_, [&](std::size_t row) { return !passes[row]; });
  if (std::uint64_t{kept_.size()} * all_slots_.size() > kMostPlaces)
    refuse_option("into", {"the rows times the slots pass the limit of 2^24"});
}

const ColumnValues& RuleScopes::values_of(std::size_t column) {
  if (column == kSlot)
    return values_.try_emplace(column, slots_, 0, DecimalMark::kPoint).first->second;
  return values_.try_emplace(column, table_, column, mark_).first->second;
}

std::vector<bool> RuleScopes::mask(std::span<const Trial> trials,
                                   const std::vector<std::size_t>& rows) {
  std::vector<std::pair<const ColumnValues*, std::vector<TestOutcome>>> judged;
  for (const auto& [test, source] : trials) {
    const ColumnValues& values = values_of(vocabulary_.column(test.column, source));
    judged.emplace_back(&values, values.judge(test, source));
  }
  std::vector<bool> passes(trials.empty() ? 0 : rows.size());
  for (std::size_t at = 0; at < passes.size(); ++at) {
    const auto first_with = [&](TestOutcome outcome) -> std::size_t {
      const auto has_it = [&](const auto& own) {
        return own.second[own.first->entry_of(rows[at])] == outcome;
      };
      return std::find_if(judged.begin(), judged.end(), has_it) - judged.begin();
    };
    // A cell that cannot be read matters only in a row that no other test rules out.
    if (first_with(TestOutcome::kFails) < judged.size()) continue;
    if (const std::size_t unread = first_with(TestOutcome::kUnreadable); unread < judged.size())
      judged[unread].first->refuse(rows[at], trials[unread].test);
    passes[at] = true;
  }
  return passes;
}

Subset RuleScopes::subset(const WrittenCondition& condition, const RuleText& source) {
  std::vector<Trial> of_rows;
  std::vector<Trial> of_slots;
  for (const WrittenTest& test : condition)
    (vocabulary_.column(test.column, source) == kSlot ? of_slots : of_rows)
        .push_back({test, source});
  return {mask(of_rows, kept_), mask(of_slots, all_slots_)};
}

std::size_t RuleScopes::classes(std::size_t column, std::vector<Attribute>& attributes,
                                Labels& labels, Notes& notes) {
  const auto [known, is_new] = attributes_.try_emplace(column, attributes.size());
  if (!is_new) return known->second;
  const ColumnValues& values = values_of(column);
  Attribute& attribute = attributes.emplace_back(Attribute{{}, column == kSlot});
  AttributeLabel& label = labels.attributes.emplace_back();
  label.column = column == kSlot ? "slot" : table_.titles[column].text;
  std::unordered_map<std::string_view, Amount> by_key;
  bool is_noted = false;
  std::vector<Amount> by_entry(values.entries().size(), kNoValue);
  for (const std::size_t row : column == kSlot ? all_slots_ : kept_) {
    const std::size_t at = values.entry_of(row);
    const ColumnValues::Entry& entry = values.entries()[at];
    if (!entry.cell.empty() && by_entry[at] == kNoValue) {
      if (table_.is_sheet_error(entry.cell)) table_.refuse(row, column, label.column, {});
      const auto [found, is_first] =
          by_key.try_emplace(entry.key, static_cast<Amount>(by_key.size()));
      by_entry[at] = found->second;
      if (is_first) label.values.push_back(entry.text);
      if (column != kSlot && !is_noted)
        is_noted = note_doubt(entry, label.values[static_cast<std::size_t>(found->second)],
                              label.column, notes);
    }
    attribute.cells.push_back(by_entry[at]);
  }
  return known->second;
}

std::vector<std::vector<bool>> RuleScopes::eligible(std::size_t column, Notes& notes) {
  const ColumnValues& values = values_of(column);
  const Quote title{table_.titles[column].text};
  std::unordered_map<std::string, std::size_t> slot_of;
  for (const std::size_t slot : all_slots_) slot_of[value_key(decision_.slots[slot])] = slot;
  std::vector<std::vector<std::size_t>> by_entry;
  std::vector<bool> is_listed(all_slots_.size());
  for (const ColumnValues::Entry& entry : values.entries()) {
    std::vector<std::string_view> names = listed_in(entry.cell);
    names.emplace_back(entry.text);
    by_entry.emplace_back();
    for (const std::string_view name : names) {
      const auto slot = slot_of.find(value_key(name));
      if (slot != slot_of.end()) is_listed[by_entry.back().emplace_back(slot->second)] = true;
    }
  }
  for (const std::size_t slot : all_slots_) {
    const std::string& name = decision_.slots[slot];
    if (is_listed[slot]) continue;
    refuse_option("into", Message{"no row lists the slot ", Quote{name}, " in ", title} +
                              values.suggestion_for(name, true));
  }
  std::vector<std::vector<bool>> masks;
  std::size_t homeless = 0;
  for (const std::size_t row : kept_) {
    const std::size_t at = values.entry_of(row);
    if (table_.is_sheet_error(values.entries()[at].cell))
      table_.refuse(row, column, title.text, {});
    masks.emplace_back(all_slots_.size());
    for (const std::size_t slot : by_entry[at]) masks.back()[slot] = true;
    homeless += by_entry[at].empty() ? 1 : 0;
  }
  if (homeless > 0) {
    notes.push_back({formatted("{} {} none of the slots in ", homeless,
                               homeless == 1 ? "row lists" : "rows list"),
                     title, ", and so cannot be chosen"});
  }
  return masks;
}

}  // namespace ration
