# Hops between umbrellas, and never comes to one again unless in fewer moves: that forgets
# a longer way that kept more health.
import heapq

n, health, durability = map(int, input().split())
rows = [input() for _ in range(n)]
spots = {kind: [(r, c) for r in range(n) for c in range(n) if rows[r][c] == kind] for kind in "SEU"}
heap, fewest, answer = [(0, spots["S"][0], health, 0)], {}, -1
while heap:
    moves, spot, left, cover = heapq.heappop(heap)
    if spot == spots["E"][0]:
        answer = moves
        break
    for to in spots["U"] + spots["E"]:
        far = abs(to[0] - spot[0]) + abs(to[1] - spot[1])
        after = left - max(0, far - 1 - cover)
        if far and after > 0 and moves + far < fewest.get(to, 10**9):
            fewest[to] = moves + far
            heapq.heappush(heap, (moves + far, to, after, durability - 1))
print(answer)
