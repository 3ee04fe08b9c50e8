# t[i][c]: the most value from i items in weight c
n, limit = map(int, input().split())
items = []
for _ in range(n):
    items.append(tuple(map(int, input().split())))
t = [[0] * (limit + 1) for _ in range(n + 1)]
for i in range(1, n + 1):
    w, v = items[i-1]
    for c in range(1, limit + 1):
        if w > c:
            t[i][c] = t[i-1][c]
        else:
            t[i][c] = max(t[i-1][c],
                          t[i-1][c-w] + v)
print(t[n][limit])
