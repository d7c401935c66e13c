#include "sheet/decision_reader.hpp"

namespace ration {
namespace {

bool is_summed(Measure::Kind kind) {
  return kind == Measure::Kind::kSum || kind == Measure::Kind::kAverage;
}

/// In a file with decimal commas, 5.000 is five thousand.
void note_doubtful_points(const RuleText& source, Notes& notes) {
  for (const Token& token : source.tokens()) {
    const auto number = token.kind == Token::Kind::kWord ? source.number_in(token) : std::nullopt;
    const Reading as_cell = read_decimal(token.text, DecimalMark::kComma);
    if (!number || !as_cell.is_number() || as_cell.number == *number) continue;
    notes.push_back({Mention{source.option}, ": " + token.text + " is " + to_shortest(*number) +
                                                 "; write " + to_shortest(as_cell.number) +
                                                 " if that is meant"});
  }
}

}  // namespace

DecisionReader::DecisionReader(const Decision& decision, const Table& table,
                               RuleVocabulary& vocabulary,
                               std::optional<std::size_t> eligible_column, Sheet& sheet,
                               Notes& notes)
    : decision_(decision),
      table_(table),
      vocabulary_(vocabulary),
      sheet_(sheet),
      notes_(notes),
      scopes_(decision, table, vocabulary, sheet.mark) {
  Labels& labels = sheet.labels;
  const auto classes_of = [&](const Token& column, const RuleText& source) {
    return scopes_.classes(vocabulary.column(column, source), parts_.attributes, labels, notes);
  };
  for (const WrittenRule& written : decision.rules) {
    BoundRule& rule = rules_.emplace_back(
        BoundRule{&written, {.where = scopes_.subset(written.where, written.source)}, {}});
    if (written.per) rule.requirement.per = classes_of(*written.per, written.source);
    for (const WrittenTerm& term : written.left) rule.terms.push_back(bind(term, true, rule));
    for (const WrittenTerm& term : written.right) rule.terms.push_back(bind(term, false, rule));
  }
  if (sheet.mark == DecimalMark::kComma) {
    for (const WrittenRule& rule : decision.rules) note_doubtful_points(rule.source, notes);
    for (const WrittenFilter& filter : decision.filters) note_doubtful_points(filter.source, notes);
  }
  scopes_.note_near_twins(notes);
  if (eligible_column) {
    eligible_ = scopes_.eligible(*eligible_column, notes);
    labels.eligible = table.titles[*eligible_column].text;
  }
  labels.slots = decision.slots;
  labels.usual_max = decision.copies;
  if (!decision.goal) return;
  const auto& [source, sum] = *decision.goal;
  labels.goal = "count";
  if (sum.kind == Measure::Kind::kDistinct) {
    parts_.goal.measure = {sum.kind, classes_of(sum.column, source)};
    labels.goal = "distinct " + labels.attributes[parts_.goal.measure->attribute].column;
  } else if (sum.kind == Measure::Kind::kSum) {
    const std::size_t column = vocabulary.column(sum.column, source);
    labels.goal = column == RuleVocabulary::kSlot ? "slot" : table.titles[column].text;
    if (column == RuleVocabulary::kSlot) parts_.goal.measure = {sum.kind};
  }
}

BoundTerm DecisionReader::bind(const WrittenTerm& term, bool is_on_left, const BoundRule& rule) {
  BoundTerm bound{&term, is_on_left};
  if (!term.sum) return bound;
  const RuleText& source = rule.written->source;
  const auto& [kind, column, is_total, where, span] = *term.sum;
  bound.summand = {{kind}, 1, scopes_.subset(where, source), is_total};
  if (kind != Measure::Kind::kCount) bound.column = vocabulary_.column(column, source);
  if (is_summed(kind)) look_at(bound.column, bound.summand, rule.requirement);
  if (kind == Measure::Kind::kDistinct)
    bound.summand.measure.attribute =
        scopes_.classes(bound.column, parts_.attributes, sheet_.labels, notes_);
  return bound;
}

// A column of saves may well be empty for all but the goalkeepers.
void DecisionReader::look_at(std::size_t column, const Summand& summand,
                             const Requirement& requirement) {
  const auto [known, is_first] = rows_looked_at_.try_emplace(column);
  std::vector<bool>& rows = known->second;
  const std::vector<bool> all;
  const std::vector<bool>& outer = summand.is_total ? all : requirement.where.items;
  const std::vector<bool>& inner = summand.where.items;
  const Attribute* per =
      requirement.per && !summand.is_total ? &parts_.attributes[*requirement.per] : nullptr;
  if (per != nullptr && per->is_of_slots) per = nullptr;
  if (column == RuleVocabulary::kSlot || (outer.empty() && inner.empty() && per == nullptr))
    return rows.clear();
  if (is_first) rows.resize(kept_rows().size());
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if ((outer.empty() || outer[row]) && (inner.empty() || inner[row]) &&
        (per == nullptr || per->cells[row] != kNoValue))
      rows[row] = true;
  }
}

