#include "tests/benchmarks/stage.h"

#include "app/puzzles.h"
#include "solvers/jigsaw/generator.h"
#include "solvers/lock/problem.h"

#include <QCoreApplication>
#include <QFile>
#include <QWindow>

namespace lockstep::bench {

Stage::Stage(const QJsonObject &moment) : m_window(puzzles(), m_folder.path())
{
    m_window.resize(1920, 1080);
    m_window.show();
    m_window.workspace().showMoment(moment);
    // The first paint belongs to the start-up, which has a table of its own.
    while (!m_window.windowHandle()->isExposed())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    settle();
}

void Stage::settle()
{
    while (m_window.workspace().isBusy())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

double wallSeconds()
{
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

double memory(const char *line)
{
    QFile status(QStringLiteral("/proc/self/status"));
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    const qsizetype at = text.indexOf(line);
    return at < 0 ? 0 : text.mid(at, 40).simplified().split(' ').value(1).toDouble() * 1024 / 1e6;
}

QString seededLock(int wheels, quint32 seed)
{
    Random random(seed);
    const lock::Code codes = lock::codeCount(wheels);
    lock::Problem problem{wheels, 0, codes / 9 * 5 - 1, {}};
    while (problem.deadEnds.size() < codes / 20) {
        const auto code = lock::Code(random.between(1, int(codes) - 1));
        if (code != problem.target)
            problem.deadEnds.append(code);
    }
    return toText(problem);
}

QString seededJigsaw(int pieces, quint32 seed)
{
    return toText(*jigsaw::generate({.pieces = pieces}, seed));
}

} // namespace lockstep::bench
