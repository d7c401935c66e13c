#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace ration::mip {

/// Rows or columns, one after another. An `Entry` has an `index` and a `coefficient`.
template <class Entry>
class SparseMatrix {
 public:
  /// The number of lines.
  [[nodiscard]] std::size_t size() const { return starts_.size() - 1; }
  [[nodiscard]] std::span<const Entry> operator[](std::size_t line) const {
    return {entries.data() + starts_[line], entries.data() + starts_[line + 1]};
  }

  /// The entries since the last line's end.
  [[nodiscard]] std::span<Entry> open_line() { return std::span(entries).subspan(starts_.back()); }
  void end_line() { starts_.push_back(entries.size()); }
  void add_line(std::span<const Entry> line) {
    entries.insert(entries.end(), line.begin(), line.end());
    end_line();
  }
  void clear() {
    entries.clear();
    starts_.resize(1);
  }

  /// Becomes the transpose of `other`, whose indices are below `lines`.
  void transpose(const SparseMatrix& other, std::size_t lines) {
    starts_.assign(lines + 2, 0);
    for (const Entry& entry : other.entries) ++starts_[entry.index + 2];
    for (std::size_t line = 2; line < starts_.size(); ++line) starts_[line] += starts_[line - 1];
    entries.resize(other.entries.size());
    for (std::uint32_t line = 0; line < other.size(); ++line) {
      for (const auto& [index, coefficient] : other[line])
        entries[starts_[index + 1]++] = {line, coefficient};
    }
    starts_.pop_back();
  }

  std::vector<Entry> entries;

 private:
  std::vector<std::size_t> starts_{0};
};

struct RealTerm {
  std::uint32_t index;
  double coefficient;
};

using RealMatrix = SparseMatrix<RealTerm>;

}  // namespace ration::mip
