# d[i][j]: the fewest edits from a[:i] to b[:j]
a, b = input(), input()
n, m = len(a), len(b)
d = [[i + j for j in range(m + 1)]
     for i in range(n + 1)]
for i in range(1, n + 1):
    for j in range(1, m + 1):
        if a[i-1] == b[j-1]:
            d[i][j] = d[i-1][j-1]
        else:
            d[i][j] = 1 + min(d[i][j-1], d[i-1][j],
                              d[i-1][j-1])
print(d[n][m])
