"""Digitlab problem, version 1

[title] Stairs
[title ko] 계단 오르기
[follows] decode
[order] 10
[like] LeetCode 70

[statement]
A staircase has n stairs, and each stride takes you up one stair or two. \
In how many ways can you get from the floor to the top stair?

Order counts: one and then two is not the same way as two and then one.
[statement ko]
n칸짜리 계단을 한 걸음에 한 칸 또는 두 칸씩 오릅니다. \
바닥에서 출발해 맨 위 칸에 도착하는 경우의 수를 구하세요.

한 칸 오른 뒤 두 칸 오르는 것과 두 칸 오른 뒤 한 칸 오르는 것은 서로 다른 경우입니다.

[input] One line with n, from 1 to 90.
[input ko] 한 줄에 n이 주어집니다. (1 ≤ n ≤ 90)
[output] The number of ways. It fits in a signed 64-bit integer.
[output ko] 경우의 수를 출력합니다. 답은 부호 있는 64비트 정수 범위 안에 있습니다.

[example] 5
[answer] 8

[hint] Think of the last stride. On which stairs could it have started?
[hint ko] 마지막 한 걸음만 생각해 보세요. 그 직전에는 어느 칸에 있었을까요?
[hint] Let dp[i] count the ways to stair i. This is Decode, where every digit and pair is a letter.
[hint ko] i번째 칸까지 오르는 경우의 수를 dp[i]로 두세요. 한 자리도 두 자리도 늘 글자가 되는 암호코드와 같습니다.
"""


def tests() -> list[str]:
    return [str(n) for n in range(1, 91)]


def validate(text: str) -> None:
    assert text in map(str, range(1, 91)), (
        "n is a whole number from 1 to 90.",
        "n은 1 이상 90 이하의 정수여야 합니다.",
    )


# [solution]
n = int(input())
dp = [0] * (n + 1)
dp[0] = 1
dp[1] = 1
for i in range(2, n + 1):
    dp[i] = dp[i - 1] + dp[i - 2]
print(dp[n])
