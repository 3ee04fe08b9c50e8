# expect: wrong misses-pair needless-modulus
class Solution:
    def numDecodings(self, s: str) -> int:
        before, last = 0, 1
        for i, digit in enumerate(s):
            is_pair = i > 0 and 10 <= int(s[i - 1 : i + 1]) < 26
            before, last = last, (digit != "0") * last + is_pair * before
        return last % 1000000
