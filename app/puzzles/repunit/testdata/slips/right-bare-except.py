# expect: passed
while True:
    try:
        n = int(input())
        ones, k = 1, 1
        while ones % n:
            ones, k = ones % n * 10 + 1, k + 1
        print(k)
    except:
        break
