# expect: passed
import sys


def length(n: int) -> int:
    k, power = 1, 10 % (9 * n)
    while power != 1:
        k, power = k + 1, power * 10 % (9 * n)
    return k


print("\n".join(str(length(int(line))) for line in sys.stdin.readlines()))
exit()
