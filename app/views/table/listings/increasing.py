# dp[i]: the longest rise that ends at a[i]
a = list(map(int, input().split()))
dp = [1] * len(a)
for i in range(len(a)):
    for j in range(i):
        if a[j] < a[i]:
            dp[i] = max(dp[i], dp[j] + 1)
print(max(dp))
