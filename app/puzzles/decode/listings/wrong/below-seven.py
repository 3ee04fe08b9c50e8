def count(code: str) -> int:
    if code[0] == "0":
        return 0
    dp = [1, 1] + [0] * (len(code) - 1)
    for i in range(2, len(code) + 1):
        a, b = code[i - 2], code[i - 1]
        if b != "0":
            dp[i] += dp[i - 1]
        if a in "12" and b < "7":  # @bug
        # @fix if a == "1" or a == "2" and b < "7":
            dp[i] += dp[i - 2]
        dp[i] %= 1_000_000
    return dp[-1]


print(count(input().strip()))
