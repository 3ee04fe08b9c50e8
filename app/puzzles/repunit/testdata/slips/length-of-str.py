# expect: wrong past-4300-ones (long ints)
while True:
    try:
        n = int(input())
        ones = 1
        while ones % n:
            ones = ones * 10 + 1
        print(len(str(ones)))
    except:
        break
