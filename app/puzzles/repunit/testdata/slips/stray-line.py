# expect: crash fails-late
# never: where the input ends
import sys
for line in sys.stdin:
    n = int(line)
    r, k = 1 % n, 1
    while r:
        r, k = (r * 10 + 1) % n, k + 1
    print(k)
cs
