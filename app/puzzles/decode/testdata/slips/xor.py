# expect: wrong wrong-on-all
# says: exclusive or
s = input()
a, b = 0, 1
for i, c in enumerate(s):
    a, b = b, b * (c != "0") + a * (i > 0 and "10" <= s[i - 1:i + 1] <= "26")
print(b % 10^6)
