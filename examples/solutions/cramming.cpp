// Baekjoon 14728. best[hours] is the highest score within that many hours, from the chapters read
// so far. Going through the hours downward keeps a chapter from being studied twice.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
  int chapters = 0;
  int limit = 0;
  std::cin >> chapters >> limit;
  std::vector<int> best(limit + 1, 0);
  for (int chapter = 0; chapter < chapters; ++chapter) {
    int time = 0;
    int score = 0;
    std::cin >> time >> score;
    for (int hours = limit; hours >= time; --hours) {
      best[hours] = std::max(best[hours], best[hours - time] + score);
    }
  }
  std::cout << best[limit] << '\n';
}
