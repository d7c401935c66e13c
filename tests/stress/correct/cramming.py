count, limit = map(int, input().split())
best = [0] * (limit + 1)
for _ in range(count):
    time, score = map(int, input().split())
    best[time:] = [max(skip, study + score) for skip, study in zip(best[time:], best, strict=False)]
print(best[limit])
