"""Digitlab problem, version 1

[title] Coins
[title ko] 동전으로 내기
[follows] decode
[order] 60
[like] Baekjoon 2293, LeetCode 518

[statement]
A country has coins of k different values, and you have as many of each as you need. \
In how many ways can you pay exactly n?

Only the number of each coin matters: 1 + 2 and 2 + 1 are the same way.
[statement ko]
금액이 서로 다른 동전 k종류가 넉넉히 있습니다. 거스름돈 없이 정확히 n원을 내는 경우의 수를 구하세요.

어느 동전을 몇 개 냈는지만 따집니다. 1 + 2와 2 + 1은 같은 경우입니다.

[input] A line with k, from 1 to 20, and n, from 1 to 10,000. \
Then a line with the k values in any order, all different and each from 1 to 10,000.
[input ko] 첫 줄에 k와 n이 주어집니다. (1 ≤ k ≤ 20, 1 ≤ n ≤ 10,000) \
둘째 줄에 서로 다른 금액 k개가 순서 없이 주어집니다. 각 금액은 1 이상 10,000 이하입니다.
[output] The number of ways, modulo 1,000,000,007.
[output ko] 경우의 수를 1,000,000,007로 나눈 나머지를 출력합니다.

[example]
3 10
1 2 5
[answer] 10

[hint] Splitting by the last coin counts 1 + 2 and 2 + 1 apart. Bring in one value at a time.
[hint ko] 마지막에 낸 동전으로 나누면 1 + 2와 2 + 1을 따로 세게 됩니다. 동전을 한 종류씩 추가해 보세요.
[hint] A way to pay j with the first i values has no coin of the last value, or has at least one.
[hint ko] 앞의 i종류로 j원을 내는 방법은 i번째 동전을 쓰지 않는 경우와 하나 이상 쓰는 경우로 나뉩니다.
"""

import random


def purse(k: int, n: int, most: int) -> str:
    return f"{k} {n}\n" + " ".join(map(str, random.sample(range(1, most + 1), k)))


def tests() -> list[str]:
    edges = ["1 1\n1", "1 1\n2", "1 3\n2", "2 3\n1 2", "2 2\n3 1", "1 10000\n1", "1 10000\n10000"]
    small = [purse(k, n, 9) for k in range(1, 5) for n in range(2, 30, 4)]
    large = [purse(5, 100, 20), purse(12, 400, 12), purse(20, 9999, 10000), purse(20, 10000, 20)]
    return edges + small + large


def validate(text: str) -> None:
    (k, n), values = ([int(word) for word in line.split()] for line in text.split("\n"))
    assert 1 <= k <= 20, ("k is from 1 to 20.", "k는 1 이상 20 이하여야 합니다.")
    assert all(1 <= number <= 10000 for number in [n, *values]), (
        "n and each value are from 1 to 10,000.",
        "n과 각 금액은 1 이상 10,000 이하여야 합니다.",
    )
    assert len(values) == len(set(values)) == k, (
        "The second line needs k values, all different.",
        "둘째 줄에는 서로 다른 금액이 k개 있어야 합니다.",
    )


# [solution]
k, n = map(int, input().split())
coins = list(map(int, input().split()))
dp = [[0] * (n + 1) for _ in range(k + 1)]
dp[0][0] = 1
for i in range(1, k + 1):
    coin = coins[i - 1]
    for j in range(n + 1):
        if j < coin:
            dp[i][j] = dp[i - 1][j]
        else:
            dp[i][j] = (dp[i - 1][j] + dp[i][j - coin]) % 1000000007
print(dp[k][n])
