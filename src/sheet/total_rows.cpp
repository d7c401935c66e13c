// A total is the sum of a run of items next to it, and that run begins at the table's edge or at
// another total. So subtotals may nest, and stand above their rows or below. With a filter on, they
// may leave the hidden rows out.
#include "sheet/total_rows.hpp"

#include <algorithm>
#include <array>

#include "core/exact.hpp"
#include "sheet/total_labels.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

constexpr int kPlacesCompared = 9;
constexpr std::size_t kLabelColumns = 4;
constexpr std::size_t kMostRunsTried = 256;
constexpr std::size_t kRowsNamed = 3;

struct Candidate {
  std::size_t row;
  std::size_t column;  ///< Of its label.
  TotalLabel label;
  bool is_total = false;
  bool follows_its_rows = false;
  bool repeats_one_row = false;
  bool is_doubtful = false;  ///< It is partly the sum of several rows, or wholly but has no name.
};

struct Pass {
  bool is_downward;
  bool counts_hidden;
};

constexpr std::array kPasses =
    std::to_array<Pass>({{.is_downward = true, .counts_hidden = true},
                         {.is_downward = false, .counts_hidden = true},
                         {.is_downward = true, .counts_hidden = false},
                         {.is_downward = false, .counts_hidden = false}});

/// The sums of the items so far, in the order of one pass.
struct Sums {
  std::vector<Wide> columns;
  std::size_t items = 0;
};

/// In the name column, or in one of the first others: Excel labels the column that it groups by.
std::vector<Candidate> find_candidates(const Table& table, std::optional<std::size_t> name_column,
                                       std::span<const NumberColumn> numbers) {
  std::vector<std::size_t> columns;
  if (name_column) columns.push_back(*name_column);
  const auto holds_labels = [&](std::size_t column) {
    const auto is_this = [&](const NumberColumn& own) { return own.index == column; };
    return table.is_sheet() && table.has_text(column) && column != name_column &&
           std::none_of(numbers.begin(), numbers.end(), is_this);
  };
  for (std::size_t at = 0; at < table.titles.size() && columns.size() < kLabelColumns; ++at) {
    if (holds_labels(at)) columns.push_back(at);
  }
  std::vector<Candidate> candidates;
  for (std::size_t row = table.origin != Origin::kJson ? 0 : table.rows() - 1; row < table.rows();
       ++row) {
    Candidate own{row, name_column.value_or(0), TotalLabel::kNone};
    const bool is_named = name_column && !table.cell(row, *name_column).empty();
    if (name_column && !is_named && table.is_sheet()) own.label = TotalLabel::kUnnamed;
    for (const std::size_t column : columns) {
      TotalLabel label = total_label(table.cell(row, column).text);
      // Beside a name, "Total" may be a supplier.
      if (is_named && column != name_column) label = std::min(label, TotalLabel::kLeading);
      if (label > own.label) own = {row, column, label};
    }
    if (own.label != TotalLabel::kNone) candidates.push_back(own);
  }
  return candidates;
}

class TotalFinder {
 public:
  TotalFinder(const Table& table, std::span<const NumberColumn> columns, DecimalMark mark)
      : table_(table), columns_(columns), mark_(mark), last_digits_(columns.size()) {}

  /// Marks the totals of the rows before them, in this direction.
  void mark(std::vector<Candidate>& candidates, Pass pass) {
    const auto in_order = [&](std::size_t step, std::size_t size) {
      return pass.is_downward ? step : size - 1 - step;
    };
    sums_ = {std::vector<Wide>(columns_.size())};
    starts_ = {sums_};
    inner_starts_.clear();
    std::size_t met = 0;
    for (std::size_t step = 0; met < candidates.size(); ++step) {
      const std::size_t row = in_order(step, table_.rows());
      Candidate& next = candidates[in_order(met, candidates.size())];
      const bool is_candidate = next.row == row;
      if (is_candidate) {
        ++met;
        // Upward, only a label makes a total.
        if (pass.is_downward || next.label != TotalLabel::kUnnamed) judge(next, step, pass);
        if (next.label >= TotalLabel::kSubtotal || next.is_total) inner_starts_.clear();
        if (next.is_total) continue;
      }
      if (pass.counts_hidden || !table_.is_hidden(row)) add_item(row);
      // One stale subtotal must not hide the next.
      if (is_candidate && (next.label >= TotalLabel::kTrailing || next.is_doubtful))
        starts_.push_back(sums_);
    }
  }

