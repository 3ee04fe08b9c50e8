# expect: wrong extra-digit
# says: reads the newline as a digit
import sys
s = sys.stdin.read()
a, b = 0, 1
for i, c in enumerate(s):
    two = i > 0 and (s[i-1] == "1" or s[i-1] == "2" and c <= "6")
    a, b = b, (b * (c != "0") + a * two) % 1000000
print(b)
