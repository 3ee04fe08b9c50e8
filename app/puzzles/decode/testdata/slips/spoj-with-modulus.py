# expect: wrong needless-modulus
# says: SPOJ's rules
while (s := input()) != "0":
    a, b = 0, 1
    for i, c in enumerate(s):
        a, b = b, b * (c != "0") + a * (i > 0 and "10" <= s[i - 1:i + 1] <= "26")
    print(b % 1000000007)
