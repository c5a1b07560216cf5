#include "solvers/check/session.h"
#include "solvers/core/text.h"
#include "solvers/lock/judge.h"
#include "tests/benchmarks/measure.h"
#include "tests/check/programs.h"

#include <QCoreApplication>
#include <QThread>

using namespace lockstep;
using namespace lockstep::bench;
using namespace lockstep::check;
using test::program;

namespace {

double wallSeconds()
{
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

void timeAWrongProgram(const QTemporaryDir &folder)
{
    printHeader({"Wrong C++ program", "`g++ -c` with `bits/stdc++.h`", "Check, to its shrunk case",
                 "Ratio (target 2)"});
    for (const auto &[what, changes] :
         {std::pair<QString, QStringList>{"Off by one", {"step = 0", "step = 1"}},
          {"Ignores dead ends", {"shut(deadends.begin(), deadends.end())", "shut"}},
          {"Gives up after 20 turns", {"!line.empty()", "step <= 20"}}}) {
        const QString text = program("lock.cpp", changes);
        const QString path = folder.filePath("alone.cpp");
        (void)writeFile(path, "#include <bits/stdc++.h>\nusing namespace std;\n" + text.toUtf8());
        const auto seconds = race({[&] {
                                       QProcess::execute("g++", {"-c", path, "-o", path + ".o"});
                                   },
                                   [&] {
                                       if (Checker(lock::judge, *Sandbox::open())
                                               .check({"a.cpp", text})
                                               ->finding->verdict != Verdict::Wrong)
                                           qFatal("It was not found wrong.");
                                   }},
                                  3, wallSeconds);
        printRow(
            {what, duration(seconds[0]), duration(seconds[1]), ratio(seconds[1] / seconds[0])});
    }
}

void timeTheCases()
{
    printHeader({"Right lock solution", "Its own time on the cases", "Running them (target 1.25)",
                 "A process for each case"});
    QStringList inputs;
    for (const CaseGroup &group : lock::judge.exam.cases(1))
        inputs += group.inputs;
    for (const char *name : {"lock.cpp", "lock.c", "lock.py", "lock.java"}) {
        const Source source{name, program(name)};
        const auto built = Checker(lock::judge, *Sandbox::open()).check(source)->program;
        double own = 0;
        double best = std::numeric_limits<double>::infinity();
        for (int round = 0; round < 3; ++round) {
            const double start = wallSeconds();
            double inside = 0;
            Session session(*built, {});
            for (qsizetype first = 0; first < inputs.size(); first += Session::batchSize) {
                for (const Run &run : session.run(inputs.mid(first, Session::batchSize)))
                    inside += 1e-6 * double(run.microseconds);
            }
            if (const double whole = wallSeconds() - start; whole < best)
                std::tie(best, own) = std::pair(whole, inside);
        }
        const double start = wallSeconds();
        for (const QString &input : std::as_const(inputs))
            Session(*built, {}).run({input});
        printRow({nameOf(*source.language()), duration(own), ratio(best / own),
                  ratio((wallSeconds() - start) / own)});
    }
}

void timeAClass(const QTemporaryDir &folder)
{
    const QList<std::pair<QString, QStringList>> kinds{{"lock.cpp", {}},
                                                       {"lock.py", {" and new not in dead", ""}},
                                                       {"lock.c", {}},
                                                       {"lock.cpp", {"turn++", "turn += 2"}},
                                                       {"lock.java", {"step = 0", "step = 1"}},
                                                       {"lock.py", {}}};
    QStringList paths;
    for (int student = 0; student < 60; ++student) {
        const auto &[name, changes] = kinds[student % kinds.size()];
        paths.append(folder.filePath(QString::number(student) + name));
        (void)writeFile(paths.back(), program(name, changes).toUtf8());
    }
    const Checker checker(lock::judge, *Sandbox::open());
    const auto seconds = race({[&] {
                                   for (const QString &path : std::as_const(paths))
                                       checker.check(*readSource(path));
                               },
                               [&] { checker.checkAll(paths); }},
                              1, wallSeconds);
    printHeader({"Class", "One after another", "Together", "Ratio (target 0.6)"});
    printRow({QStringLiteral("60 programs on %1 cores").arg(QThread::idealThreadCount()),
              duration(seconds[0]), duration(seconds[1]), ratio(seconds[1] / seconds[0])});
}

} // namespace

/// Times `lockstep check` by the wall clock, confined. An argument picks one table: wrong, cases or
/// class.
int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QString only = QCoreApplication::arguments().value(1);
    const QTemporaryDir folder;
    if (const auto sandbox = Sandbox::open(); !sandbox)
        qFatal("%s", qPrintable(sandbox.error().message));
    if (only.isEmpty() || only == u"wrong")
        timeAWrongProgram(folder);
    if (only.isEmpty() || only == u"cases")
        timeTheCases();
    if (only.isEmpty() || only == u"class")
        timeAClass(folder);
}
