#include "table/header.hpp"

#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

constexpr std::size_t kColumnsListed = 12;

/// "Cost (EUR)" also answers to "cost".
std::string_view without_unit(std::string_view title) {
  const auto is_bracket = [](char letter) { return letter == '(' || letter == '['; };
  return trimmed({title.begin(), std::find_if(title.begin(), title.end(), is_bracket)});
}

bool is_listed(std::string_view word, std::string_view words) {
  for (; !words.empty(); words.remove_prefix(words.find(' ') + 1)) {
    if (words.substr(0, words.find(' ')) == word) return true;
  }
  return false;
}

/// The first two columns that meet a wish, by the closest test that any passes.
struct Matches {
  Matches(const std::vector<Title>& titles, const ColumnWish& wish) {
    const auto collect = [&](auto meets) {
      for (std::size_t column = 0; column < titles.size() && !second; ++column) {
        if (meets(titles[column])) (first ? second : first) = column;
      }
      return first.has_value();
    };
    if (!titles.empty() && !titles.front().role.empty()) {
      collect([&](const Title& own) { return own.role == wish.role && own.plain == wish.named; });
      return;
    }
    const bool is_named = !wish.named.empty();
    const std::string named = is_named ? folded(trimmed(wish.named)) : "";
    const std::string_view wanted = is_named ? named : wish.role;
    if (is_named && collect([&](const Title& own) { return own.text == wish.named; })) return;
    if (collect([&](const Title& own) { return own.plain == wanted; })) return;
    if (collect([&](const Title& own) { return without_unit(own.plain) == wanted; })) return;
    if (is_named || wish.synonyms.empty()) return;
    collect([&](const Title& own) { return is_listed(without_unit(own.plain), wish.synonyms); });
  }

  std::optional<std::size_t> first;
  std::optional<std::size_t> second;
};

std::string usual_title(const ColumnWish& wish) {
  return wish.named.empty() ? std::string(wish.role) : wish.named;
}

[[noreturn]] void refuse_missing(const Table& table, const ColumnWish& wish) {
  std::vector<std::string> titles;
  std::vector<std::string> listed;
  for (const Title& title : table.titles) {
    titles.push_back(title.text);
    if (!title.text.empty() && listed.size() < kColumnsListed)
      listed.push_back(in_quotes(title.text));
  }
  const Message missing{"there is no column ", Quote{usual_title(wish)}};
  if (table.origin == Origin::kArguments) throw Refusal({"costs"}, missing);
  const std::string near = wish.named.empty() ? "" : nearest_name(wish.named, titles);
  Message advice{" among " + joined(listed, ", ") + "; add it to the header row"};
  if (!wish.option.option.empty())
    advice = advice + Message{", or pick another with ", wish.option};
  table.refuse(Table::kHeaderRow, 0,
               missing + (near.empty() ? advice : Message{"; did you mean ", Quote{near}, "?"}));
}

}  // namespace

HeaderGuess guess_header(const Table& table, ColumnWishes wishes) {
  HeaderGuess best;
  for (std::size_t row = 0; row < std::min(table.rows(), kMaxTitleRows + 1); ++row) {
    const std::vector<Title> titles = table.as_titles(row);
    HeaderGuess guess{row, {0, std::min(titles.size(), wishes.size())}};
    for (const ColumnWish& wish : wishes) guess.score.first += Matches(titles, wish).first ? 1 : 0;
    if (guess.score > best.score) best = guess;
    if (best.score.first == wishes.size()) break;
  }
  return best;
}

Table with_header(Table&& table, ColumnWishes wishes) {
  if (table.titles.empty() && table.rows() > 0) {
    table.take_header(guess_header(table, wishes).row);
  } else if (table.titles.empty() && table.is_sheet()) {
    throw InputError({table.name, 1, 1}, "the file is empty; a table begins with a header row");
  } else if (table.titles.empty()) {  // A list of no rows has any columns.
    for (const ColumnWish& wish : wishes) table.titles.push_back(Title::of(usual_title(wish)));
  }
  for (const ColumnWish& wish : wishes) {
    if (!Matches(table.titles, wish).first) refuse_missing(table, wish);
  }
  table.fit_to_header();
  return std::move(table);
}

TableReader reader_of(Table&& table) {
  return [own = std::move(table)](ColumnWishes wishes) mutable {
    return with_header(std::move(own), wishes);
  };
}

std::optional<std::size_t> find_column(const Table& table, const ColumnWish& wish) {
  const Matches matches(table.titles, wish);
  if (!matches.second) return matches.first;
  const Title& first = table.titles[*matches.first];
  const Title& second = table.titles[*matches.second];
  const bool can_pick = !wish.option.option.empty() && first.text != second.text;
  table.refuse(Table::kHeaderRow, *matches.second,
               Message{"both ", Quote{first.text}, " and ", Quote{second.text},
                       formatted(" could be the {} column; ", usual_title(wish))} +
                   (can_pick ? Message{"pick one with ", wish.option} : Message{"rename one"}));
}

void note_guesses(const Table& table, const std::vector<ColumnRole>& roles, Notes& notes) {
  Message note;
  for (const auto& [column, role] : roles) {
    if (!column || table.titles[*column].plain == role) continue;
    note = note + Message{note.empty() ? "using " : ", ", Quote{table.titles[*column].text},
                          formatted(" as the {}", role)};
  }
  if (!note.empty()) notes.push_back(note);
}

}  // namespace ration
