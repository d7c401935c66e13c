#include "sheet/rule_amounts.hpp"

#include "core/exact.hpp"
#include "text/format.hpp"

namespace ration {
namespace {

// A column is never rounded to fewer decimals than this for the sake of a rule.
constexpr int kCoarsestPlaces = 6;

struct RuleScale {
  int finest;  ///< Of any column.
  int places = 0;
  Amount parts = 1;  ///< Of a time's unit.

  RuleScale(std::span<const BoundTerm> terms, int finest_places) : finest(finest_places) {
    for (const BoundTerm& term : terms) {
      const int own = std::max(term.written->least.places, term.written->greatest.places);
      places = std::max(places, own + places_of(term));
      parts = std::max(parts, parts_of(term));
    }
  }

  [[nodiscard]] int places_of(const BoundTerm& term) const {
    return term.summed != nullptr ? std::min(term.summed->numbers.decimals().finest(), finest) : 0;
  }
  static Amount parts_of(const BoundTerm& term) {
    return term.summed != nullptr ? term.summed->numbers.unit().parts : 1;
  }

  /// What a term's cells are multiplied by; for a number, itself. Nothing past the limit.
  [[nodiscard]] std::optional<Amount> factor(const BoundTerm& term, Decimal written) const {
    const auto digits =
        places > kMaxPlaces ? std::nullopt : scaled(written, places - places_of(term));
    const Wide own = Wide{digits.value_or(kPastLimit)} * (parts / parts_of(term));
    return magnitude_of(own) > kMaxTotal ? std::nullopt : std::optional(static_cast<Amount>(own));
  }

  [[nodiscard]] bool has_room_for(std::span<const BoundTerm> terms) const {
    double total = 0;
    for (const BoundTerm& term : terms) {
      const double times = std::max(std::abs(approximate(term.written->least)),
                                    std::abs(approximate(term.written->greatest)));
      total += times * (term.summed != nullptr ? term.summed->greatest_total : 1);
    }
    return places <= kMaxPlaces &&
           total * static_cast<double>(parts) / approximate({1, places}) < 0x1p61;
  }
};

RuleScale scale_for(std::span<const BoundTerm> terms) {
  int finest = kMaxPlaces;
  while (finest > kCoarsestPlaces && !RuleScale(terms, finest).has_room_for(terms)) --finest;
  return {terms, finest};
}

/// So that a plan of the rounded amounts also keeps the rule as it is written.
Rounding safe_rounding(const WrittenRule& rule, const BoundTerm& term) {
  if (rule.relation == Comparison::kEqual) return Rounding::kNearest;
  const bool adds = (term.written->least.digits > 0) == term.is_on_left;
  return adds == (rule.relation == Comparison::kAtMost) ? Rounding::kUp : Rounding::kDown;
}

bool fits_times(const std::vector<Amount>& cells, Amount factor) {
  return std::all_of(cells.begin(), cells.end(),
                     [&](Wide cell) { return magnitude_of(cell) * std::abs(factor) <= kMaxTotal; });
}

}  // namespace

std::size_t RuleAmounts::attribute_for(SummedColumn& column, int places, Rounding rounding) {
  const Decimals& decimals = column.numbers.decimals();
  if (decimals.is_exact() && places == decimals.finest()) rounding = Rounding::kNearest;
  const auto [known, is_new] =
      column.attributes.try_emplace({places, rounding}, attributes_.size());
  if (!is_new) return known->second;
  ScaledColumn read = decimals.at(places, rounding);
  read.amounts.resize(decimals.size(), kPastLimit);  // Those from the first that overflows.
  if (read.rounded) {
    labels_.rounded.push_back({column.title, places, rounding});
    notes_.push_back({labels_.rounded.back().note()});
  }
  attributes_.push_back({std::move(read.amounts), column.is_of_slots});
  const bool is_shown = column.is_whole && !column.is_of_slots && column.attributes.size() == 1;
  labels_.attributes.push_back({column.title, places, {}, is_shown});
  return known->second;
}

int RuleAmounts::fill(const WrittenRule& rule, std::span<const BoundTerm> terms,
                      Requirement& requirement) {
  const RuleScale scale = scale_for(terms);
  if (rule.relation != Comparison::kAtMost) requirement.min.emplace();
  if (rule.relation != Comparison::kAtLeast) requirement.max.emplace();
  for (const BoundTerm& term : terms) {
    const auto require = [&](bool fits) {
      if (fits) return;
      rule.source.refuse(term.written->span,
                         {formatted("this passes the limit of 2^62 when written with the rule's {} "
                                    "decimals; round its numbers",
                                    scale.places)});
    };
    const auto summand_times = [&](Decimal written) {
      const std::optional<Amount> factor = scale.factor(term, written);
      require(factor.has_value());
      Summand summand = term.summand;
      summand.factor = factor.value();
      if (term.summed == nullptr) return summand;
      summand.measure.attribute =
          attribute_for(*term.summed, scale.places_of(term), safe_rounding(rule, term));
      require(fits_times(attributes_[summand.measure.attribute].cells, summand.factor));
      return summand;
    };
    const auto add_to = [&](std::optional<Threshold>& limit, Decimal written) {
      if (!limit) return;
      const Summand summand = summand_times(written);
      if (term.written->sum) return limit->summands.push_back(summand);
      require(!__builtin_add_overflow(
          limit->constant, term.is_on_left ? -summand.factor : summand.factor, &limit->constant));
    };
    if (term.is_on_left && term.written->sum) {
      requirement.summands.push_back(summand_times(term.written->least));
    } else {
      add_to(requirement.min, term.written->least);
      add_to(requirement.max, term.written->greatest);
    }
  }
  return scale.places;
}

void RuleAmounts::note_units(const WrittenRule& rule, std::span<const BoundTerm> terms) {
  if (terms.size() != 2 || terms[1].written->sum) return;
  const WrittenTerm& limit = *terms[1].written;
  const std::string written = rule.source.at(limit.span);
  const SummedColumn* column = terms[0].summed;
  const bool is_in_percent = column != nullptr && column->numbers.unit().unit == unit::kPercent;
  const bool is_average = terms[0].summand.measure.kind == Measure::Kind::kAverage;
  const Message start{"in ", Quote{rule.text}, ", " + written};
  if (is_in_percent && !written.ends_with('%') && is_less({1, 0}, limit.greatest)) {
    notes_.push_back(
        start + Message{formatted(" is a hundred times {}%; its column is in percent", written)});
  } else if (!is_in_percent && !is_average && written.ends_with('%')) {
    notes_.push_back(start +
                     Message{formatted(" is the number {}; for a share, write {} of total {}",
                                       to_shortest(limit.greatest), written,
                                       rule.source.at(terms[0].written->span))});
  }
}

}  // namespace ration
