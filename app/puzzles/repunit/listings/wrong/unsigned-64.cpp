#include <iostream>
using namespace std;

int main() {
    int n;
    while (cin >> n) {
        unsigned long long num = 0;
        int k = 0;
        while (true) {
            num = num * 10 + 1; // @bug
            // @fix num = (num * 10 + 1) % n;
            k++;
            if (num % n == 0)
                break;
        }
        cout << k << endl;
    }
}