SummedColumn& DecisionReader::summed(std::size_t column) {
  if (const auto known = summed_.find(column); known != summed_.end()) return known->second;
  const bool is_of_slots = column == RuleVocabulary::kSlot;
  const Table& table = is_of_slots ? scopes_.slots() : table_;
  const std::size_t index = is_of_slots ? 0 : column;
  const std::vector<bool>& rows = rows_looked_at_[column];
  const NumberColumn read{
      index, table.titles[index].text, {}, rows.empty() ? nullptr : &rows, true};
  Numbers numbers(table, read, is_of_slots ? DecimalMark::kPoint : sheet_.mark, notes_, true);
  note_noise(table, read, numbers, notes_);
  const bool is_whole = std::find(rows.begin(), rows.end(), false) == rows.end();
  SummedColumn own{table.titles[index].text, std::move(numbers), is_of_slots, is_whole};
  return summed_.emplace(column, std::move(own)).first->second;
}

void DecisionReader::measure_total(SummedColumn& column, const ItemAmounts& amounts) const {
  if (column.greatest_total > 0) return;
  const Decimals& cells = column.numbers.decimals();
  for (std::size_t row = 0; row < cells.size(); ++row) {
    const Amount copies =
        column.is_of_slots ? static_cast<Amount>(table_.rows()) : amounts.likely_copies(row);
    column.greatest_total += std::abs(approximate(cells[row].number)) * static_cast<double>(copies);
  }
}

bool DecisionReader::is_a_budget(const BoundRule& rule) {
  const WrittenRule& written = *rule.written;
  if (rule.terms.size() != 2 || written.relation != Comparison::kAtMost || written.per ||
      !written.where.empty())
    return false;
  const WrittenTerm& cost = written.left.front();
  const WrittenTerm& limit = written.right.front();
  const SummedColumn* column = rule.terms.front().summed;
  if (column == nullptr || column->is_of_slots || cost.sum->kind != Measure::Kind::kSum ||
      !cost.sum->where.empty() || cost.least != Decimal{1} || limit.sum || limit.least.digits < 0 ||
      limit.least.digits > kUnlimited / column->numbers.unit().parts)
    return false;
  return !column->numbers.decimals().has_negative();
}

void DecisionReader::read_amounts(ItemAmounts& amounts) {
  Labels& labels = sheet_.labels;
  RuleAmounts scaler(parts_.attributes, labels, notes_);
  for (BoundRule& rule : rules_) {
    const WrittenRule& written = *rule.written;
    for (BoundTerm& term : rule.terms) {
      if (is_summed(term.summand.measure.kind)) term.summed = &summed(term.column);
    }
    scaler.note_units(written, rule.terms);
    if (is_a_budget(rule)) {
      const BoundTerm& cost = rule.terms.front();
      labels.rules.push_back({written.text, {Rule::Kind::kBudget, labels.budgets.size()}});
      Decimal budget = written.right.front().least;
      budget.digits *= cost.summed->numbers.unit().parts;
      amounts.add_costs({cost.column, cost.summed->title}, cost.summed->numbers,
                        without_trailing_zeros(budget), "");
      labels.budgets.back().rule = written.text;
      continue;
    }
    for (const BoundTerm& term : rule.terms) {
      if (term.summed != nullptr) measure_total(*term.summed, amounts);
    }
    const int places = scaler.fill(written, rule.terms, rule.requirement);
    labels.rules.push_back(
        {written.text, {Rule::Kind::kRequirement, parts_.requirements.size()}, places});
    parts_.requirements.push_back(std::move(rule.requirement));
  }
  if (std::optional<Measure>& goal = parts_.goal.measure;
      goal && goal->kind == Measure::Kind::kSum) {
    SummedColumn& slots = summed(RuleVocabulary::kSlot);
    labels.value_places = slots.numbers.decimals().finest();
    goal->attribute = scaler.attribute_for(slots, labels.value_places, Rounding::kNearest);
  }
}

bool DecisionReader::goes_beyond_budgets() const {
  return !parts_.requirements.empty() || parts_.goal.measure || decision_.minimizes ||
         !decision_.slots.empty() || decision_.takes_all;
}

void DecisionReader::add_to(RulesProblem& problem) {
  problem.attributes = std::move(parts_.attributes);
  problem.requirements = std::move(parts_.requirements);
  problem.goal = {decision_.minimizes, parts_.goal.measure};
  problem.slots = decision_.slots.size();
  problem.takes_all = decision_.takes_all;
  problem.usual_max = decision_.copies;
  for (std::size_t row = 0; row < eligible_.size(); ++row)
    problem.items[row].eligible = std::move(eligible_[row]);
}

}  // namespace ration
