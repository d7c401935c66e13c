// Each shape has a validator written by hand. Whatever is drawn or shrunk must pass it.
#include <set>
#include <sstream>

#include "stress/problem/problem.hpp"
#include "stress/shape/styles.hpp"
#include "support/errors.hpp"

namespace ration::test {
namespace {

class JudgeInput {
 public:
  explicit JudgeInput(const std::string& text) : stream_(text) {}

  Amount number(Amount least, Amount most) {
    Amount read = 0;
    require(stream_ >> read && read >= least && read <= most);
    return is_legal_ ? read : least;
  }
  std::string word() {
    std::string read;
    require(static_cast<bool>(stream_ >> read));
    return read;
  }
  void end_line() { require(stream_.get() == '\n'); }
  void require(bool holds) { is_legal_ &= holds; }
  bool is_whole() { return is_legal_ && stream_.peek() == EOF; }

 private:
  std::istringstream stream_;
  bool is_legal_ = true;
};

using Edges = std::set<std::pair<Amount, Amount>>;

Edges read_edges(JudgeInput& in, Amount vertices, Amount count, bool has_weights) {
  Edges edges;
  for (Amount edge = 0; edge < count; ++edge) {
    const Amount from = in.number(1, vertices);
    const Amount to = in.number(1, vertices);
    if (has_weights) in.number(-5, 5);
    in.end_line();
    in.require(from != to && !edges.contains({to, from}) && edges.emplace(from, to).second);
  }
  return edges;
}

bool is_connected(const Edges& edges, Amount vertices) {
  std::set<Amount> reached{1};
  for (Amount pass = 0; pass < vertices; ++pass) {
    for (const auto& [from, to] : edges) {
      if (reached.contains(from) || reached.contains(to)) reached.insert({from, to});
    }
  }
  return std::ssize(reached) == vertices;
}

bool is_acyclic(const Edges& edges, Amount vertices) {
  std::vector<Amount> depth(vertices + 1);
  for (Amount pass = 0; pass < vertices; ++pass) {
    for (const auto& [from, to] : edges) depth[to] = std::max(depth[to], depth[from] + 1);
  }
  return *std::max_element(depth.begin(), depth.end()) < vertices;
}

std::vector<stress::Case> cases_of(const std::string& text, std::uint64_t seeds) {
  std::vector<stress::Case> cases;
  const auto parsed = std::make_shared<const shape::Shape>(shape::parse(text_of(text)));
  for (const stress::Subject::Kind& kind : stress::shape_kinds(parsed)) {
    for (std::uint64_t seed = 0; seed < (kind.per_round > 0 ? seeds : 1); ++seed)
      cases.push_back(kind.make(seed, {}).value());
  }
  return cases;
}

void expect_only_legal(const std::string& text, const std::function<void(JudgeInput&)>& validate) {
  Random random(1);
  std::size_t shrunk = 0;
  for (stress::Case made : cases_of(text, 6)) {
    for (int step = 0; step < 8; ++step) {
      JudgeInput input(made.input);
      validate(input);
      ASSERT_TRUE(input.is_whole()) << text << '\n' << made.input;
      const std::vector<stress::LazyCase> simpler = made.simpler();
      std::optional<stress::Case> next = simpler[random.next() % simpler.size()]();
      if (!next) continue;
      EXPECT_LE(next->input.size(), made.input.size());
      made = std::move(*next);
      ++shrunk;
    }
  }
  EXPECT_GT(shrunk, 20) << text;
}

TEST(Shape, RowsKeepTheRangesThatComeLast) {
  expect_only_legal("N T, then N lines of K S where N=1..30 T=N..1e4 K,S=-2^63..2^63-1",
                    [](JudgeInput& in) {
                      const Amount rows = in.number(1, 30);
                      in.number(rows, 10'000);
                      for (Amount at = 0; at < 2 * rows; ++at) {
                        if (at % 2 == 0) in.end_line();
                        in.number(INT64_MIN, INT64_MAX);
                      }
                      in.end_line();
                    });
}

TEST(Shape, ListsAreDistinctSortedOrPermutations) {
  expect_only_legal("N=2..20; permutation N; N sorted distinct numbers -10..N; N-1 numbers 1..i",
                    [](JudgeInput& in) {
                      const Amount size = in.number(2, 20);
                      std::set<Amount> seen;
                      for (Amount at = 0; at < size; ++at)
                        in.require(seen.insert(in.number(1, size)).second);
                      in.end_line();
                      for (Amount at = 0, last = -11; at < size; ++at)
                        last = in.number(last + 1, size);
                      for (Amount at = 1; at < size; ++at) in.number(1, at);
                      in.end_line();
                    });
}

TEST(Shape, ALongNumberHasNoZeroInFront) {
  expect_only_legal("1..100 digits", [](JudgeInput& in) {
    const std::string digits = in.word();
    in.require(digits.size() <= 100 && (digits == "0" || digits.front() != '0'));
    in.end_line();
  });
}

TEST(Shape, AGridHasEachMarkOnce) {
  expect_only_legal(R"(R=1..9 C=1..12; grid R C ".#" with "SE")", [](JudgeInput& in) {
    const Amount rows = in.number(1, 9);
    const Amount columns = in.number(1, 12);
    std::string cells;
    for (Amount row = 1; row <= rows; ++row)
      in.require(std::ssize(cells += in.word()) == row * columns);
    in.end_line();
    std::erase_if(cells, [](char cell) { return cell == '.' || cell == '#'; });
    in.require(cells == "SE" || cells == "ES");
  });
}

TEST(Shape, GraphsAreSimpleAndWhatTheyAreSaidToBe) {
  expect_only_legal(
      "N=1..14 M=0..60 K=0..60; tree N; connected graph N M with -5..5; acyclic graph N K",
      [](JudgeInput& in) {
        const Amount size = in.number(1, 14);
        const Amount edges = in.number(0, 60);
        const Amount arcs = in.number(0, 60);
        in.end_line();
        in.require(is_connected(read_edges(in, size, size - 1, false), size));
        in.require(is_connected(read_edges(in, size, edges, true), size));
        in.require(is_acyclic(read_edges(in, size, arcs, false), size));
      });
}

TEST(Shape, TestsShareATotalAndQueriesHaveForms) {
  expect_only_legal(
      R"(T=1..6; T times { N=2..30 total 40; 3 lines of "say" 1..4 letters "a-c" | "ask" l=1..N l+1..N })",
      [](JudgeInput& in) {
        Amount left = 40;
        for (Amount tests = in.number(1, 6); tests > 0; --tests) {
          const Amount size = in.number(2, std::min<Amount>(30, left));
          left -= size;
          for (int query = 0; query < 3; ++query) {
            if (in.word() == "ask") {
              in.number(in.number(1, size) + 1, size);
            } else {
              const std::string said = in.word();
              in.require(said.size() <= 4 && said.find_first_not_of("abc") == std::string::npos);
            }
            in.end_line();
          }
        }
      });
}

TEST(Shape, EachTwoNumbersTakeAllFourPairsOfBounds) {
  std::set<std::string> pairs;
  for (const stress::Case& made : cases_of("1..9 1..9 1..9 1..9 1..9", 0)) {
    for (std::size_t one = 0; one < 10; one += 2) {
      for (std::size_t other = 0; other < one; other += 2) {
        const std::string pair{made.input[one], made.input[other]};
        if (pair.find_first_not_of("19") == std::string::npos)
          pairs.insert(std::to_string(10 * one + other) + pair);
      }
    }
  }
  EXPECT_EQ(pairs.size(), 10 * 4);
}

TEST(Shape, ASizeRisesUntilALaterRangeHasRoom) {
  for (const stress::Case& made : cases_of("N=1..2000 K=1000..N; N numbers 1..1", 2))
    EXPECT_GE(std::stoi(made.input), 1000);
}

TEST(Shape, TheLargestInputUsesUpItsTotals) {
  const auto cases =
      cases_of("T=9; T times { N=2..500 total 500 M=1..500 total 500; connected graph N M }", 0);
  const std::string& falling = cases.back().input;
  EXPECT_EQ(std::count(falling.begin(), falling.end(), '\n'), 1 + 9 + 500);
}

TEST(Shape, SpacesTellASignFromASubtraction) {
  EXPECT_EQ(cases_of("N = 5 .. 5 N-1 N - 2 -3 -2^2 7/-2 min(1, N) 2e3", 1)[0].input,
            "5 4 3 -3 -4 -4 1 2000\n");
}

TEST(Shape, AnErrorHasItsPlaceAndCause) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"", ":1:1: the shape is empty"},
      {"N=1..5\nN lines of K", ":2:12: K is not known here; a number needs its range"},
      {"N=1..5; n numbers 1..9", "did you mean N?"},
      {"3 number 1..9", "did you mean numbers?"},
      {"3 numbers distinct", "distinct cannot stand here"},
      {"N=1..100,000", ":1:6: a comma after a digit"},
      {"N=0.5..2", ":1:3: a shape has only whole numbers"},
      {"1<=N<=9", ":1:2: expected a number"},
      {"N=9..1", ":1:1: the range 9..1 is empty"},
      {"N=1..5 lines of 1", ":1:1: N must first stand in the input"},
      {"3 times { 1", "expected }"},
      {"5 distinct numbers 1..4", "1..4 has no 5 distinct values"},
      {"graph 3 4", "no such graph has 3 vertices and 4 edges"},
      {"1..1e19", "passes the limit of 2^63 - 1"},
      {"N=1e18 N*N", "passes 64 bits"},
      {"N=1..1e9; N numbers 1..9", ":1:11: the largest input passes the limit"},
      {"N where N=1..2 N=3..4", "N has a range already"}};
  for (const auto& fault : faults) {
    const auto read = [&] {
      require_inputs(shape::parse(text_of(fault.first)));
      return 0;
    };
    EXPECT_THAT(refusal(read), HasSubstr(fault.second));
  }
}

}  // namespace
}  // namespace ration::test
