"""Digitlab problem, version 1

[title] Paths through a grid
[title ko] 격자 위의 길
[follows] decode
[order] 50
[like] LeetCode 63

[statement]
A grid has open cells, shown as a dot, and walls, shown as #. You start in the top left cell, \
and each move takes you one cell right or one cell down. You can never stand on a wall.

How many paths lead to the bottom right cell? There is none if the first or last cell is a wall.
[statement ko]
격자에서 빈칸은 점(.)으로, 벽은 #으로 나타냅니다. 맨 왼쪽 위 칸에서 출발해 \
오른쪽이나 아래로만 한 칸씩 움직이며, 벽이 있는 칸에는 설 수 없습니다.

맨 오른쪽 아래 칸까지 가는 경로의 수를 구하세요. 출발 칸이나 도착 칸이 벽이면 경로는 없습니다.

[input] A line with r and c, each from 1 to 100. Then r rows of c characters, each . or #.
[input ko] 첫 줄에 행의 수 r과 열의 수 c가 주어집니다. (1 ≤ r, c ≤ 100) \
이어서 r개의 줄에 . 또는 #이 c개씩 주어집니다.
[output] The number of paths, modulo 1,000,000,007.
[output ko] 경로의 수를 1,000,000,007로 나눈 나머지를 출력합니다.

[example]
3 4
....
.#..
....
[answer] 4

[hint] As on the stairs, think of the last move. From which cells can it have come?
[hint ko] 계단 문제처럼 마지막 이동을 생각해 보세요. 어느 칸에서 올 수 있나요?
[hint] Let dp[i][j] count the paths to row i, column j. A wall has 0, in the top row too.
[hint ko] i행 j열까지 오는 경로의 수를 dp[i][j]로 두세요. 벽은 맨 윗줄에 있어도 0입니다.
"""

import random


def grid(r: int, c: int, walls: float) -> str:
    cells = [["#" if random.random() < walls else "." for _ in range(c)] for _ in range(r)]
    cells[0][0] = cells[-1][-1] = "."
    return "\n".join([f"{r} {c}", *map("".join, cells)])


def tests() -> list[str]:
    edges = ["1 1\n.", "1 1\n#", "1 2\n#.", "1 2\n.#", "1 3\n.#.", "3 1\n.\n#\n."]
    edges += ["2 2\n#.\n..", "2 2\n..\n.#", "2 2\n.#\n#.", "3 3\n...\n.#.\n..."]
    small = [grid(r, c, walls) for r in range(2, 6) for c in range(2, 6) for walls in (0, 0.2)]
    sizes = [(1, 100), (100, 1), (18, 18), (40, 100), (100, 40), (100, 100)]
    return edges + small + [grid(r, c, walls) for r, c in sizes for walls in (0, 0.05)]


def validate(text: str) -> None:
    first, *rows = text.split("\n")
    r, c = map(int, first.split())
    assert 1 <= r <= 100 and 1 <= c <= 100, (
        "r and c are from 1 to 100.",
        "r과 c는 1 이상 100 이하여야 합니다.",
    )
    assert [len(row) for row in rows] == [c] * r, (
        f"The first line asks for {r} × {c} cells, and the rows have another size.",
        f"첫 줄에 적힌 크기는 {r} × {c}인데, 격자의 크기가 이와 다릅니다.",
    )
    assert set("".join(rows)) <= set(".#"), ("A cell is . or #.", "각 칸은 . 또는 #이어야 합니다.")


# [solution]
r, c = map(int, input().split())
rows = [input() for _ in range(r)]
dp = [[0] * c for _ in range(r)]
for i in range(r):
    for j in range(c):
        if rows[i][j] == "#":
            dp[i][j] = 0
        elif i == 0 and j == 0:
            dp[i][j] = 1
        elif i == 0:
            dp[i][j] = dp[i][j - 1]
        elif j == 0:
            dp[i][j] = dp[i - 1][j]
        else:
            dp[i][j] = (dp[i - 1][j] + dp[i][j - 1]) % 1000000007
print(dp[r - 1][c - 1])
