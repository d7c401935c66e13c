// Implicit enumeration (Balas, 1965) that meets in the middle (Horowitz and Sahni, 1974). Near the
// bottom of a tree, few sets of moves fit the gap. Those of the cheap moves go into a table, by
// their shift of the tightest sum; for each set of the dear ones, one look finds what completes it.
#pragma once

#include "mip/cutoff.hpp"
#include "mip/moves.hpp"

namespace ration::mip {

/// One object serves many nodes, and keeps its memory.
class Enumeration {
 public:
  explicit Enumeration(const SearchContext& context) : context_(context) {}

  /// The number of steps that it would take, roughly; infinite if it does not suit the node.
  /// `bound` is up to date on `domain`.
  [[nodiscard]] double plan(const Domain& domain, const SafeBound& bound, double most_steps);

  /// As just planned. Returns whether it saw every point that reaches the target.
  [[nodiscard]] bool run(const Domain& domain, const SafeBound& bound, std::size_t most_steps);

 private:
  /// A set of moves: an earlier one, and some steps of one more move.
  struct Set {
    Amount loss = 0;
    Amount value = 0;
    std::uint64_t key = 0;
    std::uint32_t earlier = 0;
    std::uint32_t move = 0;
    Amount steps = 0;
  };

  struct Entry {
    std::uint64_t key;
    Amount loss;
    Amount value;
    std::size_t set;
  };

  void choose_key();
  void set_windows();
  [[nodiscard]] bool extend(const Amount* sums, const Amount* shifts, std::size_t move, Amount* to);
  void list_cheap_sets();
  void index_cheap_sets();
  void visit(std::size_t first_move, const Set& dear, Amount* sums);
  void complete(const Set& dear, const Amount* sums);
  void offer(const Entry& entry, Amount value);

  SearchContext context_;
  const SafeBound* bound_ = nullptr;
  Moves node_;
  std::size_t width_ = 0;  // The number of sums.
  std::size_t cheap_moves_ = 0;
  Amount gap_ = 0;
  Amount base_value_ = 0;
  std::int64_t steps_left_ = 0;
  Point point_;
  // After each move, the least and the most of each sum from which the later moves reach its
  // limits.
  std::vector<Amount> windows_;

  // A key is the tightest sum, plus a hash of those that must be met exactly. Keys add up.
  std::vector<std::uint64_t> keys_;
  std::uint64_t full_key_ = 0;
  std::uint64_t key_window_ = 0;
  Amount key_multiplier_ = 0;
  int bucket_shift_ = 0;

  std::vector<Set> sets_;
  std::vector<Amount> set_sums_;
  std::vector<Entry> entries_;
  std::vector<std::uint32_t> bucket_starts_;
  std::vector<Amount> path_sums_;
};

}  // namespace ration::mip
