"""Kadane's algorithm, but it starts a new run after any number below 0."""

input()
numbers = list(map(int, input().split()))
best = total = numbers[0]
for previous, number in zip(numbers, numbers[1:], strict=False):
    total = number if previous < 0 else total + number
    best = max(best, total)
print(best)
