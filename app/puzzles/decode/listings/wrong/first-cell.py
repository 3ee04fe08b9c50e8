def count(code: str) -> int:
    dp = [0] * (len(code) + 1)
    dp[0] = 1
    dp[1] = 1  # @bug
    # @fix dp[1] = int(code[0] != "0")
    for i in range(2, len(code) + 1):
        two = int(code[i - 2 : i])
        if code[i - 1] != "0":
            dp[i] += dp[i - 1]
        if 10 <= two <= 26:
            dp[i] += dp[i - 2]
        dp[i] %= 1_000_000
    return dp[-1]


print(count(input().strip()))
