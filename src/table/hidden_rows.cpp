#include "table/hidden_rows.hpp"

#include "text/format.hpp"

namespace ration {

void settle_hidden_rows(Table& table, bool skips, Notes& notes) {
  if (!table.display || table.display->hidden_rows.empty()) return;
  std::vector<std::size_t> hidden;
  for (std::size_t row = 0; row < table.rows(); ++row) {
    if (table.is_hidden(row)) hidden.push_back(row);
  }
  if (hidden.empty()) return;
  const bool is_one = hidden.size() == 1;
  const std::string rows =
      formatted("{} hidden {} {}) of {}", hidden.size(), is_one ? "row (row" : "rows (from row",
                table.place(hidden.front(), 0).line, table.name);
  if (skips) {
    notes.push_back({rows, is_one ? " was left out" : " were left out"});
    table.drop_rows(hidden);
  } else {
    notes.push_back({rows, is_one ? " counts; " : " count; ", Mention{"skip_hidden"},
                     is_one ? " leaves it out" : " leaves them out"});
  }
}

}  // namespace ration
