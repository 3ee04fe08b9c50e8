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

// The program's own blocks from malloc and new[] are noted here, each in a slot that its address picks.
// src/clang/blocks.ts adds the calls of the next three functions.
static struct __noted { void *start; size_t size; } __blocks[65521];
#define __slot_of(start) ((volatile struct __noted *)&__blocks[(size_t)(start) % 65521])

void __note_block(void *start, size_t count, size_t each) {
    __slot_of(start)->start = start;
    __slot_of(start)->size = count * each;
}

void __check_index(void *start, int index, size_t each) {
    volatile struct __noted *block = __slot_of(start);
    if (block->start == start && start && each && (unsigned long long)(unsigned)index * each >= block->size) __bad_index(index, block->size / each);
}

// Only so much is added in all, since more could cost a program its memory limit.
size_t __doubled(size_t count, size_t each) {
    static size_t spare = 16 << 20;
    if ((unsigned long long)count * each > spare) return each;
    spare -= count * each;
    return 2 * each;
}

// The linker sends all calls of qsort, free and realloc here, the library's too.
// A judge's qsort merges, so it is stable, and works with a comparison that only returns a > b.
void __wrap_qsort(char *items, size_t count, size_t each, int (*compare)(const void *, const void *)) {
    if (count < 2) return;
    char *left = items, *middle = items + count / 2 * each, *right = middle, *end = items + count * each;
    __wrap_qsort(left, count / 2, each, compare);
    __wrap_qsort(right, count - count / 2, each, compare);
    char *merged = (char *)__builtin_malloc(count * each), *next = merged;
    for (; left < middle; next += each) {
        char **from = right == end || compare(left, right) <= 0 ? &left : &right;
        __builtin_memcpy(next, *from, each);
        *from += each;
    }
    __builtin_memcpy(items, merged, next - merged);
    __builtin_free(merged);
}
void __real_free(void *block);
void __wrap_free(void *block) {
    __slot_of(block)->start = NULL;
    __real_free(block);
}
void *__real_realloc(void *block, size_t size);
void *__wrap_realloc(void *block, size_t size) {
    __slot_of(block)->start = NULL;
    return __real_realloc(block, size);
}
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
    __slot_of(block)->start = nullptr;
    if (block) __builtin_free((char *)block - 16);
}

namespace std {
template <class T> constexpr T __gcd(T a, T b) { return b == 0 ? a : __gcd<T>(b, a % b); }
template <class T> constexpr T __lg(T n) { return 63 - __builtin_clzll(n); }
}
#endif
