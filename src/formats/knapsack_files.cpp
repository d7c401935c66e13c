#include "formats/knapsack_files.hpp"

#include <array>

#include "number/decimal_mark.hpp"
#include "platform/pages.hpp"
#include "text/format.hpp"
#include "text/scanner.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

enum class KnapsackFormat {
  kValueCost,  // "count budget", then a pair of numbers per item.
  kCostValue,
  kKplib,     // "count", "budget", then "value cost" per item.
  kJooken,    // "count", then "id value cost" per item, then "budget".
  kPisinger,  // Many instances: a name, "n", "c", "z" and "time" lines, "index,value,cost,x" rows.
};

/// How many numbers the next line has; 0 if it has anything else.
std::size_t numbers_on_next_line(Scanner& scanner) {
  std::size_t count = 0;
  for (std::string_view word = scanner.word(); !word.empty() && count < 4;
       word = scanner.word_on_line(), ++count) {
    if (word.find_first_not_of("0123456789.-") != std::string::npos) return 0;
  }
  return count;
}

class KnapsackReader {
 public:
  explicit KnapsackReader(const Text& text) : text_(text), scanner_(text) {}

  Sheet read_list(KnapsackFormat format) {
    const Amount count = scanner_.next_amount("the number of items");
    const bool has_ids = format == KnapsackFormat::kJooken;
    const bool cost_first = format == KnapsackFormat::kCostValue;
    if (!has_ids) budget_ = {scanner_.word()};
    for (Amount item = 0; item < count; ++item) {
      if (has_ids) next_word(count, item);
      (cost_first ? costs_ : values_).push_back(next_word(count, item));
      (cost_first ? values_ : costs_).push_back(next_word(count, item));
    }
    if (has_ids) budget_ = {scanner_.word()};
    if (!is_published_solution(count))
      scanner_.expect_end(formatted("the file declares {} items", count));
    return assemble();
  }

  std::vector<Sheet> read_pisinger() {
    std::vector<Sheet> sheets;
    for (std::string_view name = scanner_.word(); !name.empty(); name = scanner_.word()) {
      if (name.starts_with("--")) continue;
      scanner_.skip_line();
      const Amount count = scanner_.amount(labelled("n"), "the number of items");
      budget_ = {labelled("c")};
      for (const std::string_view label : {"z", "time"}) {
        if (Scanner(scanner_).word() == label) labelled(label);
      }
      for (Amount item = 0; item < count; ++item) read_pisinger_row(next_word(count, item));
      sheets.push_back(assemble());
      sheets.back().labels.instance = name;
    }
    if (sheets.empty()) text_.fail(text_.end(), "the file is empty");
    return sheets;
  }

 private:
  using Words = std::vector<std::string_view>;

  std::string_view next_word(Amount count, Amount done) {
    const std::string_view word = scanner_.word();
    if (word.empty() || word.starts_with("--")) {
      text_.fail(word, formatted("the file declares {} items, but they end after {}", count, done));
    }
    return word;
  }

  std::string_view labelled(std::string_view label) {
    const std::string_view word = scanner_.word();
    if (word != label)
      text_.fail(word,
                 formatted("expected the line \"{} NUMBER\", not {}", label, in_quotes(word)));
    return scanner_.word_on_line();
  }

  void read_pisinger_row(std::string_view row) {
    std::array<std::string_view, 3> cells;
    std::string_view rest = row;
    for (std::string_view& cell : cells) {
      cell = take_before(rest.find(','), rest);
      if (cell.empty()) text_.fail(row, "an item's row is index,value,cost,x");
    }
    values_.push_back(cells[1]);
    costs_.push_back(cells[2]);
  }

  /// A last line with a 0 or 1 per item.
  [[nodiscard]] bool is_published_solution(Amount count) const {
    Scanner ahead = scanner_;
    Amount flags = 0;
    std::string_view word = ahead.word();
    for (; word == "0" || word == "1"; word = ahead.word_on_line()) ++flags;
    return flags == count && word.empty() && ahead.word().empty();
  }

  [[nodiscard]] ScaledColumn read_costs(const char* role, const Words& words) const {
    ScaledColumn read = read_words(text_, role, words);
    for (std::size_t row = 0; row < read.amounts.size(); ++row) {
      if (read.amounts[row] >= 0) continue;
      text_.fail(words[row], formatted("{} {} is negative", role, in_quotes(words[row])));
    }
    return read;
  }

