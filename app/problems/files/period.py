"""Digitlab problem, version 1

[title] Repeating decimals
[title ko] 순환마디의 길이
[follows] repunit
[order] 90
[like] Project Euler 26, LeetCode 166

[statement]
As a decimal, 1/n either ends or repeats one block of digits for ever. 1/8 = 0.125 ends. \
1/7 = 0.142857142857… repeats six digits, and 1/12 = 0.08333… repeats one.

How long is the shortest block that repeats?
[statement ko]
1/n을 소수로 나타내면 유한소수이거나 순환소수입니다. 1/8 = 0.125는 유한소수입니다. \
1/7 = 0.142857142857…의 순환마디는 여섯 자리이고, 1/12 = 0.08333…의 순환마디는 한 자리입니다.

1/n의 순환마디는 몇 자리일까요?

[input] One line with n, from 1 to 10,000.
[input ko] 한 줄에 n이 주어집니다. (1 ≤ n ≤ 10,000)
[output] The length of the block, or 0 if the decimal ends.
[output ko] 순환마디의 길이를 출력합니다. 나누어떨어져서 끝나면 0을 출력합니다.

[example] 7
[answer] 6
[example] 8
[answer] 0

[hint] Do the long division, and watch the remainders rather than the digits.
[hint ko] 직접 나눗셈을 하면서 몫의 숫자가 아니라 나머지를 살펴보세요.
[hint] By the pigeonhole principle a remainder comes back within n steps. It need not be the first.
[hint ko] 비둘기집 원리에 따라 n번 안에 같은 나머지가 다시 나옵니다. 그것이 첫 나머지라는 보장은 없습니다.
"""


def tests() -> list[str]:
    larger = [49, 81, 97, 128, 487, 625, 983, 3072, 7000, 8192, 9801, 9967, 9973, 9999, 10000]
    return [str(n) for n in [*range(1, 41), *larger]]


def validate(text: str) -> None:
    assert text in map(str, range(1, 10001)), (
        "n is a whole number from 1 to 10,000.",
        "n은 1 이상 10,000 이하의 정수여야 합니다.",
    )


# [solution]
n = int(input())
r = [0] * (n + 1)
r[0] = 1 % n
for i in range(1, n + 1):
    r[i] = r[i - 1] * 10 % n

length = 0
if r[n] != 0:
    length = 1
    while r[n - length] != r[n]:
        length += 1
print(length)
