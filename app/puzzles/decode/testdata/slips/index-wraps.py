# expect: wrong self-pair
s = input().strip()
dp = [1] + [0] * len(s)
for i in range(len(s)):
    if s[i] != "0":
        dp[i + 1] += dp[i]
    if 10 <= int(s[i - 1] + s[i]) <= 26:
        dp[i + 1] += dp[i - 1]
print(dp[-1] % 1000000)
