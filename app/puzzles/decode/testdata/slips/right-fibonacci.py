# expect: passed
s = input().strip().replace("10", "J").replace("20", "T")
fibonacci = [1, 1]
while len(fibonacci) <= len(s):
    fibonacci.append((fibonacci[-1] + fibonacci[-2]) % 1000000)
total, run = int("0" not in s), 1
for a, b in zip(s, s[1:] + "."):
    if (a + b).isdigit() and int(a + b) <= 26:
        run += 1
    else:
        total, run = total * fibonacci[run] % 1000000, 1
print(total)
