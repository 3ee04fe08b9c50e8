n = int(input())
total, power, k = 1, 10, 1
while total % n != 0:
    total, power = total + power, power * 10
    k += 1
print(k)
