def count(code: str) -> int:
    dp = [1] + [0] * len(code)  # @init
    for i in range(1, len(code) + 1):  # @loop
        one = int(code[i - 1])  # @one
        if one != 0:  # @if-one
            dp[i] += dp[i - 1]  # @add-one
        two = int(code[max(i - 2, 0) : i])  # @two
        if 10 <= two <= 26:  # @if-two
            dp[i] += dp[i - 2]  # @add-two
        dp[i] %= 1_000_000  # @mod
    return dp[-1]  # @result
# @fold


print(count(input().strip()))
