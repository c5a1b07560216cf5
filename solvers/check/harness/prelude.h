/* The headers that LeetCode supplies. The rarer ones cost as much time again, so they come only
   with LOCKSTEP_ALL. */
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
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
#include <array>
#include <bitset>
#include <deque>
#include <iostream>
#include <map>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#ifdef LOCKSTEP_ALL
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#endif
#include <chrono>
#include <cmath>
#include <functional>
#include <iomanip>
#include <limits>
#include <list>
#include <memory>
#include <numeric>
#include <random>
#include <sstream>
#endif
#endif

#ifndef _WIN32 /* What Visual Studio teaches. */
#define scanf_s scanf
#define printf_s printf
#endif
