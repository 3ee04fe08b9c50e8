# expect: slow slow-on-long (in the page)
for n in map(int, open(0)):
    k = 1
    while (10**k - 1) // 9 % n:
        k += 1
    print(k)
