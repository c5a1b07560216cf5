#include "app/puzzles.h"
#include "solvers/core/text.h"
#include "tests/benchmarks/stage.h"
#include "tests/check/programs.h"
#include "ui/document/checkup.h"
#include "ui/export/picturefile.h"
#include "ui/lock/view/mapview.h"
#include "ui/window/exporter.h"

#include <QCoreApplication>

namespace lockstep::bench {
namespace {

/// The longest that the event loop is kept from a timer while @p start's job runs, and then the
/// time from cancelling the same job until its worker is free.
void printJobRow(const QString &name, const QJsonObject &moment,
                 const std::function<SolverRunner &(Stage &)> &start)
{
    double whole = 0;
    double stall = 0;
    double cancel = 0;
    {
        Stage stage(moment);
        const double began = wallSeconds();
        double last = began;
        const auto note = [&] {
            const double now = wallSeconds();
            stall = std::max(stall, now - std::exchange(last, now));
        };
        QTimer beat;
        QObject::connect(&beat, &QTimer::timeout, &beat, note);
        beat.start(1);
        const SolverRunner &runner = start(stage);
        while (runner.isRunning() || stage.window().workspace().isBusy())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        stage.settle();
        note();
        whole = last - began;
    }
    Stage stage(moment);
    SolverRunner &runner = start(stage);
    for (const double until = wallSeconds() + 0.03; wallSeconds() < until;)
        QCoreApplication::processEvents();
    const double asked = wallSeconds();
    runner.cancel();
    runner.run([&](const Progress &) { return std::optional(wallSeconds()); },
               [&](double began) { cancel = began - asked; });
    while (runner.isRunning())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    printRow({name, duration(whole), duration(stall), duration(cancel)});
}

auto solving(const QString &text)
{
    return [text](Stage &stage) -> SolverRunner & {
        stage.window().workspace().openText(text);
        SolverRunner &solver = *stage.document().runners().constFirst();
        while (!solver.isRunning())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        return solver;
    };
}

/// The built-in lessons over and over, up to the limit.
Slides longLesson()
{
    const Slides course = builtInSlides(makersOf(puzzles()));
    Slides slides;
    while (slides.size() < maxSlides)
        slides += course;
    return slides.first(maxSlides);
}

void printLessonRows(const QTemporaryDir &folder)
{
    const Slides slides = longLesson();
    const QString path = folder.filePath("long.lockstep");
    (void)writeFile(path, toJson({slides}));
    printJobRow("Opening 1,000 slides", {}, [&](Stage &stage) -> SolverRunner & {
        stage.window().openFile(path);
        return stage.window().workspace().reader();
    });
    for (const bool onPaper : {true, false}) {
        printJobRow(onPaper ? "1,000 slides as a handout" : "1,000 slides as a web page", {},
                    [&](Stage &stage) -> SolverRunner & {
                        stage.window().exporter().exportLesson(slides, folder.filePath("long"),
                                                               onPaper);
                        return stage.window().exporter().runner();
                    });
    }
}

void printEditMemory()
{
    Stage stage({{"puzzle", "lock"},
                 {"problem", seededLock(4, 3)},
                 {"position", QJsonObject{{"layer", 9}}}});
    auto *map = stage.page().findChild<lock::MapView *>("map");
    QStringList cells{"Resident memory, MB"};
    for (int edit = 1; edit <= 1250; ++edit) {
        emit map->clicked(lock::Code(1 + edit % 100 * 41));
        stage.settle();
        if (edit % 500 == 250)
            cells.append(figure(memory("VmRSS")));
    }
    printHeader({"After this many edits", "250", "750", "1,250"});
    printRow(cells);
}

} // namespace

void printJobs()
{
    printHeader({"Job in the window", "Takes", "Longest stall", "Cancel"});
    const QJsonObject lock{{"puzzle", "lock"}};
    // A new process waits 20 ms more for its first frames, which is part of starting up.
    Stage(lock).settle();
    printJobRow("Lock, 6 wheels", lock, solving(seededLock(6, 4)));
    printJobRow(
        "Lock, 6 wheels, Compare",
        {{"puzzle", "lock"}, {"mode", "compare"}, {"search", "a-star"}, {"rival", "depth-first"}},
        solving(seededLock(6, 4)));
    printJobRow("Jigsaw, 20 pieces", {{"puzzle", "jigsaw"}}, solving(seededJigsaw(20, 4)));
    const QTemporaryDir folder;
    for (const char *name : {"a.gif", "a.svg"}) {
        printJobRow(QStringLiteral("Export of 4 wheels as ") + QString(name).mid(2).toUpper(),
                    {{"puzzle", "lock"}, {"problem", seededLock(4, 4)}},
                    [&](Stage &stage) -> SolverRunner & {
                        stage.window().exporter().exportPicture(folder.filePath(name));
                        return stage.window().exporter().runner();
                    });
    }
    printJobRow("Check of a wrong C++ program", {{"puzzle", "lock"}, {"mode", "check"}},
                [](Stage &stage) -> SolverRunner & {
                    Checkup &checkup = stage.document().checkup();
                    checkup.setText(test::program("lock.cpp", {"9 : 1", "1 : 1"}));
                    checkup.start();
                    return checkup.runner();
                });
    printLessonRows(folder);
    printEditMemory();
}

void printExports()
{
    const QTemporaryDir folder;
    const auto once = [](const std::function<void()> &work) {
        return duration(race({work}, 1).front());
    };
    const QList<std::array<QString, 2>> problems{{"[] 3", seededLock(6, 8)},
                                                 {"1 9", "150937264805172639 907162534499018273"},
                                                 {"1234", seededJigsaw(20, 8)}};
    printHeader({"Export", "PNG", "SVG", "PDF", "GIF", "Worksheet"});
    for (int index = 0; index < problems.size(); ++index) {
        const Puzzle puzzle = puzzles().at(index);
        for (const bool largest : {false, true}) {
            const auto document = puzzle.makeDocument();
            (void)document->load({{"problem", problems[index][largest]}, {"mode", "watch"}});
            document->solve();
            document->wait();
            const Film film = puzzle.film(*document);
            QStringList cells{document->outline().title + (largest ? ", largest" : ", smallest")};
            for (const char *name : {"a.png", "a.svg", "a.pdf", "a.gif"}) {
                const int side = !largest ? 100 : QLatin1String(name) == u"a.gif" ? 1920 : 8192;
                const PictureFile file =
                    *PictureFile::plan(folder.filePath(name), QSize(side, side));
                cells.append(once([&] { (void)file.write(film, film.last, Theme::light()); }));
            }
            const Worksheet sheet{document->outline().title, puzzle.exercise,
                                  largest ? Worksheet::mostProblems : 1, 8};
            printRow(
                cells << once([&] { (void)sheet.write(folder.filePath("w.pdf"), QPageSize::A4); }));
        }
    }
}

} // namespace lockstep::bench