 private:
  /// Nothing if it is no number.
  std::optional<Wide> number_at(std::size_t row, std::size_t at) {
    const Cell cell = table_.cell(row, columns_[at].index);
    const auto plain = read_plain(cell.text, cell.mark_among(mark_));
    const Reading reading = plain ? *plain : cell.quantity(mark_).reading;
    if (!reading.is_number()) return std::nullopt;
    const Decimal number = reading.number;
    last_digits_[at] = std::max(last_digits_[at], number.places);
    if (number.places > kPlacesCompared) return scaled(number, kPlacesCompared, Rounding::kNearest);
    return Wide{number.digits} * scaled({1, number.places}, kPlacesCompared).value();
  }

  void add_item(std::size_t row) {
    if (inner_starts_.size() < kMostRunsTried) inner_starts_.push_back(sums_);
    for (std::size_t at = 0; at < columns_.size(); ++at)
      sums_.columns[at] += number_at(row, at).value_or(0);
    ++sums_.items;
  }

  /// A sheet adds in floating point, and a file may have each number only as it was shown.
  [[nodiscard]] bool is_sum(Wide total, const Sums& start, std::size_t at, TotalLabel label) const {
    constexpr int kLongDecimals = 7;
    constexpr Amount kShareOfNoise = 1'000'000'000'000;
    const int places = std::min(last_digits_[at], kPlacesCompared);
    const bool is_rounded = places >= (label >= TotalLabel::kTrailing ? 1 : kLongDecimals);
    const Wide rounding =
        Wide{scaled({1, places}, kPlacesCompared).value()} * (sums_.items - start.items + 1) / 2;
    return magnitude_of(sums_.columns[at] - start.columns[at] - total) <=
           (is_rounded ? rounding + magnitude_of(total) / kShareOfNoise : 0);
  }

  /// A run of one row is too easily a coincidence for a weak label, unless its column has others.
  [[nodiscard]] std::size_t least_run(const Candidate& own, std::size_t step) const {
    const bool is_last = step + 1 == table_.rows();
    if (own.label == TotalLabel::kUnnamed) return is_last ? 1 : 2;
    return own.label == TotalLabel::kLeading && own.column != column_of_totals_ ? 2 : 1;
  }

  void judge(Candidate& own, std::size_t step, Pass pass) {
    if (!own.is_total) {
      own.is_total = adds_up(own, step);
      own.follows_its_rows = pass.is_downward;
    }
    if (!own.is_total) return;
    if (own.label == TotalLabel::kLeading) column_of_totals_ = own.column;
    if (starts_.back().items < sums_.items) starts_.push_back(sums_);
  }

  bool adds_up(Candidate& own, std::size_t step) {
    std::vector<std::optional<Wide>> totals;
    bool has_sum_formula = false;
    for (std::size_t at = 0; at < columns_.size(); ++at) {
      const Cell cell = table_.cell(own.row, columns_[at].index);
      totals.push_back(number_at(own.row, at));
      const bool is_formula = cell.text.starts_with('=');
      has_sum_formula |= is_formula && folded(cell.text).starts_with("=su");  // Or SUBTOTAL.
      if (!totals.back() && !cell.empty() && !is_formula) return false;
    }
    const auto filled = columns_.size() - std::count(totals.begin(), totals.end(), std::nullopt);
    if (filled == 0) {
      return own.label >= (has_sum_formula ? TotalLabel::kLeading : TotalLabel::kSubtotal);
    }
    const auto covers = [&](const Sums& start) {
      const std::size_t run = sums_.items - start.items;
      std::size_t summed = 0;
      for (std::size_t at = 0; at < totals.size(); ++at)
        summed += totals[at] && is_sum(*totals[at], start, at, own.label) ? 1 : 0;
      own.is_doubtful |= run > 1 && summed >= (own.label == TotalLabel::kUnnamed ? filled : 1);
      if (summed < filled || run < least_run(own, step)) return false;
      own.repeats_one_row = run == 1;
      return true;
    };
    const auto tried = static_cast<std::ptrdiff_t>(std::min(starts_.size(), kMostRunsTried));
    const auto start = std::find_if(starts_.rbegin(), starts_.rbegin() + tried, covers);
    const bool is_covered = start != starts_.rbegin() + tried;
    if (own.label == TotalLabel::kUnnamed)
      return step + 1 == table_.rows() && covers(starts_.front());
    if (is_covered) starts_.erase(start.base(), starts_.end());  // No later run begins inside it.
    return is_covered || covers(starts_.front()) ||
           (own.label >= TotalLabel::kSubtotal &&
            std::any_of(inner_starts_.begin(), inner_starts_.end(), covers));
  }

  const Table& table_;
  std::span<const NumberColumn> columns_;
  DecimalMark mark_;
  std::vector<int> last_digits_;  // The decimals of each column, so far.
  Sums sums_;
  std::vector<Sums> starts_;
  std::vector<Sums> inner_starts_;  // For a subtotal that follows rows which have none.
  std::optional<std::size_t> column_of_totals_;
};

