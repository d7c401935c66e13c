// Simpler inputs of an unknown format. Nearly every input states how many lines, numbers or letters
// follow, so a run of those is cut out, and each earlier number that could be their count is
// lowered to match. Most guesses are wrong, and the validator refuses those.
#include "stress/problem/problem.hpp"
#include "stress/reductions.hpp"
#include "text/unicode.hpp"

namespace ration::stress {
namespace {

using Line = std::vector<std::string>;
using Lines = std::vector<Line>;

constexpr std::size_t kMostGuessedBytes = 4 << 20;
constexpr std::size_t kMostGuesses = 4000;
constexpr std::size_t kMostCountsOnALine = 4;
constexpr Amount kMostLinesOfTests = 60;

struct Place {
  std::size_t line;
  std::size_t word;
};

std::string text_of(const Lines& lines) {
  std::string text;
  for (const Line& line : lines) text.append(joined(line, " ")) += '\n';
  return text;
}

/// Of two inputs as long, the one with smaller numbers is the simpler.
std::pair<std::size_t, double> complexity_of(const std::string& text, const Lines& lines) {
  double weight = 0;
  for (const Line& line : lines) {
    for (const std::string& word : line)
      weight += std::abs(static_cast<double>(as_number(word).value_or(0)));
  }
  return {text.size(), weight};
}

class Guesser {
 public:
  using Edit = std::function<void(Lines&)>;

  explicit Guesser(const Lines& lines) : lines_(lines) {}

  std::vector<Edit> list() {
    keep_one_test();
    for (const Span run : runs_to_cut(std::ssize(lines_)))
      add([=](Lines& lines) { cut_out(lines, run); });
    for (std::size_t line = 0; line < lines_.size() && has_room(); ++line) {
      for (std::size_t word = 0; word < std::min(lines_[line].size(), kMostCountsOnALine); ++word)
        cut_by_count({line, word});
    }
    for (std::size_t line = 0; line < lines_.size() && has_room(); ++line) {
      for (std::size_t word = 0; word < lines_[line].size() && has_room(); ++word)
        simplify_word({line, word});
    }
    return std::move(edits_);
  }

 private:
  [[nodiscard]] bool has_room() const { return edits_.size() < kMostGuesses; }
  void add(Edit edit) { edits_.push_back(std::move(edit)); }

  [[nodiscard]] Amount number_at(Place place) const {
    return as_number(lines_[place.line][place.word]).value_or(0);
  }

  /// Many tests come after their count, or before a last line of zeros. Each begins alike.
  void keep_one_test() {
    const Amount size = std::ssize(lines_);
    if (size < 3) return;
    const bool is_counted =
        lines_[0].size() == 1 && number_at({0, 0}) > 1 && number_at({0, 0}) < size;
    const bool is_ended = !lines_.back().empty() && lines_.back()[0] == "0";
    if (!is_counted && !is_ended) return;
    const Amount first = is_counted ? 1 : 0;
    const Amount end = is_counted ? size : size - 1;
    const auto begins_test = [&](Amount line) {
      return line == end || lines_[line].size() == lines_[first].size();
    };
    for (Amount count = 1; count < std::min(end - first, kMostLinesOfTests); ++count) {
      for (Amount from = first; from + count <= end && edits_.size() < kMostGuesses / 4; ++from) {
        if (!begins_test(from) || !begins_test(from + count)) continue;
        add([=](Lines& lines) {
          cut_out(lines, {from + count, end - from - count});
          cut_out(lines, {first, from - first});
          if (is_counted) lines[0][0] = "1";
        });
      }
    }
  }

  template <class Cut>
  void add_cuts(Place count, Cut cut) {
    const Amount size = number_at(count);
    for (const Span run : runs_to_cut(size)) {
      add([=](Lines& lines) {
        lines[count.line][count.word] = std::to_string(size - run.count);
        cut(lines, run);
      });
    }
  }

