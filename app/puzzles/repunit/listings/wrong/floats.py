import sys


def length(n: int) -> int:
    num, k = 1, 1
    while num % n != 0:
        num += float(10**k)  # @bug
        # @fix num = (num * 10 + 1) % n
        k += 1
    return k


for line in sys.stdin:
    print(length(int(line)))
