# ways(n): n stairs, 1 or 2 at a time
memo = {0: 1, 1: 1}


def ways(n: int) -> int:
    if n not in memo:
        memo[n] = ways(n - 1) + ways(n - 2)
    return memo[n]


print(ways(int(input())))
