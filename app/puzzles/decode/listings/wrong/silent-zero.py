import sys

code = input().strip()
if code[0] == "0":
    sys.exit(0)  # @bug
    # @fix print(0)
    # @fix sys.exit(0)
dp = [1, 1] + [0] * (len(code) - 1)
for i in range(2, len(code) + 1):
    two = int(code[i - 2 : i])
    if code[i - 1] != "0":
        dp[i] += dp[i - 1]
    if 10 <= two <= 26:
        dp[i] += dp[i - 2]
    dp[i] %= 1_000_000
print(dp[-1])
