# expect: wrong self-pair too-high
s = input().strip()
before, last = 1, 1
for i in range(len(s)):
    pair = int(s[i - 1] + s[i])
    before, last = last, (s[i] != "0") * last + (10 <= pair <= 26) * before
print(0 if s[0] == "0" else last % 1000000)
