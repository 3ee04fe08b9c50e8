# expect: wrong prompt
# never: debugging
while True:
    try:
        n = int(input("n? "))
    except EOFError:
        break
    r, k = 1 % n, 1
    while r:
        r, k = (r * 10 + 1) % n, k + 1
    print(k)
