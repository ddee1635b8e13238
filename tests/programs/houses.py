"""A right program for boj-2667. The tests put mistakes into it."""

from collections import deque

n = int(input())
board = [list(input()) for _ in range(n)]
sizes = []
for row in range(n):
    for col in range(n):
        if board[row][col] != "1":
            continue
        board[row][col], size = "0", 1
        queue = deque([(row, col)])
        while queue:
            r, c = queue.popleft()
            for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if 0 <= nr < n and 0 <= nc < n and board[nr][nc] == "1":
                    board[nr][nc] = "0"
                    size += 1
                    queue.append((nr, nc))
        sizes.append(size)
print(len(sizes), *sorted(sizes), sep="\n")
