#include "learn/explain/narrator.hpp"

namespace ration::explain {

Bullets Narrator::bullets(std::initializer_list<std::string_view> keys) const {
  Bullets list;
  for (const std::string_view key : keys) list.items.push_back(say(key));
  return list;
}

std::string Narrator::fate(Fate fate) const { return say("fate." + std::string(fate_kind(fate))); }

void Narrator::add_proof(Document& document, std::initializer_list<std::string_view> keys) const {
  append(document, {Heading{say("heading.proof"), 3}, bullets(keys)});
}

void Narrator::add_code(Document& document, const Listing& listing) const {
  append(document, {Heading{say("heading.code"), 3},
                    Paragraph{say(listing.is_runnable ? "code.runnable" : "code.outline")},
                    Verbatim{listing.text()}});
}

void Narrator::add_start(Document& document, TextTable table, std::uint64_t total) const {
  const std::uint64_t left_out = total - table.rows.size();
  if (!table.rows.empty()) document.emplace_back(std::move(table));
  if (left_out > 0) document.emplace_back(Paragraph{say("left-out.rows", {{"count", left_out}})});
}

void Narrator::add_folded(Document& document, TextTable table, std::size_t most) const {
  const std::size_t total = table.rows.size();
  if (total <= at_most(most)) return add_start(document, std::move(table), total);
  const auto kept = static_cast<std::ptrdiff_t>(most / 2);
  const auto gap = table.rows.erase(table.rows.begin() + kept, table.rows.end() - kept);
  table.rows.emplace(gap, table.columns.size(), "...");
  add_start(document, std::move(table), total + 1);
}

std::string_view fate_kind(Fate fate) {
  switch (fate) {
    case Fate::kKept: return "kept";
    case Fate::kDominated: return "beaten";
    case Fate::kPruned: return "hopeless";
    case Fate::kOverBudget: break;
  }
  return "over";
}

}  // namespace ration::explain
