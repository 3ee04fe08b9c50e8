import sys


def length(n: int) -> int:
    ones, k = "1", 1
    while int(ones) % n != 0:
        ones += "1"  # @bug
        # @fix ones = str(int(ones) % n) + "1"
        k += 1
    return k


for line in sys.stdin:
    print(length(int(line)))
