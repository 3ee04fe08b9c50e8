# expect: wrong long-answers
class Solution:
    def smallestRepunitDivByK(self, k: int) -> int:
        r = 0
        for length in range(1, 10000):
            r = (r * 10 + 1) % k
            if r == 0:
                return length
        return -1
