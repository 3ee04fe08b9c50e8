// Every program begins with this file. It has what a judge's GCC and C library have, and ours lack.
#pragma once
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif
// These are in src/clang/process.ts.
void __returned(long long answer);
void __bad_index(int index, int length);
void __broken_rule(const char *message);
#ifdef __cplusplus
}
#endif

static inline char *__gets(char *line) {
    int c, length = 0;
    while ((c = getchar()) != EOF && c != '\n') line[length++] = c;
    if (c == EOF && length == 0) return NULL;
    line[length] = 0;
    return line;
}
#define gets __gets

#ifdef __cplusplus
#include <new>

// On a judge, dp[-1] of a vector is mostly 0, and dp[size] is spare room. So each block has zeros at its ends.
void *operator new(size_t size, const std::nothrow_t &) noexcept {
    char *block = size < 1u << 30 ? (char *)__builtin_calloc(1, size + 32) : nullptr;
    return block ? block + 16 : nullptr;
}
void *operator new[](size_t size, const std::nothrow_t &tag) noexcept { return operator new(size, tag); }
void *operator new(size_t size) {
    if (void *block = operator new(size, std::nothrow)) return block;
    throw std::bad_alloc();
}
void operator delete(void *block) noexcept {
    if (block) __builtin_free((char *)block - 16);
}

namespace std {
template <class T> constexpr T __gcd(T a, T b) { return b == 0 ? a : __gcd<T>(b, a % b); }
template <class T> constexpr T __lg(T n) { return 63 - __builtin_clzll(n); }
}
#endif
