"""Digitlab problem, version 1

[title] No two ones together

[statement]
How many strings of n zeros and ones have no two ones side by side?

[input] One line with n, from 1 to 80.
[output] The number of strings.

[example] 3
[answer] 5

[hint] If the string ends in 1, what comes just before that?
"""

import random


def tests() -> list[str]:
    """Each text is one input. Type some, and generate others."""
    typed = ["1", "2", "80"]
    generated = [str(random.randint(3, 79)) for _ in range(10)]
    return typed + generated


def validate(text: str) -> None:
    """Says which inputs are legal. Without it, a failing test is not made smaller."""
    assert 1 <= int(text) <= 80, "n is from 1 to 80."


# [solution]
n = int(input())
dp = [0] * (n + 1)
dp[0] = 1
dp[1] = 2
for i in range(2, n + 1):
    dp[i] = dp[i - 1] + dp[i - 2]
print(dp[n])
