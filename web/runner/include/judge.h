// Every program begins with this file. It has what a judge's GCC and C library have, and ours lack.
#pragma once
#include <stdio.h>

static inline char *__gets(char *line) {
    int c, length = 0;
    while ((c = getchar()) != EOF && c != '\n') line[length++] = c;
    if (c == EOF && length == 0) return NULL;
    line[length] = 0;
    return line;
}
#define gets __gets

#ifdef __cplusplus
namespace std {
template <class T> constexpr T __gcd(T a, T b) { return b == 0 ? a : __gcd<T>(b, a % b); }
template <class T> constexpr T __lg(T n) { return 63 - __builtin_clzll(n); }
}
extern "C" {
#endif
// These are in src/clang/process.ts.
void __returned(long long answer);
void __bad_index(int index, int length);
void __broken_rule(const char *message);
#ifdef __cplusplus
}
#endif
