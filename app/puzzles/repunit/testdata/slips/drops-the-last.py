# expect: wrong silent-on-all last-case
import sys
for line in sys.stdin.read().split()[:-1]:
    n = int(line)
    r, k = 1 % n, 1
    while r:
        r, k = (r * 10 + 1) % n, k + 1
    print(k)
