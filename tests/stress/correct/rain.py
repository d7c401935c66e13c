import heapq

size, health, durability = map(int, input().split())
spots = [(r, c, cell) for r in range(size) for c, cell in enumerate(input()) if cell != "."]
queue = [(0, -health, spot) for spot in spots if spot[2] == "S"]
most_health, answer = {}, -1
while queue and answer < 0:
    moves, lack, here = heapq.heappop(queue)
    if -lack <= most_health.get(here, 0):
        continue
    most_health[here] = -lack
    answer = moves if here[2] == "E" else -1
    for spot in spots:
        distance = abs(spot[0] - here[0]) + abs(spot[1] - here[1])
        wet = max(0, distance - (durability if here[2] == "U" else 1))
        heapq.heappush(queue, (moves + distance, lack + wet, spot))
print(answer)
