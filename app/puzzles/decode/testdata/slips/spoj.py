# expect: passed
# says: SPOJ's rules
while (s := input()) != "0":
    a, b = 1, 1
    for i in range(1, len(s)):
        a, b = b, b * (s[i] != "0") + a * ("10" <= s[i-1:i+1] <= "26")
    print(b)