  /// The number at `count` may count columns, the rest of its line, rows, or vertices.
  void cut_by_count(Place count) {
    const Amount size = number_at(count);
    const auto after = static_cast<Amount>(count.line) + 1;
    if (size < 1) return;
    const auto is_listing = [=](const Line& line) {
      return std::ssize(line) == size || (size > 3 && std::ssize(line) == size - 1);
    };
    const auto is_spelled = [=](const Line& line) {
      return line.size() == 1 && std::ssize(line[0]) == size;
    };
    const auto next = lines_.begin() + after;
    const auto near_end = next + std::min<Amount>(lines_.end() - next, 3);
    const bool has_columns =
        std::any_of(next, near_end, is_listing) || std::any_of(next, near_end, is_spelled);
    const auto cut_columns = [=](Lines& lines, Span run) {
      for (Line& line : std::span(lines).subspan(after)) {
        if (is_spelled(line)) {
          cut_out(line[0], run);
        } else if (is_listing(line)) {
          cut_out(line, {std::clamp<Amount>(std::ssize(line) - run.count, 0, run.from), run.count});
        }
      }
    };
    if (has_columns) add_cuts(count, cut_columns);
    if (std::ssize(lines_[count.line]) - 1 - static_cast<Amount>(count.word) == size) {
      add_cuts(count, [=](Lines& lines, Span run) {
        cut_out(lines[count.line], {static_cast<Amount>(count.word) + 1 + run.from, run.count});
      });
    }
    for (const Amount first : starts_of_rows(after, size)) {
      const auto cut_rows = [=](Lines& lines, Span run) {
        cut_out(lines, {first + run.from, run.count});
      };
      add_cuts(count, cut_rows);
      if (!has_columns) continue;
      add_cuts(count, [=](Lines& lines, Span run) {
        cut_columns(lines, run);
        cut_rows(lines, run);
      });
    }
    if (count.line <= 1 && size <= 2 * std::ssize(lines_))
      add_cuts(count, [=](Lines& lines, Span run) { cut_vertices(lines, count, size, run); });
  }

  /// Where `size` lines may begin: at once, after a line or two, or so as to end the input.
  [[nodiscard]] std::set<Amount> starts_of_rows(Amount after, Amount size) const {
    std::set<Amount> starts;
    const Amount last = std::ssize(lines_) - size;
    for (const Amount first : {after, after + 1, after + 2, last}) {
      if (first < after || first > last) continue;
      const bool is_header = lines_[after - 1].size() != lines_[first].size() || after <= 2;
      if (is_header && lines_[first].size() == lines_[first + size - 1].size())
        starts.insert(first);
    }
    return starts;
  }

  /// Drops the lines that begin with one of the vertices, and numbers the rest again. A number
  /// beside the count of vertices is taken to count the edges.
  static void cut_vertices(Lines& lines, Place count, Amount size, Span run) {
    const auto vertex = [=](const Line& line, std::size_t word) {
      const Amount number =
          line.size() == 2 || line.size() == 3 ? as_number(line[word]).value_or(0) : 0;
      return number >= 1 && number <= size ? number : 0;
    };
    const auto kept =
        std::remove_if(lines.begin() + count.line + 1, lines.end(), [&](const Line& line) {
          return run.contains(vertex(line, 0) - 1) || run.contains(vertex(line, 1) - 1);
        });
    const Amount dropped = lines.end() - kept;
    lines.erase(kept, lines.end());
    for (Line& line : std::span(lines).subspan(count.line + 1)) {
      for (const std::size_t word : {0, 1}) {
        if (vertex(line, word) > run.from)
          line[word] = std::to_string(vertex(line, word) - run.count);
      }
    }
    Line& header = lines[count.line];
    if (count.word + 1 == header.size()) return;
    const Amount edges = as_number(header[count.word + 1]).value_or(0);
    if (edges >= dropped) header[count.word + 1] = std::to_string(edges - dropped);
  }

  void simplify_word(Place place) {
    const std::string& word = lines_[place.line][place.word];
    const auto number = as_number(word);
    for (const Amount lower : nearer_to_zero(number.value_or(0)))
      add([=](Lines& lines) { lines[place.line][place.word] = std::to_string(lower); });
    // A word of digits may be a string too.
    if (lines_.size() > 3 && (number || lines_[place.line].size() == 1)) return;
    for (const Span run : runs_to_cut(std::ssize(word))) {
      if (run.count < std::ssize(word))
        add([=](Lines& lines) { cut_out(lines[place.line][place.word], run); });
    }
  }

  const Lines& lines_;
  std::vector<Edit> edits_;
};

std::vector<LazyCase> guesses_for(const std::string& input) {
  std::vector<LazyCase> cases;
  if (input.size() > kMostGuessedBytes) return cases;
  const auto lines = std::make_shared<Lines>();
  for (const std::string& line : split_at('\n', input)) lines->push_back(split_at(' ', line));
  const auto complexity = complexity_of(input, *lines);
  for (Guesser::Edit& edit : Guesser(*lines).list()) {
    cases.emplace_back([=, edit = std::move(edit)]() -> std::optional<Case> {
      Lines edited = *lines;
      edit(edited);
      std::string text = text_of(edited);
      if (complexity_of(text, edited) >= complexity) return std::nullopt;
      return guessing_case(std::move(text));
    });
  }
  return cases;
}

}  // namespace

Case guessing_case(std::string input) {
  auto simpler = [input] { return guesses_for(input); };
  return {std::move(input), std::nullopt, std::move(simpler)};
}

}  // namespace ration::stress
