import sys


def count(code: str) -> int:
    dp = [1] + [0] * len(code)
    for i in range(1, len(code) + 1):
        one = int(code[i - 1])
        two = int(code[max(i - 2, 0) : i])
        if one != 0:
            dp[i] += dp[i - 1]
        if 10 <= two <= 26:
            dp[i] += dp[i - 2]
        dp[i] %= 1_000_000
    return dp[-1]


code = sys.stdin.readline()  # @bug
# @fix code = sys.stdin.readline().strip()
print(count(code))
