# expect: wrong wrong-on-start too-low
s = input().strip()
if s[0] == "0":
    print(0)
    exit()
dp = [0] * (len(s) + 1)
dp[0] = dp[1] = 1
for i in range(2, len(s) + 1):
    if s[i - 1] != "0":
        dp[i] += dp[i - 1]
    if 10 <= int(s[i - 2 : i]) <= (26 if i > 2 else 20):
        dp[i] += dp[i - 2]
print(dp[-1] % 1000000)
