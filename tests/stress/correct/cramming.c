#include <stdio.h>

static int best[10001];

int main(void) {
  int count, limit, time, score;
  if (scanf("%d %d", &count, &limit) != 2) return 1;
  while (scanf("%d %d", &time, &score) == 2) {
    for (int hours = limit; hours >= time; hours--) {
      if (best[hours] < best[hours - time] + score) best[hours] = best[hours - time] + score;
    }
  }
  printf("%d \r\n\n", best[limit]);
  return 0;
}
