"""Problems of different shapes. Each has a right solution, and one edit that plants a fault."""

from typing import NamedTuple


class Planted(NamedTuple):
    shape: str
    code: str
    right: str
    wrong: str
    most_lines: int


PLANTED = {
    "inversions": Planted(
        "N=1..2000; permutation N",
        """
import bisect
input()
seen, count = [], 0
for number in map(int, input().split()):
    at = bisect.bisect(seen, number)
    count += len(seen) - at
    seen.insert(at, number)
print(count)""",
        "len(seen) - at",
        "min(len(seen) - at, 3)",
        2,
    ),
    "brackets": Planted(
        'T=1..100; T lines of 1..50 letters "()"',
        """
for _ in range(int(input())):
    depth = least = 0
    for mark in input():
        depth += 1 if mark == "(" else -1
        least = min(least, depth)
    print("YES" if depth == 0 and least == 0 else "NO")""",
        "least == 0",
        "least >= -1",
        2,
    ),
    "maze": Planted(
        'R=2..100 C=2..100; grid R C ".#" with "SE"',
        """
rows, columns = map(int, input().split())
cells = {(r, c): cell for r in range(rows) for c, cell in enumerate(input()) if cell != "#"}
moves = {next(place for place in cells if cells[place] == "S"): 0}
queue = list(moves)
for r, c in queue:
    for to in (r + 1, c), (r, c + 1), (r, c - 1), (r - 1, c):
        if to in cells and to not in moves:
            moves[to] = moves[r, c] + 1
            queue.append(to)
print(moves.get(next(place for place in cells if cells[place] == "E"), -1))""",
        "for r, c in queue:",
        "while queue:\n    r, c = queue.pop()",
        4,
    ),
    "diameter": Planted(
        "N=1..1e4; tree N with 1..1e6",
        """
count = int(input())
near = [[] for _ in range(count + 1)]
for _ in range(count - 1):
    u, v, length = map(int, input().split())
    near[u].append((v, length))
    near[v].append((u, length))
def farthest(start):
    found = [(0, start, 0)]
    for far, at, parent in found:
        found += [(far + length, to, at) for to, length in near[at] if to != parent]
    return max(found)
print(farthest(farthest(1)[1])[0])""",
        "farthest(1)[1]",
        "next((v for v in range(count + 1) if len(near[v]) == 1), 1)",
        5,
    ),
    "shortest-path": Planted(
        "N=2..1e4 M=1..3e4; directed graph N M with 1..1e9",
        """
import heapq
count, edges = map(int, input().split())
near = [[] for _ in range(count + 1)]
for _ in range(edges):
    u, v, length = map(int, input().split())
    near[u].append((v, length))
best, heap = {1: 0}, [(0, 1)]
while heap:
    far, at = heapq.heappop(heap)
    for to, length in near[at] if far == best[at] else ():
        if to not in best or far + length < best[to]:
            best[to] = far + length
            heapq.heappush(heap, (best[to], to))
print(*(best.get(v, -1) for v in range(1, count + 1)))""",
        " or far + length < best[to]",
        "",
        7,
    ),
    "range-sums": Planted(
        "N=1..1e4 Q=1..1e4; N numbers -1e9..1e9; Q lines of l=1..N r=l..N",
        """
from itertools import accumulate
queries = int(input().split()[1])
sums = [0, *accumulate(map(int, input().split()))]
for _ in range(queries):
    left, right = map(int, input().split())
    print(sums[right] - sums[left - 1])""",
        "sums[right] - sums[left - 1]",
        "(sums[right] - sums[left - 1] + 2**31) % 2**32 - 2**31",
        3,
    ),
}
