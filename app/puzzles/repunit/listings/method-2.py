n = int(input())
k = 1
while (10**k - 1) // 9 % n != 0:
    k += 1
print(k)
