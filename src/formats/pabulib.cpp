// Participatory budgets in Pabulib's format (Stolicki, Szufa and Talmon, 2020): the sections META,
// PROJECTS and VOTES, each a table with semicolons.
#include <array>
#include <map>

#include "formats/reader.hpp"
#include "number/decimal_mark.hpp"
#include "sheet/column_values.hpp"
#include "table/readers.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

/// A spreadsheet pads the line with separators.
bool is_heading(std::string_view line, std::string_view name) {
  line = line.substr(0, line.find(';'));
  return line.size() < 32 && folded(trimmed(line)) == name;
}

bool looks_like_pabulib(Source& source) {
  const std::string_view content = trimmed(source.text().content);
  const std::string_view first = content.substr(0, content.find('\n'));
  const std::string_view rest = trimmed(content.substr(first.size()));
  return is_heading(first, "meta") && is_heading(rest.substr(0, 32), "key");
}

/// The section as a file of its own, whose lines keep their numbers. Null if there is none.
std::shared_ptr<const Text> section(const Text& whole, std::string_view name) {
  std::shared_ptr<Text> own;
  std::size_t lines = 0;
  for (std::string_view rest = whole.content; !rest.empty();) {
    const std::string_view line = take_before(rest.find('\n'), rest);
    ++lines;
    if (own && (is_heading(line, "projects") || is_heading(line, "votes"))) break;
    if (own) own->content.append(line) += '\n';
    if (!own && is_heading(line, name))
      own = std::make_shared<Text>(Text{whole.name, "sep=;" + std::string(lines, '\n')});
  }
  return own;
}

/// Its cells are free text, with any quotes and semicolons, so it is not read as a table.
std::string budget_in(const Text& meta) {
  for (std::string_view rest = meta.content; !rest.empty();) {
    const std::string_view line = take_before(rest.find('\n'), rest);
    if (!is_heading(line, "budget") || line.find(';') == std::string::npos) continue;
    const std::string_view cells = line.substr(line.find(';') + 1);
    const std::string_view amount = trimmed(cells.substr(0, cells.find(';')));
    const BothReadings readings(amount);
    if (!readings.point.is_number() && !readings.comma.is_number())
      meta.fail(amount, "the budget " + in_quotes(amount) + " is not a number");
    return std::string(amount);
  }
  return "";
}

/// The format leaves the column of votes optional.
void count_votes(Table& projects, const std::shared_ptr<const Text>& ballots) {
  const std::array<ColumnWish, 1> vote{{{"vote"}}};
  const Table cast = read_csv(ballots, vote);
  const std::size_t choices = find_column(cast, vote[0]).value();
  std::map<std::string_view, Amount> votes;
  for (std::size_t row = 0; row < cast.rows(); ++row) {
    for (const std::string_view id : listed_in(cast.cell(row, choices))) ++votes[id];
  }
  require_column(projects, {"project_id"});
  const std::size_t ids = find_column(projects, {"project_id"}).value();
  std::vector<std::string> cells;
  for (std::size_t row = 0; row < projects.rows(); ++row)
    cells.push_back(std::to_string(votes[projects.cell(row, ids).text]));
  projects.append_numbers(Title::of("votes"), cells);
}

Content read_pabulib(Source& source) {
  const Text& text = source.text();
  const auto meta = section(text, "meta");
  const auto projects = section(text, "projects");
  if (!meta || !projects) text.fail(text.end(), "the file lacks the section META or PROJECTS");
  const std::array<ColumnWish, 1> cost{{{"cost"}}};
  Table table = read_csv(projects, cost);
  if (const auto ballots = find_column(table, {"votes"}) ? nullptr : section(text, "votes"))
    count_votes(table, ballots);
  return BudgetedTable{reader_of(std::move(table)), "votes", budget_in(*meta)};
}

}  // namespace

extern const Format kPabulibFormat{"pabulib", kForItems, looks_like_pabulib, read_pabulib};

}  // namespace ration
