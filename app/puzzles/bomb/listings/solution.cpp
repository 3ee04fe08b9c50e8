// @fold
#include <iostream>
#include <map>
#include <string>
#include <vector>
using namespace std;

const map<string, int> DIGITS = {
    {"**** ** ** ****", 0},
    {"  *  *  *  *  *", 1},
    {"***  *****  ***", 2},
    {"***  ****  ****", 3},
    {"* ** ****  *  *", 4},
    {"****  ***  ****", 5},
    {"****  **** ****", 6},
    {"***  *  *  *  *", 7},
    {"**** ***** ****", 8},
    {"**** ****  ****", 9},
};

// @show
string verdict(const vector<string>& rows) {
    int r = 0; // @init
    int count = (rows[0].size() + 1) / 4; // @init
    for (int x = 0; x < count; x++) { // @loop
        string cells; // @clear
        for (const string& row : rows) // @cut
            cells += row.substr(4 * x, 3); // @cut
        auto g = DIGITS.find(cells); // @match
        if (g == DIGITS.end()) // @if-broken
            return "BOOM!!"; // @broken
        r = (r * 10 + g->second) % 6; // @carry
    }
    if (r == 0) // @if-zero
        return "BEER!!"; // @beer
    return "BOOM!!"; // @boom
}
// @fold

int main() {
    vector<string> rows(5);
    for (string& row : rows) {
        getline(cin, row);
        row.resize(rows[0].size(), ' ');
    }
    cout << verdict(rows) << '\n';
}
