// Times 100 rows of the dense table, by the scalar loop and by each vector target.
#include <benchmark/benchmark.h>

#include <string>
#include <vector>

#include "pack/dense_kernel.hpp"
#include "support/vector_targets.hpp"

namespace {

// This program is compiled with the vectoriser off. Flattening gives it its own copy of the loop.
template <class Cell>
[[gnu::flatten]] void add_to_row_without_vectors(Cell* row, std::size_t begin, std::size_t end,
                                                 std::size_t cost, Cell value) {
  ration::pack::add_to_row_plainly(row, begin, end, cost, value);
}

template <class Cell>
void add_benchmark(std::string_view name, ration::pack::DenseKernel<Cell>* kernel) {
  const std::string title = std::string(name) + "/" + std::to_string(8 * sizeof(Cell));
  const auto fill = [kernel](benchmark::State& state) {
    std::vector<Cell> row(state.range(0) + 1);
    for ([[maybe_unused]] auto turn : state) {
      std::fill(row.begin(), row.end(), 0);
      for (std::size_t item = 0; item < 100; ++item) {
        const std::size_t cost = item * 397 % 1000 + 1;
        kernel(row.data(), cost, row.size(), cost, static_cast<Cell>(item * 751 % 1000 + 1));
      }
      benchmark::DoNotOptimize(row.back());
    }
  };
  benchmark::RegisterBenchmark(title.c_str(), fill)->Arg(10'000)->Arg(1'000'000);
}

template <class Cell>
void add_benchmarks() {
  add_benchmark<Cell>("scalar", add_to_row_without_vectors<Cell>);
  for (const ration::VectorTarget target : ration::supported_vector_targets()) {
    add_benchmark<Cell>(to_string(target), ration::pack::dense_kernel<Cell>(target));
  }
}

}  // namespace

int main(int count, char** words) {
  benchmark::Initialize(&count, words);
  add_benchmarks<std::int32_t>();
  add_benchmarks<std::int64_t>();
  benchmark::RunSpecifiedBenchmarks();
}
