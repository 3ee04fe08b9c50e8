import sys

memo: dict[int, int] = {}


def ways(i: int) -> int:
    if i == 0:
        return 1
    if i in memo:
        return memo[i]
    total = 0
    if code[i - 1] != "0":
        total += ways(i - 1)
    if i > 1 and 10 <= int(code[i-2:i]) <= 26:
        total += ways(i - 2)
    memo[i] = total % 1_000_000
    return memo[i]


code = sys.stdin.readline().strip()
print(ways(len(code)))  # @bug
# @fix sys.setrecursionlimit(100_000)
# @fix print(ways(len(code)))
