#include <solvers/core/runner.h>
#include <solvers/lock/analysis.h>

#include <QCoreApplication>

using namespace lockstep;

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    SolverRunner runner;
    int reports = 0;
    QObject::connect(&runner, &SolverRunner::progressed, &runner, [&] { ++reports; });
    const lock::Problem problem{4, 0, 202, {201, 101, 102, 1212, 2002}};
    runner.run([problem](const Progress &progress) { return lock::analyse(problem, progress); },
               [&](const lock::Analysis &found) {
                   QCoreApplication::exit(reports > 0 && found.shortestPaths == 58 ? 0 : 1);
               });
    return QCoreApplication::exec();
}
