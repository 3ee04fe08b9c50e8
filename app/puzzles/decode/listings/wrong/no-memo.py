import sys


def ways(i: int) -> int:  # @bug
# @fix from functools import lru_cache
# @fix @lru_cache(maxsize=None)
# @fix def ways(i: int) -> int:
    if i == 0:
        return 1
    total = 0
    if code[i - 1] != "0":
        total += ways(i - 1)
    if i > 1 and 10 <= int(code[i-2:i]) <= 26:
        total += ways(i - 2)
    return total % 1_000_000


sys.setrecursionlimit(100_000)
code = input().strip()
print(ways(len(code)))
