// @fold
#include <iostream>
#include <string>
#include <vector>
using namespace std;

// @show
int count(const string& code) {
    string s = "0" + code;
    vector<int> dp(s.size()); // @init
    dp[0] = 1; // @init
    for (size_t i = 1; i < s.size(); i++) { // @loop
        int one = s[i] - '0'; // @one
        if (one != 0) // @if-one
            dp[i] += dp[i - 1]; // @add-one
        int two = (s[i - 1] - '0') * 10 + one; // @two
        if (10 <= two && two <= 26) // @if-two
            dp[i] += dp[i - 2]; // @add-two
        dp[i] %= 1000000; // @mod
    }
    return dp.back(); // @result
}
// @fold

int main() {
    string code;
    cin >> code;
    cout << count(code) << '\n';
}
