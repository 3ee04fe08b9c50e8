// The build compiles this file ahead, and a C++ program begins with the result.
#include <judge.h>
#include <bits/stdc++.h>
