"""A right program for boj-2178. The tests of `watch` change a line or two of it."""

from collections import deque

n, m = map(int, input().split())
board = [input() for _ in range(n)]
dist = [[0] * m for _ in range(n)]
dist[0][0] = 1
queue = deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        y, x = r + dr, c + dc
        if 0 <= y < n and 0 <= x < m and board[y][x] == "1" and not dist[y][x]:
            dist[y][x] = dist[r][c] + 1
            queue.append((y, x))
print(dist[n - 1][m - 1])
