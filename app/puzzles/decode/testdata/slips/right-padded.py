# expect: passed
s = "99" + open(0).read().strip()
dp = [1, 1] + [0] * (len(s) - 2)
for i in range(2, len(s)):
    dp[i] = ((s[i] > "0") * dp[i - 1] + ("10" <= s[i - 1 : i + 1] <= "26") * dp[i - 2]) % 1000000
print(dp[-1])
