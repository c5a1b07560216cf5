#include "tests/benchmarks/program.h"

#include "solvers/digits/problem.h"
#include "tests/benchmarks/inputs.h"
#include "tests/benchmarks/measure.h"

#include <QProcess>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace lockstep::bench {
namespace {

struct Usage {
    double seconds = 0;
    double megabytes = 0; ///< 0 where the system does not tell.
};

Usage childrensUsage()
{
#ifdef Q_OS_UNIX
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    const auto seconds = [](timeval time) {
        return double(time.tv_sec) + double(time.tv_usec) / 1e6;
    };
#ifdef Q_OS_DARWIN
    constexpr double unit = 1;
#else
    constexpr double unit = 1024;
#endif
    return {seconds(usage.ru_utime) + seconds(usage.ru_stime),
            double(usage.ru_maxrss) * unit / 1e6};
#else
    return {threadSeconds()};
#endif
}

void solve(const QStringList &arguments, const QByteArray &input)
{
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    process.start(LOCKSTEP_PROGRAM, QStringList("solve") + arguments);
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished(-1) || process.exitCode() != 0)
        qFatal("The program failed: %s", process.readAllStandardError().constData());
}

template <typename Maker>
void printScalingOf(const QString &puzzle, const QString &kind, int cases, Maker make)
{
    const auto textOf = [&](int count) { return several(count, make).join(u'\n').toUtf8(); };
    const QByteArray few = textOf(cases);
    const QByteArray many = textOf(10 * cases);
    const auto times = race({[&] { solve({puzzle}, few); }, [&] { solve({puzzle}, many); }}, 5,
                            [] { return childrensUsage().seconds; });
    printRow({QStringLiteral("`solve %1`, %2 %3").arg(puzzle, QString::number(cases), kind),
              duration(times[0]), duration(times[1]), ratio(times[1] / times[0]), "at most 12×"});
}

} // namespace

void printLargestLock()
{
    printHeader({"Whole program", "Time", "Peak memory", "Target"});
    // With one way in, a direct walk gets stuck and the whole lock is swept.
    const lock::Neighbours around(farthestCode(8), 8);
    const lock::Problem problem{8, 0, farthestCode(8), {around.begin(), around.end() - 1}};
    solve({"lock", "--json"}, toText(problem).toUtf8());
    const Usage usage = childrensUsage();
    printRow({"`solve lock --json`, 8 wheels, farthest target", duration(usage.seconds),
              figure(usage.megabytes) + " MB", "under 200 MB"});
}

void printScaling(Random &random)
{
    printHeader({"Whole program", "Time", "Ten times the cases", "Ratio", "Target"});
    printScalingOf("lock", "judge-sized locks", 800,
                   [&] { return toText(judgeSizedLock(random)); });
    printScalingOf("digits", "pairs", 10'000, [&] {
        const auto any = [&] { return digits::Number(random.below(100'001)); };
        return toText(digits::Problem{any(), any()});
    });
    printScalingOf("jigsaw", "cases of 8 pieces", 10'000,
                   [&] { return toText(randomPieces(8, random)); });
}

} // namespace lockstep::bench
