// @fold
#include <iostream>
#include <vector>
using namespace std;

// @show
int length(int n) {
    int k = 0, r = 0; // @init
    vector<bool> seen(n); // @init
    while (true) { // @loop
        k++; // @count
        r = r * 10 + 1; // @append
        r %= n; // @divide
        if (r == 0) // @if-zero
            return k; // @found
        if (seen[r]) // @if-seen
            return -1; // @never
        seen[r] = true; // @remember
    }
}
// @fold

int main() {
    int n;
    while (cin >> n)
        cout << length(n) << '\n';
}
