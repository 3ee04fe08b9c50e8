// This is what LeetCode puts above a solution.
#ifdef __cplusplus
#include <bits/stdc++.h>
using namespace std;
#else
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#endif

// A main with tests of its own makes way for the one that calls the solution.
#define main own_main
