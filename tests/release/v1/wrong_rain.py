"""A solution of rain that passes the samples and is wrong. `ration stress` finds out why."""

from collections import deque


def fewest_moves(rows: list[str], health: int, fresh: int) -> int:
    cells = {(r, c): cell for r, row in enumerate(rows) for c, cell in enumerate(row)}
    start = next(place for place, cell in cells.items() if cell == "S")
    best_total = {start: health}
    queue = deque([(start, health, 0, 0)])
    while queue:
        (r, c), health, durability, moves = queue.popleft()
        for place in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if place not in cells:
                continue
            if cells[place] == "E":
                return moves + 1
            cover = fresh if cells[place] == "U" else durability
            left, cover = (health, cover - 1) if cover else (health - 1, 0)
            if left > 0 and left + cover > best_total.get(place, 0):
                best_total[place] = left + cover
                queue.append((place, left, cover, moves + 1))
    return -1


size, health, durability = map(int, input().split())
print(fewest_moves([input() for _ in range(size)], health, durability))
