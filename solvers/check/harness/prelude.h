/* The headers that LeetCode supplies. Most of C++'s are slow to compile, so a recipe adds those
   that a program names, and all come only with LOCKSTEP_ALL. */
#ifndef LOCKSTEP_PRELUDE
#define LOCKSTEP_PRELUDE

#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifndef __cplusplus
#if __has_include(<uthash.h>)
#include <uthash.h>
#endif
#else
#include <algorithm>
#include <deque>
#include <list>
#include <queue>
#include <stack>
#include <string>
#include <tuple>
#include <vector>

#if defined(LOCKSTEP_ALL) && __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#elif defined(LOCKSTEP_ALL)
#include <array>
#include <bitset>
#include <chrono>
#include <cmath>
#include <functional>
#include <iomanip>
#include <iostream>
#include <limits>
#include <map>
#include <memory>
#include <numeric>
#include <random>
#include <set>
#include <sstream>
#include <unordered_map>
#include <unordered_set>
#endif
#endif

#ifndef _WIN32 /* What Visual Studio teaches. */
#define __int64 long long
#define getch() 0
#define _getch() 0
#define printf_s printf
#define scanf_s lockstepScan

/* scanf, where a size follows each buffer. */
static inline int lockstepScan(const char *format, ...)
{
    void *to[12] = {0};
    int count = 0;
    va_list given;
    va_start(given, format);
    for (const char *at = strchr(format, '%'); at && count < 12; at = strchr(at, '%')) {
        const int isStored = at[1] != '*' && at[1] != '%';
        at += 1 + strspn(at + 1, "%*0123456789hl");
        if (isStored)
            to[count++] = va_arg(given, void *);
        if (isStored && *at && strchr("sc[", *at))
            (void)va_arg(given, unsigned);
    }
    va_end(given);
    return scanf(format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9],
                 to[10], to[11]);
}
#endif
#endif
