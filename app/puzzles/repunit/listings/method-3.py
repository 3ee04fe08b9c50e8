import sys

sys.set_int_max_str_digits(0)
n = int(input())
text = "1"
while int(text) % n != 0:
    text += "1"
k = len(text)
print(k)
