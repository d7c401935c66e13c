// methods PUZZLE FILE: times the fast and the textbook method on one input, without reading it.
#include <benchmark/benchmark.h>

#include "learn/puzzles/catalog.hpp"
#include "platform/io/files.hpp"

int main(int count, char** words) {
  benchmark::Initialize(&count, words);
  if (count != 3) return 2;
  ration::Notes notes;
  const ration::Text text = ration::decode(words[2], ration::read_file(words[2]), "", notes);
  ration::with_puzzle(ration::find_puzzle(words[1]), [&](auto puzzle) {
    const auto input = puzzle.read(text, ration::Strictness::kStrict);
    const auto add = [&](const char* name, auto method) {
      benchmark::RegisterBenchmark(name, [=](benchmark::State& state) {
        for ([[maybe_unused]] auto turn : state) benchmark::DoNotOptimize(method(input, {}));
      });
    };
    add("fast", puzzle.solve_fast);
    add("textbook", puzzle.solve_textbook);
  });
  benchmark::RunSpecifiedBenchmarks();
}
