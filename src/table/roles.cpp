#include "table/roles.hpp"

#include <algorithm>

#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

constexpr std::size_t kIgnoredListed = 6;

/// Those that the user gave a role.
std::vector<std::size_t> stated_columns(const Table& table, const ReadingOptions& options) {
  std::vector<std::size_t> columns;
  for (const auto& [role, header] : options.headers) {
    if (header.empty()) continue;
    if (const auto column = find_column(table, {role, "", header})) columns.push_back(*column);
  }
  return columns;
}

Message listing(const std::vector<std::string>& titles) {
  Message list;
  for (std::size_t at = 0; at < std::min(titles.size(), kIgnoredListed); ++at) {
    list = list + Message{at == 0 ? "" : ", ", Quote{titles[at]}};
  }
  if (titles.size() <= kIgnoredListed) return list;
  return list + Message{formatted(" and {} more", titles.size() - kIgnoredListed)};
}

}  // namespace

const std::string* ReadingOptions::header_for(std::string_view role) const {
  for (const auto& [own, header] : headers) {
    if (own == role) return &header;
  }
  return nullptr;
}

ColumnWish ReadingOptions::as_given(ColumnWish wish) const {
  const std::string* header = header_for(wish.role);
  if (header == nullptr || !(wish.named.empty() || folded(wish.named) == wish.role)) return wish;
  if (header->empty()) {
    refuse_option("columns", {formatted("a {} column is needed; name one", wish.role)});
  }
  wish.named = *header;
  wish.option = {"columns", "ROLE=HEADER"};
  return wish;
}

std::size_t Roles::require(const ColumnWish& wish) {
  const auto unclaimed = wish.named.empty() && !options_.headers.empty()
                             ? find_column(table_, wish, stated_columns(table_, options_), true)
                             : find_column(table_, wish);
  const std::size_t column = unclaimed.value();
  assign(wish.role, column, wish.named.empty() && table_.titles[column].plain != wish.role);
  return column;
}

std::optional<std::size_t> Roles::find(const ColumnWish& usual) {
  if (const std::string* header = options_.header_for(usual.role)) {
    if (header->empty()) return std::nullopt;
    const ColumnWish wish = options_.as_given(usual);
    require_column(table_, wish);
    return require(wish);
  }
  std::vector<std::size_t> taken = stated_columns(table_, options_);
  for (const Assignment& own : assigned_) taken.push_back(own.column);
  const auto column = find_column(table_, usual, taken);
  if (column) assign(usual.role, *column, table_.titles[*column].plain != usual.role);
  return column;
}

void Roles::assign(std::string_view role, std::size_t column, bool is_guessed) {
  assigned_.push_back({role, column, is_guessed});
}

std::optional<std::size_t> Roles::column_of(std::string_view role) const {
  for (const Assignment& own : assigned_) {
    if (own.role == role) return own.column;
  }
  return std::nullopt;
}

bool Roles::is_used(std::size_t column) const {
  return used_.contains(column) ||
         std::any_of(assigned_.begin(), assigned_.end(),
                     [&](const Assignment& own) { return own.column == column; });
}

Understanding Roles::report(Notes& notes, std::string_view whose) const {
  Understanding found;
  if (table_.has_settled_roles()) return found;
  std::vector<Assignment> in_order = assigned_;
  std::stable_partition(in_order.begin(), in_order.end(),
                        [](const Assignment& own) { return own.role == "name"; });
  Message note;
  std::size_t costs = 0;
  for (const auto& [role, column, is_guessed] : in_order) {
    const std::string& title = table_.titles[column].text;
    const bool is_further = role == "cost" && ++costs > 1;
    found.columns.emplace_back(is_further ? formatted("cost_{}", costs) : role, title);
    if (!is_guessed) continue;
    note = note + Message{note.empty() ? "using " : ", "} +
           (title.empty() ? Message{"the first column"} : Message{Quote{title}}) +
           Message{formatted(" as the {}", role)};
  }
  for (std::size_t column = 0; column < table_.titles.size(); ++column) {
    const std::string& title = table_.titles[column].text;
    if (!title.empty() && !is_used(column)) found.ignored.push_back(title);
    if (table_.display && table_.display->doubts.contains(column) && is_used(column))
      notes.push_back({"in ", Quote{title}, ", " + table_.display->doubts.at(column)});
  }
  if (!found.ignored.empty())
    note = note + Message{note.empty() ? "not used: " : "; not used: "} + listing(found.ignored);
  if (!note.empty()) notes.push_back(Message{std::string(whose)} + note);
  return found;
}

}  // namespace ration
