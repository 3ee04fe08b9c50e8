# expect: passed
import sys

before, last, previous = 0, 1, "9"
for digit in sys.stdin.readline().strip():
    before, last = last, (digit != "0") * last + (10 <= int(previous + digit) <= 26) * before
    previous = digit
print(last % 1000000)
sys.exit(0)
