def count(code: str) -> int:
    if code[0] == "0":
        return 0
    dp = [1, 1] + [0] * (len(code) - 1)
    for i in range(2, len(code) + 1):
        two = int(code[i - 2 : i])
        if code[i - 1] != "0":
            dp[i] += dp[i - 1]
        if 1 <= two <= 26:  # @bug
        # @fix if 10 <= two <= 26:
            dp[i] += dp[i - 2]
        dp[i] %= 1_000_000
    return dp[-1]


print(count(input().strip()))
