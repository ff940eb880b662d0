"""The editorial's method for the fork puzzle in Python, deliberately unoptimized.

The cost budget of the generated tests is calibrated against this program.
"""

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]

for _ in range(int(input())):
    n, m = map(int, input().split())
    queens = set()
    columns, rows, diagonals, anti_diagonals = set(), set(), set(), set()
    for _ in range(m):
        x, y = map(int, input().split())
        queens.add((x, y))
        columns.add(x)
        rows.add(y)
        diagonals.add(x - y)
        anti_diagonals.add(x + y)

    fork_count = 0
    for x in range(1, n + 1):
        for y in range(1, n + 1):
            if x in columns or y in rows or x - y in diagonals or x + y in anti_diagonals:
                continue
            target_count = 0
            for dx, dy in JUMPS:
                target_x, target_y = x + dx, y + dy
                if 1 <= target_x <= n and 1 <= target_y <= n and (target_x, target_y) in queens:
                    target_count += 1
            if target_count >= 2:
                fork_count += 1
    print(fork_count)
