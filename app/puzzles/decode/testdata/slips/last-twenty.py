# expect: wrong wrong-on-ending too-high
# says: end in 20
s = input()
a, b = 0, 1
for i, c in enumerate(s):
    one = c != "0" or (i == len(s) - 1 and s[i-1:] == "20")
    a, b = b, (b * one + a * (i > 0 and "10" <= s[i-1:i+1] <= "26")) % 1000000
print(b)
