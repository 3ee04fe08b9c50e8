# expect: crash file-on-all
for line in open("input.txt"):
    n = int(line)
    r, k = 1 % n, 1
    while r != 0:
        r = (r * 10 + 1) % n
        k += 1
    print(k)
