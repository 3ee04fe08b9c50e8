import sys


def length(n: int) -> int:
    num, k = 1, 1
    while num % n != 0:
        num = 1  # @bug
        num += 10**k
        k += 1
    return k


for line in sys.stdin:
    print(length(int(line)))
