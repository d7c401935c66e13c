#include "sheet/rule_vocabulary.hpp"

#include <set>

#include "text/unicode.hpp"

namespace ration {
namespace {

// More would not find the header any better, and each is tried on a hundred rows.
constexpr std::size_t kMostWishes = 12;

std::optional<ColumnWish> usual_wish_for(std::string_view role) {
  if (role == "name") return ColumnWish{"name", "item job project 이름 항목 "};
  if (role == "value") return usual_value_wish();
  return role == "cost" ? std::optional(usual_cost_wish()) : std::nullopt;
}

/// What else a word that is no column may have been meant as.
Message other_meaning(const Token& name) {
  const std::string word = folded(name.text);
  if (word == "slot") return {"; ", Mention{"into"}, " makes slots"};
  if (word.starts_with("average ") || word.starts_with("total ") ||
      word.find(" where ") != std::string::npos)
    return {"; a goal is a column, count, or distinct and a column"};
  if (name.kind == Token::Kind::kQuoted) return {};
  const bool has_digit = word.find_first_of("0123456789") != std::string::npos;
  if (has_digit && (read_quantity(word, DecimalMark::kPoint).reading.is_number() ||
                    std::isdigit(static_cast<unsigned char>(word[0])) != 0))
    return {"; write a number in digits alone, without a unit"};
  if (word.find('/') != std::string::npos)
    return {"; a rule cannot divide, so write a factor such as 0.5 * column"};
  if (word.find_first_of("+-") != std::string::npos) return {"; put spaces around a sign"};
  return {};
}

}  // namespace

ColumnWish usual_value_wish() {
  return {"value", "profit score benefit points 가치 점수 ", "", {"value", "COLUMN"}};
}

ColumnWish usual_cost_wish() {
  return {"cost", "weight price time 비용 무게 가격 시간 ", "", {"budget", "COLUMN=AMOUNT"}};
}

void add_wishes(const Decision& decision, const ReadingOptions& reading,
                std::vector<ColumnWish>& wishes) {
  std::set<std::string> seen;
  const auto add = [&](const std::string& name) {
    const std::string plain = folded(name);
    if (name.empty() || seen.size() == kMostWishes ||
        (plain == "slot" && !decision.slots.empty()) || !seen.insert(plain).second)
      return;
    ColumnWish& wish =
        wishes.emplace_back(usual_wish_for(plain).value_or(ColumnWish{"", "", name}));
    const std::string* header = reading.header_for(plain);
    if (header != nullptr && !header->empty()) wish.named = *header;
    wish.is_required = false;
  };
  decision.for_each_sum([&](const RuleText&, const WrittenSum& sum) {
    if (sum.kind != Measure::Kind::kCount) add(sum.column.text);
  });
  decision.for_each_test([&](const RuleText&, const WrittenTest& test) { add(test.column.text); });
  for (const WrittenRule& rule : decision.rules) add(rule.per ? rule.per->text : "");
  add(decision.eligible);
  if (!wishes.empty() && wishes.front().is_required) return;
  for (const char* usual : {"name", "value", "cost"}) add(usual);
}

std::optional<std::size_t> RuleVocabulary::by_role(const std::string& role) {
  if (const auto column = roles_.column_of(role)) return column;
  const std::optional<ColumnWish> usual = usual_wish_for(role);
  const std::string* header = reading_.header_for(role);
  if (!usual || (header != nullptr && header->empty())) return std::nullopt;
  ColumnWish wish = reading_.as_given(*usual);
  if (wish.named.empty()) wish.option = {"columns", "ROLE=HEADER"};
  if (!wish.named.empty()) require_column(table_, wish);
  const auto column = find_column(table_, wish);
  if (column && role != "name") roles_.assign(usual->role, *column, wish.named.empty());
  return column || role != "value" ? column : roles_.column_of("goal");
}

std::size_t RuleVocabulary::column(const Token& name, const RuleText& source) {
  if (const auto found = known_.find(name.text); found != known_.end()) return found->second;
  const std::string plain = folded(trimmed(name.text));
  if (plain == "slot" && !decision_.slots.empty()) return kSlot;
  auto found = plain.empty() ? std::nullopt : find_column(table_, {"", "", name.text});
  if (!found && !plain.empty()) found = by_role(plain);
  if (!found) {
    Message advice = suggest_title(table_, name.text);
    if (advice.empty()) advice = other_meaning(name);
    if (advice.empty()) advice = {" among " + list_titles(table_)};
    source.refuse(name.span, Message{"there is no column ", Quote{name.text}} + advice);
  }
  roles_.mark_used(*found);
  return known_[name.text] = *found;
}

// `Total Cost <= 25` is a rule of the grammar, and may be one on the header "Total Cost".
void RuleVocabulary::vet_keyword(const WrittenSum& sum, const RuleText& source,
                                 Notes& notes) const {
  if (sum.span.begin >= sum.column.span.begin || sum.span.end == 0 ||
      sum.column.kind == Token::Kind::kQuoted)
    return;
  const std::string words = source.at(sum.span);
  if (!find_column(table_, {"", "", words})) return;
  const Message advice{"for the column ", Quote{words}, ", put double quotes around it"};
  if (!find_column(table_, {"", "", sum.column.text})) source.refuse(sum.span, advice);
  notes.push_back(Message{words + " speaks of the column ", Quote{sum.column.text}, "; "} + advice);
}

void RuleVocabulary::vet_keywords(Notes& notes) const {
  bool counts = false;
  decision_.for_each_sum([&](const RuleText& source, const WrittenSum& sum) {
    counts |= sum.kind == Measure::Kind::kCount;
    vet_keyword(sum, source, notes);
  });
  const auto is_count = [](const Title& title) { return title.plain == "count"; };
  if (counts && std::any_of(table_.titles.begin(), table_.titles.end(), is_count))
    notes.push_back(
        {R"(count counts the copies chosen; for the column, write "count" in double quotes)"});
}

std::optional<NumberColumn> RuleVocabulary::find_goal() {
  const std::optional<WrittenGoal>& goal = decision_.goal;
  if (!goal || goal->sum.kind != Measure::Kind::kSum) return std::nullopt;
  const std::size_t index = column(goal->sum.column, goal->source);
  if (index == kSlot) return std::nullopt;
  roles_.assign("goal", index, false);
  return NumberColumn{index, table_.titles[index].text, {}, nullptr, true};
}

void RuleVocabulary::add_if_of_table(std::size_t column, std::vector<NumberColumn>& columns) const {
  if (column != kSlot) columns.push_back({column, table_.titles[column].text});
}

std::vector<NumberColumn> RuleVocabulary::measured_by(Measure::Kind kind) {
  std::vector<NumberColumn> columns;
  decision_.for_each_sum([&](const RuleText& source, const WrittenSum& sum) {
    if (sum.kind == kind) add_if_of_table(column(sum.column, source), columns);
  });
  return columns;
}

std::vector<NumberColumn> RuleVocabulary::compared() {
  std::vector<NumberColumn> columns;
  decision_.for_each_test([&](const RuleText& source, const WrittenTest& test) {
    if (test.comparison != Comparison::kHas && source.number_in(test.values.front()))
      add_if_of_table(column(test.column, source), columns);
  });
  return columns;
}

void RuleVocabulary::find_the_rest() {
  decision_.for_each_sum([&](const RuleText& source, const WrittenSum& sum) {
    if (sum.kind != Measure::Kind::kCount) column(sum.column, source);
  });
  decision_.for_each_test(
      [&](const RuleText& source, const WrittenTest& test) { column(test.column, source); });
  for (const WrittenRule& rule : decision_.rules) {
    if (rule.per) column(*rule.per, rule.source);
  }
  if (!decision_.eligible.empty()) {
    const ColumnWish wish{"eligible", "", decision_.eligible, {"eligible", "COLUMN"}};
    require_column(table_, wish);
    roles_.require(wish);
  }
}

}  // namespace ration
