// Bellman's dynamic program: the best value for every budget, in one row updated in place. To
// recover the selection with no stored table, each half of the pieces gets a row, the best way to
// share the budget between them is read off, and the halves are solved alone (as in Hirschberg,
// 1975). That at most doubles the work.
#include "pack/dense_table.hpp"

#include "pack/dense_kernel.hpp"

namespace ration::pack {
namespace {

constexpr std::size_t kCellsPerSlice = 1 << 18;
// With AVX2 and 32-bit cells, counting the halves that recover the selection.
constexpr std::uint64_t kCellsPerWork = 60;
constexpr Amount kMaxTableBudget = Amount{1} << 30;

bool fits_narrow_cells(const Incumbent& incumbent) { return incumbent.bound() <= INT32_MAX; }

template <class Cell>
class DenseTable {
 public:
  explicit DenseTable(const SearchContext& context)
      : add_to_row_(dense_kernel<Cell>(context.tuning.target)),
        guard_(context.guard),
        left_row_(guard_),
        right_row_(guard_),
        chosen_(guard_) {}

  void solve(std::span<const Piece> pieces, Amount budget, Incumbent& incumbent) {
    choose(pieces, static_cast<std::size_t>(budget));
    if (value_ > incumbent.value()) {
      incumbent.replace(value_);
      for (const std::uint32_t id : chosen_) incumbent.flip(id);
    }
    incumbent.prove();
  }

 private:
  void choose(std::span<const Piece> pieces, std::size_t budget) {
    Wide cost = 0;
    for (const Piece& piece : pieces) cost += piece.cost;
    if (cost <= budget) {
      for (const Piece& piece : pieces) {
        chosen_.push_back(piece.id);
        value_ += piece.value;
      }
      return;
    }
    if (pieces.size() == 1 || budget == 0) return;
    const auto left = pieces.first(pieces.size() / 2);
    const auto right = pieces.subspan(left.size());
    fill_row(left, budget, cost, left_row_);
    fill_row(right, budget, cost, right_row_);
    const std::size_t share = best_share(budget);
    choose(left, share);
    choose(right, budget - share);
  }

  // Past the total cost of the pieces so far the row is level, so it grows with that total. And
  // cells are left behind once even all other pieces, of cost `to_come`, would fit beside them.
  void fill_row(std::span<const Piece> pieces, std::size_t budget, Wide to_come,
                Buffer<Cell>& row) {
    row.reserve(budget + 1);
    row.assign(1, 0);
    for (const Piece& piece : pieces) {
      const std::size_t cost = capped_size(piece.cost);
      to_come -= piece.cost;
      if (cost > budget) continue;
      row.extend(std::min(row.size() + cost, budget + 1), row.back());
      const auto first = static_cast<std::size_t>(
          std::max<Wide>(std::min<Wide>(budget - to_come, row.size() - 1), cost));
      for (std::size_t end = row.size(); end > first;) {
        const std::size_t begin = end - std::min(kCellsPerSlice, end - first);
        add_to_row_(row.data(), begin, end, cost, static_cast<Cell>(piece.value));
        guard_.tick((end - begin) / 8 + 1);
        guard_.count_states(end - begin);
        end = begin;
      }
    }
  }

  // The rows never fall, so no share need lie beyond the end of either.
  std::size_t best_share(std::size_t budget) {
    const std::size_t most = left_row_.size() - 1;
    const std::size_t least = budget - (right_row_.size() - 1);
    std::size_t best = std::min(least, most);
    Cell best_value = -1;
    for (std::size_t share = least; share <= most; ++share) {
      if ((share + 1) % kCellsPerSlice == 0) guard_.tick(kCellsPerSlice);
      const Cell value = left_row_[share] + right_row_[budget - share];
      if (value > best_value) {
        best = share;
        best_value = value;
      }
    }
    return best;
  }

  DenseKernel<Cell>* add_to_row_;
  LimitGuard& guard_;
  Buffer<Cell> left_row_;
  Buffer<Cell> right_row_;
  Buffer<std::uint32_t> chosen_;
  Amount value_ = 0;
};

class TableTurns : public Technique {
 public:
  explicit TableTurns(SearchContext& context) : context_(context) {}

  bool run(Work /*work*/) override {
    if (context_.budget > kMaxTableBudget) return false;
    const bool is_narrow = fits_narrow_cells(context_.incumbent);
    const auto width = static_cast<std::uint64_t>(context_.budget) + 1;
    const std::size_t row_bytes = capped_size(width * (is_narrow ? 4 : 8));
    if (row_bytes > kMostBufferBytes) return false;
    // The other techniques may yet give their memory up.
    if (!context_.guard.can_afford(2 * block_size_for(row_bytes))) return true;
    const Buffer<Piece> pieces = with_ids(context_.pieces, context_.guard);
    if (is_narrow) {
      DenseTable<std::int32_t>(context_).solve(pieces, context_.budget, context_.incumbent);
    } else {
      DenseTable<std::int64_t>(context_).solve(pieces, context_.budget, context_.incumbent);
    }
    return false;
  }

 private:
  SearchContext& context_;
};

}  // namespace

Work table_work(SearchContext& context) {
  if (context.budget > kMaxTableBudget) return kEndlessWork;
  const Wide excess = context.totals().cost - context.budget;
  const auto width = static_cast<Work>(std::clamp<Wide>(excess, 0, context.budget));
  return 2 * width * context.pieces.size() / kCellsPerWork + static_cast<Work>(context.budget) / 2;
}

TechniquePointer start_table(SearchContext& context) {
  return std::make_unique<TableTurns>(context);
}

}  // namespace ration::pack
