"""Digitlab problem, version 1

[title] A long remainder
[title ko] 긴 수의 나머지
[follows] bomb
[order] 70
[like] Baekjoon 14928

[statement]
The bomb asked whether 6 divides its code. Now the divisor can be any m, \
and the number can be far too long for a 64-bit integer.

What is left when the number is divided by m?
[statement ko]
폭탄 해체에서는 코드가 6으로 나누어떨어지는지만 보았습니다. 이번에는 나누는 수 m이 입력으로 주어지고, \
나뉘는 수는 64비트 정수에 담을 수 없을 만큼 길 수 있습니다.

이 수를 m으로 나눈 나머지를 구하세요.

[input] A line with a whole number of 1 to 100,000 digits, with no sign and no extra 0 in front. \
Then a line with m, from 1 to 1,000,000,000.
[input ko] 첫 줄에 100,000자리 이하의 음이 아닌 정수가 주어집니다. 앞에 불필요한 0은 없습니다. \
둘째 줄에 m이 주어집니다. (1 ≤ m ≤ 1,000,000,000)
[output] The remainder.
[output ko] 나머지를 출력합니다.

[example]
271828
13
[answer] 11

[hint] Read it as text, a digit at a time, as in long division. What must you remember?
[hint ko] 문자열로 읽고, 나눗셈을 손으로 할 때처럼 한 자리씩 내려 보세요. 무엇만 기억하면 될까요?
[hint] One more digit d turns x into 10x + d. Its remainder depends only on that of x, and on d.
[hint ko] x 뒤에 숫자 d를 붙이면 10x + d가 됩니다. 그 나머지는 x의 나머지와 d만 알면 구할 수 있습니다.
"""

import random


def number(length: int) -> str:
    return random.choice("123456789") + "".join(random.choices("0123456789", k=length - 1))


def tests() -> list[str]:
    edges = ["0\n1", "0\n7", "5\n1", "5\n5", "5\n7", "7\n5", "10\n3", "12\n7", "1428\n6"]
    edges += ["999999999\n1000000000", "1000000000\n1000000000", "9" * 11 + "\n999999937"]
    lengths = [2, 3, 5, 9, 10, 11, 18, 19, 20, 21, 40, 1000]
    mixed = [f"{number(k)}\n{random.randint(2, most)}" for k in lengths for most in (99, 10**9)]
    return [*edges, *mixed, number(100000) + "\n999999937", "9" * 100000 + "\n1000000000"]


def validate(text: str) -> None:
    digits, m = text.split("\n")
    assert digits.isascii() and digits.isdigit() and (digits == "0" or digits[0] != "0"), (
        "The first line is only digits, with no extra 0 in front.",
        "첫 줄에는 숫자만 쓰고, 앞에 불필요한 0을 붙이지 마세요.",
    )
    assert len(digits) <= 100000, (
        "The number has at most 100,000 digits.",
        "수는 100,000자리 이하여야 합니다.",
    )
    assert 1 <= int(m) <= 10**9, ("m is from 1 to 10⁹.", "m은 1 이상 10⁹ 이하여야 합니다.")


# [solution]
s = input().strip()
m = int(input())
r = [0] * (len(s) + 1)
for i in range(1, len(s) + 1):
    r[i] = (r[i - 1] * 10 + int(s[i - 1])) % m
print(r[len(s)])
