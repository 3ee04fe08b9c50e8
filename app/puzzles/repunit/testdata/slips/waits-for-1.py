# expect: slow slow-on-one
import sys

for line in sys.stdin:
    n = int(line)
    r, k = 11 % n, 1
    while r != 1:
        r = (r * 10 + 1) % n
        k += 1
    print(k)
