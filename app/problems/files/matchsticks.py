"""Digitlab problem, version 1

[title] Matchsticks
[title ko] 성냥개비 숫자
[follows] bomb
[order] 80
[like] Baekjoon 3687

[statement]
Lay out a number in matchsticks, one for each lit segment of a display. \
The digits 0 to 9 take 6, 2, 5, 5, 4, 5, 6, 3, 7 and 6 sticks.

What is the smallest positive number that takes exactly n sticks? It may not start with 0.
[statement ko]
7세그먼트 표시기의 획 하나에 성냥개비를 하나씩 놓아 수를 만듭니다. \
숫자 0부터 9까지에는 차례로 6, 2, 5, 5, 4, 5, 6, 3, 7, 6개가 듭니다.

성냥개비 n개를 남김없이 써서 만들 수 있는 가장 작은 양의 정수를 구하세요. 0으로 시작할 수는 없습니다.

[input] One line with n, from 2 to 100.
[input ko] 한 줄에 n이 주어집니다. (2 ≤ n ≤ 100)
[output] The smallest number. It fits in a signed 64-bit integer.
[output ko] 가장 작은 수를 출력합니다. 답은 부호 있는 64비트 정수 범위 안에 있습니다.

[example] 15
[answer] 108

[hint] Take the last digit off the best number. Could what is left be smaller, with the same sticks?
[hint ko] 정답에서 마지막 숫자를 떼어 보세요. 남은 성냥개비로 그보다 작은 수를 만들 수 있을까요?
[hint] Let dp[i] be the smallest number of i sticks, and try all ten last digits.
[hint ko] i개로 만드는 가장 작은 수를 dp[i]로 두고, 마지막 숫자 열 가지를 모두 붙여 보세요.
"""


def tests() -> list[str]:
    return [str(n) for n in range(2, 101)]


def validate(text: str) -> None:
    assert text in map(str, range(2, 101)), (
        "n is a whole number from 2 to 100.",
        "n은 2 이상 100 이하의 정수여야 합니다.",
    )


# [solution]
sticks = [6, 2, 5, 5, 4, 5, 6, 3, 7, 6]
n = int(input())
dp = [0] * (n + 1)
for i in range(2, n + 1):
    for digit in range(10):
        rest = i - sticks[digit]
        if rest == 0 or rest >= 2:
            number = dp[rest] * 10 + digit
            if number > 0 and (dp[i] == 0 or number < dp[i]):
                dp[i] = number
print(dp[n])
