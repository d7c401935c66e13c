// Recursive descent over the grammar in docs/shapes.md.
#include "stress/shape/bounds_parser.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration::shape {
namespace {

class Parser {
 public:
  explicit Parser(const Text& text) : cursor_(text), bounds_(cursor_) {
    shape_.text = text.content;
  }

  Shape whole() {
    shape_.parts = lines();
    if (cursor_.ahead().starts_with('}')) cursor_.fail("this } closes nothing");
    if (shape_.parts.empty()) cursor_.fail("the shape is empty; try N=1..100; N numbers 1..1e9");
    return std::move(shape_);
  }

 private:
  Part begin(Part::Kind kind) {
    shape_.is_size.push_back(false);
    bounded_by_.emplace_back();
    return {kind, shape_.is_size.size() - 1, cursor_.position()};
  }

  bool take_keyword(std::string_view word) {
    if (!cursor_.take_word(word)) return false;
    cursor_.take_word("of");
    return true;
  }

  bool is_at_end() {
    return cursor_.ahead().empty() || cursor_.ahead().starts_with('}') || cursor_.word() == "where";
  }

  bool take_separator() {
    return cursor_.take("\n") || cursor_.take(";") || cursor_.take_word("then");
  }

  bool is_at_line_end() {
    const Cursor here = cursor_;
    const bool found = is_at_end() || take_separator();
    cursor_ = here;
    return found;
  }

  /// The names that `read` defines end with it.
  template <class Read>
  Block scoped(Read read) {
    const std::size_t known = bounds_.variables.size();
    Block block;
    read(block);
    bounds_.variables.resize(known);
    return block;
  }

  Block lines() {
    return scoped([&](Block& block) {
      while (!is_at_end()) {
        if (take_separator()) continue;
        line(block);
        if (!is_at_line_end()) cursor_.fail("expected the end of the line");
      }
    });
  }

  void line(Block& block) {
    const std::string_view word = cursor_.word();
    if (word == "grid") return grid(block);
    if (word == "tree" || word == "graph" || word == "connected" || word == "directed" ||
        word == "acyclic")
      return graph(block);
    if (!is_at_repeat()) return items(block);
    Part part = begin(Part::kRepeat);
    part.count = count(block);
    bounds_.counters.push_back(part.id);
    if (take_keyword("lines")) {
      part.blocks.push_back(scoped([&](Block& row) { items(row); }));
    } else {
      take_keyword("times");
      if (!cursor_.take("{")) cursor_.fail("expected {, the lines to repeat, and }");
      part.blocks.push_back(lines());
      if (!cursor_.take("}")) cursor_.fail("expected }");
    }
    bounds_.counters.pop_back();
    block.push_back(std::move(part));
  }

  bool is_at_repeat() {
    const Cursor here = cursor_;
    const bool is_other = cursor_.word() == "permutation" || cursor_.take_quoted();
    if (!is_other) bounds_.range();
    const bool repeats = !is_other && (cursor_.word() == "lines" || cursor_.word() == "times");
    cursor_ = here;
    return repeats;
  }

  /// The rest of a line, with its end.
  void items(Block& block) {
    const auto read = [&](Block& parts) {
      do {
        item(parts);
      } while (!is_at_line_end() && !cursor_.ahead().starts_with('|'));
    };
    const auto known = bounds_.variables;
    Block first;
    read(first);
    if (cursor_.ahead().starts_with('|')) {
      bounds_.variables = known;
      Part choice = begin(Part::kChoice);
      choice.blocks.push_back(std::move(first));
      while (cursor_.take("|")) choice.blocks.push_back(scoped(read));
      block.push_back(std::move(choice));
    } else {
      std::move(first.begin(), first.end(), std::back_inserter(block));
    }
    block.push_back(begin(Part::kLineEnd));
  }

  void item(Block& block) {
    Part part = begin(Part::kWord);
    if (const auto word = cursor_.take_quoted()) {
      part.text = *word;
    } else if (take_keyword("permutation")) {
      part.kind = Part::kList;
      part.count = count(block);
      part.range = {Expression::constant(1), part.count};
      part.is_distinct = true;
    } else if (is_at_sequence()) {
      part.count = count(block);
      sequence(part);
    } else {
      number(part);
    }
    block.push_back(std::move(part));
  }

  bool is_at_sequence() {
    const Cursor here = cursor_;
    bounds_.range();
    const std::string_view word = cursor_.word();
    if (word == "lines" || word == "times") cursor_.fail("what repeats needs a line of its own");
    cursor_ = here;
    return word == "numbers" || word == "letters" || word == "digits" || word == "distinct" ||
           word == "sorted";
  }

  void set_range(Part& part, const WrittenRange& written) {
    part.range = written;
    if (!written.is_single) shape_.ranged.push_back(part.id);
    bounded_by_[part.id] =
        Expression::of(Expression::kAdd, written.least, written.most).variables();
  }

  void number(Part& part) {
    part.kind = Part::kNumber;
    const WrittenRange written = bounds_.range();
    set_range(part, written);
    if (take_keyword("total")) part.total = bounds_.expression();
    if (!written.name.empty()) bounds_.variables.emplace_back(written.name, part.id);
  }

