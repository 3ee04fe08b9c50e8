"""Digitlab problem, version 1

[title] Smudged digits
[title ko] 번진 암호
[follows] decode
[order] 40
[like] LeetCode 639

[statement]
A word was written as digits, with A = 1, B = 2 and so on to Z = 26, and no gaps. \
Then some digits were smudged. Each smudge is shown as *, and was one of 1 to 9, never 0.

How many words could it have been? No letter's number starts with 0, so 06 is not F.
[statement ko]
A는 1, B는 2, …, Z는 26으로 바꾸어 단어를 빈칸 없이 숫자로 적었는데, 몇 자리가 번져 버렸습니다. \
번진 자리는 *로 나타내며, 원래는 1부터 9까지 중 하나였습니다. 0이었을 수는 없습니다.

원래 단어로 가능한 것은 몇 가지일까요? 06처럼 0으로 시작하는 수는 글자가 되지 않습니다.

[input] One line of 1 to 5,000 characters, each a digit or *.
[input ko] 한 줄에 숫자와 *로 이루어진 문자열이 주어집니다. 길이는 1 이상 5,000 이하입니다.
[output] The number of words, modulo 1,000,000,007. It is 0 if there is none.
[output ko] 가능한 단어의 수를 1,000,000,007로 나눈 나머지를 출력합니다. 하나도 없으면 0입니다.

[example] 2*1*
[answer] 288
[example] *0
[answer] 2

[hint] Keep Decode's table. A character or a pair can now be a letter in more than one way.
[hint ko] 암호코드의 DP 테이블을 그대로 쓰세요. 한 자리나 두 자리가 글자가 되는 방법이 여러 가지일 뿐입니다.
[hint] Count the letters that a pair can be, and multiply: 1* is 9, 2* is 6, and ** is 15.
[hint ko] 두 자리가 될 수 있는 글자의 수를 세어 곱하세요. 1*은 9개, 2*은 6개, **은 15개입니다.
"""

import random


def tests() -> list[str]:
    short = [*"0123456789*", *(a + b for a in "0123*" for b in "0167*"), "100", "1*0", "*00", "***"]
    mixed = ["".join(random.choices("112236789***", k=k)) for k in [*range(3, 21), 100, 1000, 5000]]
    long = ["*" * 9, "*" * 20, "*" * 5000, "1" * 5000, "*0" * 2500, "1*" * 2499 + "30"]
    return short + mixed + long


def validate(text: str) -> None:
    assert set(text) <= set("0123456789*"), ("Use only digits and *.", "숫자와 *만 쓸 수 있습니다.")
    assert 1 <= len(text) <= 5000, (
        "The length is from 1 to 5,000.",
        "길이는 1 이상 5,000 이하여야 합니다.",
    )


# [solution]
def one(b: str) -> int:
    if b == "*":
        return 9
    return 0 if b == "0" else 1


def two(a: str, b: str) -> int:
    if a == "*":
        return two("1", b) + two("2", b)
    if b == "*":
        return {"1": 9, "2": 6}.get(a, 0)
    return 1 if 10 <= int(a + b) <= 26 else 0


s = input().strip()
dp = [0] * (len(s) + 1)
dp[0] = 1
dp[1] = one(s[0])
for i in range(2, len(s) + 1):
    alone = one(s[i - 1])
    paired = two(s[i - 2], s[i - 1])
    dp[i] = (alone * dp[i - 1] + paired * dp[i - 2]) % 1000000007
print(dp[len(s)])
