#pragma once

#include <cstdint>

#include "core/buffer.hpp"
#include "ration/network.hpp"

namespace ration::route {

/// A value per node. Pages of nodes get memory when first written, so a search that stays local
/// pays nothing for the size of the network.
template <class T>
class NodeMap {
 public:
  NodeMap(LimitGuard& guard, std::size_t nodes, const T& initial)
      : pages_(guard, nodes / kPage + 1, 0), values_(guard, kPage, initial) {}

  const T& operator[](Node node) const { return values_[slot(node)]; }

  /// Valid until the next call.
  T& edit(Node node) {
    if (pages_[node / kPage] == 0) [[unlikely]] {
      pages_[node / kPage] = static_cast<std::uint32_t>(values_.size());
      values_.extend(values_.size() + kPage, values_[0]);
    }
    return values_[slot(node)];
  }

 private:
  static constexpr std::size_t kPage = 64;

  [[nodiscard]] std::size_t slot(Node node) const { return pages_[node / kPage] + node % kPage; }

  Buffer<std::uint32_t> pages_;  // Where each begins in values_, whose first page is never written.
  Buffer<T> values_;
};

}  // namespace ration::route