  void sequence(Part& part) {
    part.is_numeral = cursor_.take_word("digits");
    if (part.is_numeral) {
      part.kind = Part::kLetters;
      return set_alphabet(part, "0123456789");
    }
    part.is_sorted = cursor_.take_word("sorted");
    part.is_distinct = cursor_.take_word("distinct");
    part.is_sorted |= cursor_.take_word("sorted");
    if (take_keyword("letters")) {
      part.kind = Part::kLetters;
      return set_alphabet(part, letters());
    }
    if (!take_keyword("numbers")) cursor_.fail("expected the word numbers or letters");
    part.kind = Part::kList;
    const bool has_counter = !part.is_sorted && !part.is_distinct;
    if (has_counter) bounds_.counters.push_back(part.id);
    set_range(part, bounds_.range());
    if (has_counter) bounds_.counters.pop_back();
  }

  /// A count that is a range becomes a number that the input does not state.
  Expression count(Block& block) {
    Cursor start = cursor_;
    const WrittenRange written = bounds_.range();
    if (!written.name.empty()) {
      start.fail(formatted("{} must first stand in the input, and only then count something",
                           written.name));
    }
    Expression result = written.least;
    if (!written.is_single) {
      block.push_back(begin(Part::kNumber));
      block.back().is_hidden = true;
      block.back().position = start.position();
      set_range(block.back(), written);
      result = Expression::variable(block.back().id);
    }
    mark_sizes(result.variables());
    return result;
  }

  void mark_sizes(const std::vector<std::size_t>& ids) {
    for (const std::size_t id : ids) {
      if (shape_.is_size[id]) continue;
      shape_.is_size[id] = true;
      mark_sizes(bounded_by_[id]);
    }
  }

  std::string letters() {
    Cursor start = cursor_;
    const std::string written = cursor_.take_quoted().value_or("");
    if (written.empty() || !is_plain_ascii(written))
      start.fail(R"(expected ASCII letters in quotes, such as "a-z" or ".#")");
    std::string all;
    for (std::size_t at = 0; at < written.size(); ++at) {
      const bool is_span = at + 2 < written.size() && written[at + 1] == '-' &&
                           std::isalnum(written[at]) != 0 && written[at] < written[at + 2];
      const char first = written[at];
      if (is_span) at += 2;
      for (char letter = first; letter <= written[at]; ++letter) {
        if (all.find(letter) == std::string::npos) all += letter;
      }
    }
    return all;
  }

  void set_alphabet(Part& part, std::string alphabet) {
    part.text = std::move(alphabet);
    if (part.is_sorted) std::sort(part.text.begin(), part.text.end());
    set_range(part, {{{}, Expression::constant(static_cast<Amount>(part.text.size()) - 1)}});
  }

  void grid(Block& block) {
    Part part = begin(Part::kGrid);
    take_keyword("grid");
    part.count = count(block);
    part.extent = count(block);
    cursor_.take_word("of");
    set_alphabet(part, letters());
    if (cursor_.take_word("with")) {
      Cursor start = cursor_;
      part.marks = letters();
      if (part.marks.find_first_of(part.text) != std::string::npos)
        start.fail("a letter that occurs once cannot also be an ordinary cell");
    }
    block.push_back(std::move(part));
  }

  void graph(Block& block) {
    Part part = begin(Part::kGraph);
    const bool is_tree = take_keyword("tree");
    while (!is_tree && !take_keyword("graph")) {
      const std::string_view word = cursor_.word();
      if (word != "connected" && word != "directed" && word != "acyclic")
        cursor_.fail("expected the word graph");
      part.is_connected |= word == "connected";
      part.is_directed |= word != "connected";
      part.is_acyclic |= word == "acyclic";
      cursor_.skip(word.size());
    }
    part.is_connected |= is_tree;
    part.extent = count(block);
    const Expression one_less =
        Expression::of(Expression::kSubtract, part.extent, Expression::constant(1));
    part.count = is_tree ? one_less : count(block);
    narrow_edge_count(block, part, one_less);
    const bool has_more = cursor_.take_word("with");
    part.blocks.push_back(scoped([&](Block& row) {
      if (has_more) return items(row);
      row.push_back(begin(Part::kLineEnd));
    }));
    block.push_back(std::move(part));
  }

  // Statements give M a fixed range, and leave it unsaid that few vertices have few pairs.
  static void narrow_edge_count(Block& block, const Part& graph, const Expression& one_less) {
    const auto stated = std::find_if(block.begin(), block.end(), [&](const Part& part) {
      return part.kind == Part::kNumber && graph.count.is_variable(part.id);
    });
    if (stated == block.end()) return;
    stated->counts_edges = true;
    for (const std::size_t id : graph.extent.variables()) {
      if (id >= stated->id) return;
    }
    const Expression pairs = Expression::of(
        Expression::kDivide, Expression::of(Expression::kMultiply, graph.extent, one_less),
        Expression::constant(graph.is_directed && !graph.is_acyclic ? 1 : 2));
    auto& [least, most] = stated->range;
    most = Expression::of(Expression::kMin, std::move(most), pairs);
    if (graph.is_connected) least = Expression::of(Expression::kMax, std::move(least), one_less);
  }

  Cursor cursor_;
  BoundsParser bounds_;
  Shape shape_;
  std::vector<std::vector<std::size_t>> bounded_by_;  // By id: the variables in its range.
};

}  // namespace

Shape parse(const Text& text) {
  if (text.content.size() > kMostShapeBytes) {
    throw InputError({text.name}, formatted("a shape may have at most {} bytes", kMostShapeBytes));
  }
  return Parser(text).whole();
}

}  // namespace ration::shape
