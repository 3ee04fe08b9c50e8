# @fold
import sys


# @show
def length(n: int) -> int:
    k, r = 0, 0  # @init
    seen = [False] * n  # @init
    while True:  # @loop
        k += 1  # @count
        r = r * 10 + 1  # @append
        r %= n  # @divide
        if r == 0:  # @if-zero
            return k  # @found
        if seen[r]:  # @if-seen
            return -1  # @never
        seen[r] = True  # @remember
# @fold


for word in sys.stdin.read().split():
    print(length(int(word)))
