# expect: passed
import sys
from functools import lru_cache

sys.setrecursionlimit(10**5)
s = input().strip()


@lru_cache(maxsize=None)
def words(i: int) -> int:
    if i >= len(s):
        return int(i == len(s))
    if s[i] == "0":
        return 0
    return (words(i + 1) + (words(i + 2) if int(s[i : i + 2]) <= 26 else 0)) % 1000000


print(words(0))
