# expect: passed
import sys

input = sys.stdin.readline
s = input().rstrip()
dp = [0] * len(s)
dp[0] = int(s[0] != "0")
for i in range(1, len(s)):
    if s[i] != "0":
        dp[i] = dp[i - 1]
    if "10" <= s[i - 1 : i + 1] <= "26":
        dp[i] += dp[i - 2] if i > 1 else 1
print(dp[-1] % 10**6)