/// "Colgate Total" may have the numbers of the row beside it. A sheet with subtotals has several.
void doubt_a_lone_twin(std::vector<Candidate>& candidates) {
  const auto is_total = [](const Candidate& own) { return own.is_total; };
  if (std::count_if(candidates.begin(), candidates.end(), is_total) != 1) return;
  Candidate& lone = *std::find_if(candidates.begin(), candidates.end(), is_total);
  if (!lone.repeats_one_row || lone.label != TotalLabel::kTrailing) return;
  lone.is_total = false;
  lone.is_doubtful = true;
}

Message listing(const Table& table, const std::vector<Candidate>& rows) {
  Message list;
  for (const Candidate& own : std::span(rows).first(std::min(rows.size(), kRowsNamed))) {
    if (!list.empty()) list.emplace_back(", ");
    const Cell label = table.cell(own.row, own.column);
    if (!label.empty()) list = list + Message{label.quote(), " "};
    list.emplace_back(formatted("(row {})", table.place(own.row, 0).line));
  }
  if (rows.size() > kRowsNamed)
    list.emplace_back(formatted(" and {} more", rows.size() - kRowsNamed));
  return list;
}

void note_doubtful(const Table& table, std::vector<Candidate> rows, Notes& notes) {
  const auto is_like_a_total = [](const Candidate& own) {
    return own.is_total || own.label == TotalLabel::kTrailing;
  };
  const bool has_several = std::count_if(rows.begin(), rows.end(), is_like_a_total) > 1;
  const TotalLabel least = has_several ? TotalLabel::kTrailing : TotalLabel::kSubtotal;
  std::erase_if(rows, [&](const Candidate& own) {
    return own.is_total || (!own.is_doubtful && own.label < least);
  });
  if (rows.empty()) return;
  notes.push_back(Message{"counted as items, as the label and the sums do not both say total: "} +
                  listing(table, rows) + Message{"; delete any that is a total"});
}

/// A frame is often a sheet that was read as it is.
void note_total_that_stays(const Table& table, const std::vector<Candidate>& candidates,
                           Notes& notes) {
  for (const Candidate& own : candidates) {
    if (!own.is_total || (own.label != TotalLabel::kTotal && table.origin == Origin::kJson))
      continue;
    return notes.push_back({table.cell(own.row, own.column).quote(),
                            own.label == TotalLabel::kTotal ? " is the sum of the other items"
                                                            : " is the sum of other items",
                            ", but counts as one; remove it if it is a total"});
  }
}

/// Such as an average, or what is left of the budget.
void note_rows_below(const Table& table, const Candidate& last_total, Notes& notes) {
  if (last_total.label != TotalLabel::kTotal || !last_total.follows_its_rows ||
      last_total.row + 1 == table.rows()) {
    return;
  }
  notes.push_back(Message{"the rows below "} + listing(table, {last_total}) +
                  Message{" count as items; delete any that is not one"});
}

}  // namespace

void leave_out_totals(Table& table, std::optional<std::size_t> name_column,
                      std::span<const NumberColumn> columns, DecimalMark mark, Notes& notes) {
  if (table.rows() < 2 || table.has_settled_roles()) return;
  std::vector<Candidate> candidates = find_candidates(table, name_column, columns);
  const auto is_open = [](const Candidate& own) { return !own.is_total; };
  TotalFinder finder(table, columns, mark);
  const bool has_hidden = table.display && !table.display->hidden_rows.empty();
  for (const Pass pass : kPasses) {
    if ((pass.counts_hidden || has_hidden) &&
        std::any_of(candidates.begin(), candidates.end(), is_open))
      finder.mark(candidates, pass);
  }
  doubt_a_lone_twin(candidates);
  if (candidates.empty()) return;
  const Candidate last = candidates.back();
  const Quote label = table.cell(last.row, last.column).quote();
  if (!table.is_sheet()) {
    return note_total_that_stays(table, candidates, notes);
  }
  if (!last.is_total && last.label == TotalLabel::kTotal && last.row + 1 == table.rows()) {
    table.refuse(last.row, last.column,
                 {"the row ", label,
                  " is not the sum of the rows above it; delete it if it is a total, or rename it "
                  "if it is an item"});
  }
  note_doubtful(table, candidates, notes);
  std::erase_if(candidates, is_open);
  if (candidates.empty()) return;
  const bool is_one = candidates.size() == 1;
  notes.push_back(Message{is_one ? "the total row " : "the total rows "} +
                  listing(table, candidates) +
                  Message{is_one ? " was left out" : " were left out"});
  note_rows_below(table, candidates.back(), notes);
  std::vector<std::size_t> rows;
  rows.reserve(candidates.size());
  for (const Candidate& own : candidates) rows.push_back(own.row);
  table.drop_rows(rows);
}

}  // namespace ration
