"""Digitlab problem, version 1

[title] 이웃하지 않는 1

[statement]
0과 1로 이루어진 길이 n의 문자열 가운데 1이 서로 이웃하지 않는 것은 몇 개일까요?

[input] 한 줄에 n이 주어집니다. (1 ≤ n ≤ 80)
[output] 문자열의 개수를 출력합니다.

[example] 3
[answer] 5

[hint] 문자열이 1로 끝난다면 바로 앞에는 무엇이 와야 할까요?
"""

import random


def tests() -> list[str]:
    """문자열 하나가 입력 하나입니다. 직접 적어도 되고 코드로 만들어도 됩니다."""
    typed = ["1", "2", "80"]
    generated = [str(random.randint(3, 79)) for _ in range(10)]
    return typed + generated


def validate(text: str) -> None:
    """입력 조건입니다. 이 함수를 지우면 틀린 테스트를 더 작은 반례로 줄이지 않습니다."""
    assert 1 <= int(text) <= 80, "n은 1 이상 80 이하여야 합니다."


# [solution]
n = int(input())
dp = [0] * (n + 1)
dp[0] = 1
dp[1] = 2
for i in range(2, n + 1):
    dp[i] = dp[i - 1] + dp[i - 2]
print(dp[n])
