// OR-Library's knapsacks with several budgets. mknap1 and mknapcb list a count, and then for each
// instance "ITEMS BUDGETS OPTIMUM", the values, the costs and the budgets. mknap2 has prose, and
// then for each "problem NAME", "BUDGETS ITEMS", the values, the budgets, the costs and the
// optimum.

#include "formats/knapsack_files.hpp"
#include "text/format.hpp"
#include "text/scanner.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

bool is_numeral(std::string_view word) {
  return !word.empty() && word.find_first_not_of("0123456789.") == std::string::npos;
}

/// Moves past the next line "problem NAME" that a rule of plus signs follows. Returns the name.
std::string_view next_problem(Scanner& scanner) {
  for (std::string_view word = scanner.word(); !word.empty(); word = scanner.word()) {
    const std::string_view name = scanner.word_on_line();
    if (word == "problem" && Scanner(scanner).word().starts_with("+++")) {
      scanner.word();
      return name.substr(0, name.find(".DAT"));
    }
    scanner.skip_line();
  }
  return {};
}

class MknapReader {
 public:
  explicit MknapReader(Scanner& scanner) : scanner_(scanner) {}

  Sheet read(std::string instance, bool budgets_come_first) {
    Amount items = scanner_.next_amount("the size of an instance");
    Amount budgets = scanner_.next_amount("the size of an instance");
    if (budgets_come_first) std::swap(items, budgets);
    if (!budgets_come_first) scanner_.word();
    if (items == 0) scanner_.text().fail(scanner_.word(), "an instance must have items");
    const ScaledColumn values = next_numbers("value", items);
    ScaledColumn limits;
    if (budgets_come_first) limits = next_numbers("the budget", budgets);
    std::vector<ScaledColumn> costs;
    while (static_cast<Amount>(costs.size()) < budgets)
      costs.push_back(next_numbers("cost", items));
    if (!budgets_come_first) limits = next_numbers("the budget", budgets);
    if (budgets_come_first && !is_numeral(scanner_.word())) {
      throw InputError({scanner_.text().name},
                       in_quotes(instance) + " does not end in its optimum");
    }

    Sheet sheet{{},
                {.value_places = values.places, .budgets = {}, .instance = std::move(instance)}};
    sheet.source = scanner_.text().name;
    RulesProblem& problem = sheet.rules.emplace();
    for (const Amount value : values.amounts) problem.items.push_back({value});
    for (std::size_t budget = 0; budget < costs.size(); ++budget) {
      problem.budgets.push_back(scaled_budget(
          sheet.labels.budgets.emplace_back(BudgetLabel{formatted("cost {}", budget + 1),
                                                        costs[budget].places,
                                                        {limits.amounts[budget], limits.places}})));
      for (std::size_t item = 0; item < problem.items.size(); ++item) {
        problem.items[item].costs.push_back(costs[budget].amounts[item]);
      }
    }
    return sheet;
  }

 private:
  ScaledColumn next_numbers(const char* title, Amount count) {
    std::vector<std::string_view> words;
    while (static_cast<Amount>(words.size()) < count) {
      const std::string_view word = words.emplace_back(scanner_.word());
      if (word.empty()) scanner_.text().fail(word, "the file ends in the middle of an instance");
    }
    return read_words(scanner_.text(), title, words);
  }

  Scanner& scanner_;
};

bool looks_like_mknap(Source& source) {
  const Text& text = source.text();
  constexpr std::size_t kMostProse = 1 << 14;
  Scanner scanner(text);
  if (!is_numeral(scanner.word())) {
    const Text head{text.name, text.content.substr(0, kMostProse)};
    Scanner prose(head);
    return !next_problem(prose).empty();
  }
  // Jooken's files begin alike, but with an item, whose number is 0 or 1.
  const bool has_count = scanner.word_on_line().empty();
  const std::string_view items = scanner.word();
  return has_count && is_numeral(items) && items != "0" && items != "1" &&
         is_numeral(scanner.word_on_line()) && is_numeral(scanner.word_on_line()) &&
         scanner.word_on_line().empty();
}

/// A sheet for each instance. Published optima are skipped.
Content read_mknap(Source& source) {
  const Text& text = source.text();
  std::vector<Sheet> sheets;
  Scanner scanner(text);
  MknapReader reader(scanner);
  if (is_numeral(Scanner(scanner).word())) {
    const Amount count = scanner.next_amount("the number of instances");
    for (Amount number = 1; number <= count; ++number) {
      sheets.push_back(reader.read(std::to_string(number), false));
    }
    scanner.expect_end(formatted("the file declares {} instances", count));
  }
  for (auto name = next_problem(scanner); !name.empty(); name = next_problem(scanner)) {
    sheets.push_back(reader.read(std::string(name), true));
  }
  if (sheets.empty()) text.fail(text.end(), "the file has no instances");
  return sheets;
}

}  // namespace

extern const Format kMknapFormat{"mknap", kForItems, looks_like_mknap, read_mknap};

}  // namespace ration
