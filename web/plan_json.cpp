#include "plan_json.hpp"

#include "render/answer.hpp"
#include "render/wording.hpp"
#include "service/follow_ups.hpp"

namespace ration::web {
namespace {

// Of the changes between two plans. The table shows them all.
constexpr std::size_t kChangesNamed = 12;

void write_stop(JsonWriter& json, const Summary& summary) {
  json["status"].string(to_string(summary.status));
  json["stoppedBy"].string(to_string(summary.stopped_by));
}

void write_outcome(JsonWriter& json, const RulesResult& result, const Sheet& sheet) {
  write_stop(json, result);
  write_amount(json["objective"], result.objective, sheet.labels.value_places);
  json["conflict"].strings(wording_of(result.conflict, sheet, kPage));
}

void write_step(JsonWriter& json, std::size_t row, Amount count, const Sheet& sheet) {
  json["mark"].amount(static_cast<Amount>(sheet.table->mark_of(row)));
  write_amount(json["count"], count, 0);
}

void write_steps(JsonWriter& json, const RulesResult& result, const Sheet& sheet) {
  if (sheet.labels.slots.empty()) {
    return json.objects(
        result.plan, [&](const Choice& step) { write_step(json, step.index, step.count, sheet); });
  }
  json.objects(result.placements, [&](const Placement& step) {
    write_step(json, step.index, step.count, sheet);
    json["slot"].string(sheet.labels.slots[step.slot]);
  });
}

void write_use(JsonWriter& json, const RuleUse& use, const PackAnswer& answer) {
  json["rule"].string(wording_of(use, answer.sheet, kPage));
  json["tightest"].amount(static_cast<Amount>(use.tightest));
  json["amounts"].objects(use.amounts, [&](const RuleUse::Amounts& own) {
    json["value"].string(own.per_value);
    for (const auto& [key, amount] :
         {std::pair("used", own.used), {"min", own.min}, {"max", own.max}})
      amount ? json[key].string(to_shortest(*amount)) : json[key].raw("null");
  });
  if (use.without) json["without"].string(best_without(*use.without, answer));
}

void write_changes(JsonWriter& json, std::span<const Change> changes, const Labels& labels) {
  const auto named = changes.first(std::min(changes.size(), kChangesNamed));
  json["changes"].objects(named, [&](const Change& change) {
    json["name"].string(labels.name(change.index));
    json["isGain"].flag(change.after > change.before);
    write_amount(json["copies"], std::abs(change.after - change.before), 0);
  });
  json["moreChanges"].amount(static_cast<Amount>(changes.size() - named.size()));
}

}  // namespace

void write_amount(JsonWriter& json, std::optional<Amount> amount, int places) {
  amount ? json.string(to_fixed({*amount, places})) : json.raw("null");
}

void write_plan(JsonWriter& json, const PackAnswer& answer) {
  const auto& [sheet, result] = std::tie(answer.sheet, answer.result);
  write_outcome(json, result, sheet);
  json["goal"].string(sheet.labels.goal);
  write_amount(json["bound"], result.bound, sheet.labels.value_places);
  write_steps(json["steps"], result, sheet);
  json["uses"].objects(answer.uses, [&](const RuleUse& use) { write_use(json, use, answer); });
  if (!answer.sensitivity) return;
  json["ties"].string(answer.has_tie()
                          ? verdict_on_ties(answer)
                          : "It was stopped before it could tell whether another plan is as good.");
}

void write_others(JsonWriter& json, const PackAnswer& others, const std::vector<Choice>& shown) {
  const Labels& labels = others.sheet.labels;
  write_stop(json, others.result);
  json["plans"].objects(others.result.plans, [&](const Selection& selection) {
    write_amount(json["objective"], selection.objective, labels.value_places);
    write_changes(json, changes_between(shown, selection.plan), labels);
  });
}

void write_what_if(JsonWriter& json, const WhatIf& what_if, const Sheet& sheet) {
  write_outcome(json, what_if.result, sheet);
  json["isChosen"].flag(what_if.is_chosen);
  write_amount(json["loss"], what_if.loss, sheet.labels.value_places);
  write_changes(json, what_if.changes, sheet.labels);
}

void write_curve(JsonWriter& json, const Frontier& curve) {
  write_stop(json, curve.result);
  json["budget"].string(curve.budget->column);
  json["isSampled"].flag(curve.is_sampled);
  json["points"].objects(curve.points, [&](const auto& point) {
    write_amount(json["budget"], point.first, curve.limit.places);
    write_amount(json["value"], point.second, curve.worth.places);
  });
}

}  // namespace ration::web