  Sheet assemble() {
    const ScaledColumn budget = read_costs("the budget", budget_);
    const ScaledColumn values = read_words(text_, "value", values_);
    const ScaledColumn costs = read_costs("cost", costs_);
    values_.clear();
    costs_.clear();
    Sheet sheet{{}, {{}, values.places, {{"cost", costs.places}}}};
    reserve_large(sheet.problem.items, costs.amounts.size());
    for (std::size_t row = 0; row < costs.amounts.size(); ++row)
      sheet.problem.items.push_back({values.amounts[row], costs.amounts[row]});
    sheet.source = text_.name;
    set_budget(sheet, {budget.amounts.front(), budget.places});
    return sheet;
  }

  const Text& text_;
  Scanner scanner_;
  Words budget_;
  Words values_;
  Words costs_;
};

/// By its first lines. Throws InputError for a plain list.
std::optional<KnapsackFormat> recognise_knapsack(const Text& text) {
  Scanner scanner(text);
  const std::size_t first = numbers_on_next_line(scanner);
  scanner.skip_line();
  if (first == 0) {
    const bool has_count = scanner.word() == "n" && numbers_on_next_line(scanner) == 1;
    return has_count && scanner.word() == "c" ? std::optional(KnapsackFormat::kPisinger)
                                              : std::nullopt;
  }
  const std::size_t second = numbers_on_next_line(scanner);
  if (first == 1 && second == 1) return KnapsackFormat::kKplib;
  if (first == 1 && second == 3) return KnapsackFormat::kJooken;
  if (first != 2 || second != 2) return std::nullopt;
  throw Refusal(
      {text.name},
      {"this is a plain list of numbers, whose two columns could be in either order; add ",
       Mention{"format", "value-cost"}, " or ", Mention{"format", "cost-value"}});
}

/// Published solutions and optima in the file are skipped.
template <KnapsackFormat kLayout>
constexpr Format knapsack_format(std::string_view name) {
  return {name, kForItems,
          [](Source& source) { return recognise_knapsack(source.text()) == kLayout; },
          [](Source& source) -> Content {
            KnapsackReader reader(source.text());
            if (kLayout == KnapsackFormat::kPisinger) return reader.read_pisinger();
            std::vector<Sheet> sheets;
            sheets.push_back(reader.read_list(kLayout));
            return sheets;
          }};
}

}  // namespace

extern const Format kPisingerFormat = knapsack_format<KnapsackFormat::kPisinger>("pisinger");
extern const Format kKplibFormat = knapsack_format<KnapsackFormat::kKplib>("kplib");
extern const Format kJookenFormat = knapsack_format<KnapsackFormat::kJooken>("jooken");
extern const Format kValueCostFormat = knapsack_format<KnapsackFormat::kValueCost>("value-cost");
extern const Format kCostValueFormat = knapsack_format<KnapsackFormat::kCostValue>("cost-value");

ScaledColumn read_words(const Text& text, std::string_view role,
                        const std::vector<std::string_view>& words) {
  const auto refuse = [&](std::string_view word, const std::string& predicate) {
    text.fail(word, std::string(role) + (word.empty() ? "" : " " + in_quotes(word)) + predicate);
  };
  Decimals decimals(words.size());
  for (const std::string_view word : words) {
    const Reading reading = read_decimal(word, DecimalMark::kPoint);
    if (reading.outcome != Reading::Outcome::kNumber) {
      refuse(word, objection_to_number(word, DecimalMark::kPoint));
    }
    decimals.add(reading);
  }
  ScaledColumn read = decimals.at(decimals.finest());
  if (read.amounts.size() < words.size()) {
    refuse(words[read.amounts.size()],
           formatted(" passes the limit of 2^63 - 1 when written with the column's {} decimals; "
                     "round the column",
                     read.places));
  }
  return read;
}

std::string write_kplib(const PackProblem& problem) {
  std::string text = formatted("{}\n{}\n\n", problem.items.size(), problem.budget);
  for (const Item& item : problem.items) text += formatted("{} {}\n", item.value, item.cost);
  return text;
}

}  // namespace ration
