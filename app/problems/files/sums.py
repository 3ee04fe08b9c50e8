"""Digitlab problem, version 1

[title] Sums of 1, 2 and 3
[title ko] 1, 2, 3의 합
[follows] decode
[order] 20
[like] Baekjoon 9095

[statement]
In how many ways can n be written as a sum whose terms are all 1, 2 or 3?

Order counts, and a single term is a sum too. So 3 has four: 1+1+1, 1+2, 2+1 and 3.
[statement ko]
1, 2, 3만 더해서 n을 만드는 식은 모두 몇 가지일까요?

더하는 순서가 다르면 다른 식이고, 수 하나만 쓴 것도 식으로 칩니다. \
예를 들어 3은 1+1+1, 1+2, 2+1, 3의 네 가지입니다.

[input] One line with n, from 1 to 60.
[input ko] 한 줄에 n이 주어집니다. (1 ≤ n ≤ 60)
[output] The number of sums. It fits in a signed 64-bit integer.
[output ko] 식의 개수를 출력합니다. 답은 부호 있는 64비트 정수 범위 안에 있습니다.

[example] 4
[answer] 7

[hint] Sort the sums by their last term. What do the other terms add up to?
[hint ko] 마지막에 더한 수에 따라 식을 나눠 보세요. 그 앞의 수들을 더하면 얼마일까요?
[hint] The recurrence looks three cells back. Take care where fewer than three come before.
[hint ko] 점화식이 앞의 세 칸을 읽습니다. 앞에 세 칸이 없는 처음 부분을 조심하세요.
"""


def tests() -> list[str]:
    return [str(n) for n in range(1, 61)]


def validate(text: str) -> None:
    assert text in map(str, range(1, 61)), (
        "n is a whole number from 1 to 60.",
        "n은 1 이상 60 이하의 정수여야 합니다.",
    )


# [solution]
n = int(input())
dp = [0] * max(n + 1, 3)
dp[0] = 1
dp[1] = 1
dp[2] = 2
for i in range(3, n + 1):
    dp[i] = dp[i - 1] + dp[i - 2] + dp[i - 3]
print(dp[n])
