# Right, but for a line left over from trying it at home.
import sys

sys.stdin = open("input.txt")  # noqa: PTH123, SIM115
n, hours = map(int, input().split())
best = [0] * (hours + 1)
for _ in range(n):
    time, score = map(int, input().split())
    for h in range(hours, time - 1, -1):
        best[h] = max(best[h], best[h - time] + score)
print(best[hours])
