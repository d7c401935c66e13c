#pragma once

#include <algorithm>

#include "core/buffer.hpp"

namespace ration::route {

/// A priority queue that is charged to a watch. `Entry::goes_after` orders it.
template <class Entry>
class Heap {
 public:
  explicit Heap(Watch& watch) : entries_(watch) {}

  [[nodiscard]] bool empty() const { return entries_.empty(); }

  void push(const Entry& entry) {
    entries_.push_back(entry);
    std::push_heap(entries_.begin(), entries_.end(), kOrder);
  }

  Entry pop() {
    std::pop_heap(entries_.begin(), entries_.end(), kOrder);
    const Entry entry = entries_.back();
    entries_.pop_back();
    return entry;
  }

 private:
  static constexpr auto kOrder = [](const Entry& left, const Entry& right) {
    return left.goes_after(right);
  };

  Buffer<Entry> entries_;
};

}  // namespace ration::route
