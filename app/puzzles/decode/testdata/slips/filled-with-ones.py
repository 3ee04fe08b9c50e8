# expect: wrong wrong-on-large too-high
# never: Where to look
s = input()
d = [1] * (len(s) + 1)
d[1] = int(s[0] != "0")
for i in range(2, len(s) + 1):
    if s[i-1] != "0": d[i] += d[i-1]
    if "10" <= s[i-2:i] <= "26": d[i] += d[i-2]
print(d[-1] % 1000000)
