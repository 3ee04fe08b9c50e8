# expect: wrong past-20-ones
import sys

for line in sys.stdin:
    n = int(line)
    r, k = 1, 1
    while r % n != 0:
        r = (r * 10 + 1) % 2**64
        k += 1
    print(k)
