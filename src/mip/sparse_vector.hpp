#pragma once

#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

namespace ration::mip {

/// A set of small numbers, which is walked in order and may grow ahead of the walk. A second level
/// of bits says which words are in use, so a walk skips 4,096 absent numbers at once.
class IndexSet {
 public:
  explicit IndexSet(std::size_t size = 0) : words_(size / 64 + 1), summary_(size / 4096 + 1) {}

  void insert(std::size_t index) {
    words_[index / 64] |= bit(index);
    summary_[index / 4096] |= bit(index / 64);
  }
  void erase(std::size_t index) {
    if ((words_[index / 64] &= ~bit(index)) == 0) summary_[index / 4096] &= ~bit(index / 64);
  }
  void clear() {
    for (std::size_t block = 0; block < summary_.size(); ++block) {
      bits_rising(summary_, block, [&](std::size_t word) { words_[word] = 0; });
      summary_[block] = 0;
    }
  }
  void take_all_from(IndexSet& other) {
    for (std::size_t block = 0; block < summary_.size(); ++block) {
      bits_rising(other.summary_, block,
                  [&](std::size_t word) { words_[word] |= std::exchange(other.words_[word], 0); });
      summary_[block] |= std::exchange(other.summary_[block], 0);
    }
  }

  template <class Visit>
  void rising(Visit visit) const {
    for (std::size_t block = 0; block < summary_.size(); ++block)
      bits_rising(summary_, block, [&](std::size_t word) { bits_rising(words_, word, visit); });
  }

  template <class Visit>
  void falling(Visit visit) const {
    for (std::size_t block = summary_.size(); block-- > 0;)
      bits_falling(summary_, block, [&](std::size_t word) { bits_falling(words_, word, visit); });
  }

  /// Visits whole words, round from the last call's end, until `visit` has returned true so often.
  template <class Visit>
  void sample(std::size_t wanted, Visit visit) {
    std::size_t found = 0;
    for (std::size_t left = words_.size(); left > 0 && found < wanted; --left) {
      if (++cursor_ >= words_.size()) cursor_ = 0;
      bits_rising(words_, cursor_, [&](std::size_t index) { found += visit(index) ? 1 : 0; });
    }
  }

 private:
  using Words = std::vector<std::uint64_t>;

  static std::uint64_t bit(std::size_t index) { return std::uint64_t{1} << (index % 64); }

  template <class Visit>
  static void bits_rising(const Words& words, std::size_t word, Visit&& visit) {
    for (std::uint64_t ahead = words[word]; ahead != 0;) {
      const int place = std::countr_zero(ahead);
      visit(64 * word + place);
      ahead = words[word] & (~std::uint64_t{1} << place);
    }
  }

  template <class Visit>
  static void bits_falling(const Words& words, std::size_t word, Visit&& visit) {
    for (std::uint64_t ahead = words[word]; ahead != 0;) {
      const int place = 63 - std::countl_zero(ahead);
      visit(64 * word + place);
      ahead = words[word] & (bit(place) - 1);
    }
  }

  Words words_;
  Words summary_;
  std::size_t cursor_ = 0;
};

/// Dense, but it knows which places may be other than 0.
struct SparseVector {
  explicit SparseVector(std::size_t size = 0) : values(size), used(size) {}

  double operator[](std::size_t index) const { return values[index]; }
  void add(std::size_t index, double amount) {
    values[index] += amount;
    used.insert(index);
  }
  void clear() {
    used.rising([&](std::size_t index) { values[index] = 0; });
    used.clear();
  }

  std::vector<double> values;
  IndexSet used;
};

}  // namespace ration::mip
