# expect: wrong nines
import sys

for line in sys.stdin:
    n = int(line)
    r, k = 9 % n, 1
    while r != 0:
        r = (r * 10 + 9) % n
        k += 1
    print(k)
