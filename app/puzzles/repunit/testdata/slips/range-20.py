# expect: wrong past-20-ones
# says: has the number 20
# never: Keep only the remainder
import sys
for line in sys.stdin:
    n, r = int(line), 0
    for k in range(1, 20):
        r = (r * 10 + 1) % n
        if r == 0:
            print(k)
            break
