"""The greatest sum of a run of one or more neighbouring numbers, by trying every run."""

from itertools import accumulate

count = int(input())
numbers = list(map(int, input().split()))
print(max(max(accumulate(numbers[first:])) for first in range(count)))
