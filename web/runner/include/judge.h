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

// These are the latest blocks from malloc and new[], each in a slot that its address picks.
static struct __noted { void *start; size_t size; } __blocks[251];
#define __slot_of(start) ((volatile struct __noted *)&__blocks[(size_t)(start) % 251])

static void *__note_block(void *start, size_t size) {
    __slot_of(start)->start = start;
    __slot_of(start)->size = size;
    return start;
}

// src/clang/watch.ts calls this before the program reads or writes start[index].
void __check_index(void *start, int index, size_t each) {
    volatile struct __noted *block = __slot_of(start);
    if (block->start == start && start && each && (unsigned long long)(unsigned)index * each >= block->size) __bad_index(index, block->size / each);
}

// The linker sends all calls of these here, the library's too. A block has spare room, so that an index just past it harms nothing.
void *__real_realloc(void *block, size_t size);
void __real_free(void *block);
void __wrap_free(void *block) {
    __slot_of(block)->start = NULL;
    __real_free(block);
}
void *__wrap_realloc(void *block, size_t size) {
    __slot_of(block)->start = NULL;
    return __note_block(size < 1u << 30 ? __real_realloc(block, size + 16) : NULL, size);
}
void *__wrap_malloc(size_t size) { return __wrap_realloc(NULL, size); }
void *__real_calloc(size_t count, size_t each);
void *__wrap_calloc(size_t count, size_t each) {
    return __note_block((unsigned long long)count * each < 1u << 30 ? __real_calloc(1, count * each + 16) : NULL, count * each);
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
void *operator new[](size_t size) { return __note_block(operator new(size), size); }
void operator delete(void *block) noexcept {
    __slot_of(block)->start = nullptr;
    if (block) __builtin_free((char *)block - 16);
}

namespace std {
template <class T> constexpr T __gcd(T a, T b) { return b == 0 ? a : __gcd<T>(b, a % b); }
template <class T> constexpr T __lg(T n) { return 63 - __builtin_clzll(n); }
}
#endif
