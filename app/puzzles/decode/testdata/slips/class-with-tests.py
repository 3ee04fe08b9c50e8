# expect: passed
# says: LeetCode's rules
import unittest


class Solution:
    def numDecodings(self, s):
        a, b = 0, 1
        for i, c in enumerate(s):
            a, b = b, b * (c != "0") + a * (i > 0 and "10" <= s[i - 1:i + 1] <= "26")
        return b


class Test(unittest.TestCase):
    def test(self):
        self.assertEqual(Solution().numDecodings("226"), 3)


if __name__ == "__main__":
    unittest.main()
