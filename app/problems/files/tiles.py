"""Digitlab problem, version 1

[title] Tiles
[title ko] 타일 깔기
[follows] decode
[order] 30
[like] Baekjoon 11727

[statement]
A corridor is 2 cells wide and n cells long. You have as many tiles as you need, of two kinds: \
a domino covers two cells side by side, along the corridor or across it, and a square covers 2×2.

In how many ways can you cover the whole floor, with no tile on top of another?
[statement ko]
폭이 2칸, 길이가 n칸인 복도에 타일을 깝니다. 타일은 두 종류이고 얼마든지 쓸 수 있습니다. \
도미노는 가로나 세로로 이웃한 두 칸을 덮고, 정사각형 타일은 2×2칸을 덮습니다.

겹치는 곳도 빈 곳도 없이 바닥을 덮는 경우의 수를 구하세요.

[input] One line with n, from 1 to 1,000.
[input ko] 한 줄에 n이 주어집니다. (1 ≤ n ≤ 1,000)
[output] The number of ways, modulo 10,007.
[output ko] 경우의 수를 10,007로 나눈 나머지를 출력합니다.

[example] 8
[answer] 171

[hint] Look at the far end of the corridor. In how many ways can its last column be covered?
[hint ko] 복도의 맨 끝을 보세요. 마지막 열을 덮는 방법은 몇 가지인가요?
[hint] One ending uses up one column, and two different endings use up two.
[hint ko] 한 열을 차지하는 방법이 하나, 두 열을 차지하는 방법이 둘 있습니다.
"""


def tests() -> list[str]:
    return [str(n) for n in [*range(1, 41), 63, 64, 65, *range(100, 1000, 97), 999, 1000]]


def validate(text: str) -> None:
    assert text in map(str, range(1, 1001)), (
        "n is a whole number from 1 to 1,000.",
        "n은 1 이상 1,000 이하의 정수여야 합니다.",
    )


# [solution]
n = int(input())
dp = [0] * (n + 1)
dp[0] = 1
dp[1] = 1
for i in range(2, n + 1):
    dp[i] = (dp[i - 1] + 2 * dp[i - 2]) % 10007
print(dp[n])
