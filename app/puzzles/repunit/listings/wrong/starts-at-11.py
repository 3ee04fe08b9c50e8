import sys


def length(n: int) -> int:
    k, r = 2, 11 % n  # @bug
    # @fix k, r = 1, 1 % n
    while r != 0:
        k += 1
        r = (r * 10 + 1) % n
    return k


for line in sys.stdin:
    print(length(int(line)))
