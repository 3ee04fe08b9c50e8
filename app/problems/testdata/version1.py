"""Digitlab problem, version 1

[title] Twice <b>{0}</>
[title ko] 두 배
[follows] bomb
[order] 5
[like] Nowhere 1
[statement]
Double the number. \
That is all.

[1, 2] is no heading.
[input ko] 정수 하나
[output] Its double.
[example] 2
[answer] 4
[example]
 7
[answer]
14
[hint] Add.
[hint] Or multiply.
[hint ko] 더하세요.
[hint ko] 곱해도 됩니다.
"""


def tests():
    return ["100", "1"]


def validate(text):
    assert int(text) >= 0, ("It is not negative.", "음수가 아닙니다.")
    assert int(text) <= 100, "100"


# [solution]
print(2 * int(input()))
