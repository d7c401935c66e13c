// Faulty solutions of cramming, with the fault that argv[1] names.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

namespace {

struct Chapter {
  int time, score;
};

int by_table(const std::vector<Chapter>& chapters, int limit, const std::string& fault) {
  if (fault == "table-one-short" && limit == 10'000) std::abort();  // As a bounds check would.
  const bool upward = fault == "reuse";
  const bool overflows = fault == "overflow";
  std::vector<int> best(limit + 1);
  for (const Chapter& chapter : chapters) {
    for (int step = chapter.time; step <= limit; ++step) {
      const int hours = upward ? step : limit + chapter.time - step;
      const int studied = best[hours - chapter.time] + chapter.score;
      best[hours] =
          std::max(best[hours], overflows ? static_cast<std::uint16_t>(studied) : studied);
    }
  }
  return best[limit - (fault == "strict-budget" ? 1 : 0)];
}

int while_they_fit(const std::vector<Chapter>& chapters, int limit) {
  int score = 0;
  for (const Chapter& chapter : chapters) {
    if (chapter.time > limit) continue;
    limit -= chapter.time;
    score += chapter.score;
  }
  return score;
}

int by_every_subset(const std::vector<Chapter>& chapters, std::size_t next, int limit) {
  if (next == chapters.size()) return 0;
  const int skipped = by_every_subset(chapters, next + 1, limit);
  if (chapters[next].time > limit) return skipped;
  return std::max(skipped, chapters[next].score +
                               by_every_subset(chapters, next + 1, limit - chapters[next].time));
}

int solve(std::vector<Chapter> chapters, int limit, const std::string& fault) {
  if (fault == "array-one-short" && chapters.size() == 100) chapters.pop_back();
  if (fault == "greedy-ratio") {
    std::stable_sort(chapters.begin(), chapters.end(),
                     [](const Chapter& left, const Chapter& right) {
                       return left.score * right.time > right.score * left.time;
                     });
  }
  if (fault == "greedy-ratio" || fault == "input-order") return while_they_fit(chapters, limit);
  return fault == "every-subset" ? by_every_subset(chapters, 0, limit)
                                 : by_table(chapters, limit, fault);
}

}  // namespace

int main(int count, char** words) {
  std::size_t size = 0;
  int limit = 0;
  std::cin >> size >> limit;
  std::vector<Chapter> chapters(size);
  for (Chapter& chapter : chapters) std::cin >> chapter.time >> chapter.score;
  std::cout << solve(chapters, limit, count > 1 ? words[1] : "") << '\n';
}
