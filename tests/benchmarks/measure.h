#pragma once

#include <QStringList>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <ctime>
#include <functional>
#include <limits>
#include <vector>

/// Timing and Markdown tables, for every benchmark program.
namespace lockstep::bench {

/// Seconds of processor time used by this thread, which other programs disturb less than they do
/// the wall clock. Where the system does not tell, the wall clock.
inline double threadSeconds()
{
#ifdef CLOCK_THREAD_CPUTIME_ID
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return double(now.tv_sec) + double(now.tv_nsec) / 1e9;
#else
    using namespace std::chrono;
    return duration<double>(steady_clock::now().time_since_epoch()).count();
#endif
}

/// The seconds that one call of each of @p works takes at best. They take turns for @p rounds
/// rounds, so that all meet the same conditions, and a quick one is repeated until it can be timed.
inline std::vector<double> race(const std::vector<std::function<void()>> &works, int rounds = 9,
                                double (*clock)() = threadSeconds)
{
    constexpr double shortestTiming = 0.01;
    std::vector<double> best(works.size(), std::numeric_limits<double>::infinity());
    for (int round = 0; round < rounds; ++round) {
        for (size_t index = 0; index < works.size(); ++index) {
            double seconds = 0;
            int calls = 0;
            for (const double start = clock(); seconds < shortestTiming;
                 seconds = clock() - start) {
                for (const int goal = 2 * calls + 1; calls < goal; ++calls)
                    works[index]();
            }
            best[index] = std::min(best[index], seconds / calls);
        }
    }
    return best;
}

/// Three significant digits, or more for a large number.
inline QString figure(double value)
{
    return QString::number(value, 'f', value >= 100 ? 0 : value >= 10 ? 1 : 2);
}

inline QString duration(double seconds)
{
    if (seconds < 1e-6)
        return figure(seconds * 1e9) + QStringLiteral(" ns");
    if (seconds < 1e-3)
        return figure(seconds * 1e6) + QStringLiteral(" µs");
    return seconds < 1 ? figure(seconds * 1e3) + QStringLiteral(" ms")
                       : figure(seconds) + QStringLiteral(" s");
}

inline QString ratio(double value)
{
    return figure(value) + u'×';
}

inline void printRow(const QStringList &cells)
{
    std::printf("| %s |\n", qUtf8Printable(cells.join(u" | ")));
    std::fflush(stdout);
}

/// Begins a new table.
inline void printHeader(const QStringList &titles)
{
    std::printf("\n");
    printRow(titles);
    printRow(QStringList(titles.size(), QStringLiteral("---")));
}

} // namespace lockstep::bench
