n = int(input())
r, k = 1 % n, 1
while r != 0:
    r = (r * 10 + 1) % n
    k += 1
print(k)
