# expect: wrong in-place
# says: prints -1 where the answer is 0
s = input()
if s[0] == "0":
    print(-1)
    exit()
a, b = 0, 1
for i, c in enumerate(s):
    a, b = b, (b * (c != "0") + a * (i > 0 and "10" <= s[i - 1:i + 1] <= "26")) % 1000000
print(b)
