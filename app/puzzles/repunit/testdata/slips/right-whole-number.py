# expect: passed
for n in map(int, open(0)):
    ones, power, k = 1, 10, 1
    while ones % n:
        ones, power, k = ones + power, power * 10, k + 1
    print(k)
