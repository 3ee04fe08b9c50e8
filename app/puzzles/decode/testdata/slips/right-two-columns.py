# expect: passed
s = input()
dp = [[int(s[0] != "0"), 0]]
for a, b in zip(s, s[1:]):
    alone, paired = dp[-1]
    dp.append([alone + paired if b != "0" else 0, alone if int(a + b) <= 26 else 0])
print(sum(dp[-1]) % 1000000)
