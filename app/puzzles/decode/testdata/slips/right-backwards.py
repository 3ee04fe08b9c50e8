# expect: passed
import sys

s = sys.stdin.readlines()[0].strip()
dp = [0] * len(s) + [1, 0]
for i in reversed(range(len(s))):
    if s[i] != "0":
        dp[i] = dp[i + 1] + (dp[i + 2] if int(s[i : i + 2]) <= 26 else 0)
sys.stdout.write(str(dp[0] % 1000000))
