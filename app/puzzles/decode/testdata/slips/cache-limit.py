# expect: passed (in the page)
import sys
from functools import lru_cache
sys.setrecursionlimit(10000)
s = input().strip()
@lru_cache(maxsize=None)
def f(i):
    if i == len(s): return 1
    if s[i] == '0': return 0
    r = f(i + 1)
    if i + 1 < len(s) and int(s[i:i+2]) <= 26: r += f(i + 2)
    return r % 1000000
print(f(0))
