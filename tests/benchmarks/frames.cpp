#include "solvers/jigsaw/completion.h"
#include "solvers/jigsaw/reader.h"
#include "solvers/lock/reader.h"
#include "solvers/lock/recording.h"
#include "solvers/lock/search.h"
#include "tests/benchmarks/stage.h"
#include "ui/jigsaw/view/matview.h"
#include "ui/lock/model/lockdocument.h"
#include "ui/lock/paint/mapcells.h"
#include "ui/lock/view/mapview.h"

#include <QApplication>
#include <QGraphicsRectItem>
#include <QGraphicsScene>
#include <QJsonArray>
#include <QMouseEvent>
#include <QRegularExpression>
#include <QThread>

#include <cmath>

namespace lockstep::bench {
namespace {

constexpr int usualFrames = 300;

/// The 99th percentile of the time from an action to the end of the repaint that it causes.
QString percentile(Stage &stage, const std::function<void(int)> &act, int frames = usualFrames)
{
    std::vector<double> times;
    for (int frame = 0; frame < frames; ++frame) {
        double start = threadSeconds();
        double longest = 0;
        act(frame);
        // While a search runs the window goes on painting, and each of those frames counts alone.
        while (stage.window().workspace().isBusy()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            if (stage.window().workspace().isBusy()) {
                const double now = threadSeconds();
                longest = std::max(longest, now - std::exchange(start, now));
            }
        }
        stage.settle();
        times.push_back(std::max(longest, threadSeconds() - start));
    }
    std::ranges::sort(times);
    return figure(1e3 * times[frames * 99 / 100 - 1]);
}

void sendMouse(QWidget &widget, QEvent::Type type, QPointF at)
{
    QMouseEvent event(type, at, widget.mapToGlobal(at),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
    QCoreApplication::sendEvent(&widget, &event);
}

QString drag(Stage &stage, QWidget &widget, QPointF from)
{
    sendMouse(widget, QEvent::MouseButtonPress, from);
    QString result = percentile(stage, [&](int frame) {
        const QPointF swing(0.4 * widget.width() * std::sin(frame / 17.0),
                            0.4 * widget.height() * std::cos(frame / 11.0));
        sendMouse(widget, QEvent::MouseMove, widget.rect().center() + swing);
    });
    sendMouse(widget, QEvent::MouseButtonRelease, from);
    return result;
}

/// The frames that the map draws by itself while it folds and unfolds.
QString unfolding(Stage &stage)
{
    auto &document = static_cast<lock::LockDocument &>(stage.document());
    document.timeline().seek(document.timeline().track().marks.value(2).step, false);
    return percentile(
        stage,
        [&](int frame) {
            if (frame % 20 == 0)
                document.setCamera({.unfolds = frame % 40 == 0});
            QThread::msleep(16);
        },
        100);
}

void printFrameRow(const QString &name, const QJsonObject &moment)
{
    Stage stage(moment);
    Page &page = stage.page();
    Document &document = stage.document();
    Timeline &timeline = document.timeline();
    Random random(11);
    const auto anywhere = [&] {
        return Step(double(timeline.track().last) * random.below(1'000'000) / 1e6);
    };
    QStringList cells{name, "", "", "", "", "", ""};
    if (document.isWatching()) {
        timeline.setUnit(0);
        cells[1] = percentile(stage, [&](int frame) {
            if (frame % 30 == 0)
                timeline.seek(anywhere());
            else
                timeline.stepBy(1);
        });
        cells[2] = percentile(stage, [&](int) { timeline.seek(anywhere(), false); });
        timeline.seek(timeline.track().last / 2, false);
    } else if (document.mode() == Mode::Quiz) {
        cells[1] = percentile(stage, [&](int) { document.quiz().advance(); });
    } else {
        cells[1] = percentile(stage, [&](int frame) {
            const std::array keys{Qt::Key_Up, Qt::Key_Left, Qt::Key_Return, Qt::Key_R,
                                  Qt::Key_Return};
            QKeyEvent key(QEvent::KeyPress, keys[size_t(frame) % keys.size()], {});
            QCoreApplication::sendEvent(&page, &key);
        });
    }
    if (auto *map = page.findChild<lock::MapView *>("map"); map && map->isVisible()) {
        cells[3] = percentile(stage, [&](int frame) { page.zoom(frame % 24 < 12 ? 1 : -1); });
        page.zoom(0);
        page.zoom(2);
        cells[4] = drag(stage, *map, map->rect().center());
        page.zoom(0);
        // Each edit of six wheels waits for a search of a million codes.
        if (document.isWatching() && document.mode() != Mode::Check)
            cells[5] = percentile(
                stage, [&](int frame) { emit map->clicked(lock::Code(1 + 31 * frame)); },
                moment["problem"].toString().size() < 10'000 ? usualFrames : 100);
        cells[6] = unfolding(stage);
    } else if (auto *board = page.findChild<jigsaw::MatView *>();
               board && document.mode() == Mode::Play) {
        page.abortGesture();
        cells[4] = drag(stage, *board, board->matGeometry().poseOf(board->scene().mat, 0).centre);
    }
    printRow(cells);
}

/// As a feedback lesson holds it, for a program that ignores the dead ends.
QJsonObject findingOn(const lock::Problem &problem)
{
    const lock::Trace trace = *search(problem, lock::Strategy::IgnoresDeadEnds);
    std::vector<lock::Deed> deeds;
    for (lock::Index at = 0; at < trace.size(); ++at) {
        deeds.push_back({lock::Deed::Take, trace.expanded(at).code});
        for (lock::Index entry = trace.pushedBefore(at); entry < trace.expansions[at].pushed;
             ++entry)
            deeds.push_back({lock::Deed::Push, trace.entries[entry].code});
    }
    return {{"verdict", "wrong"},
            {"input", toText(problem)},
            {"printed", "1"},
            {"recording", toText(deeds, problem.wheels)}};
}

/// What Qt and the machine take to clear the whole window, and nothing else.
void printBlankRow()
{
    Stage stage({});
    QWidget blank(&stage.window());
    blank.setAutoFillBackground(true);
    blank.setGeometry(stage.window().rect());
    blank.show();
    printRow({"Baseline: a blank window", percentile(stage, [&](int) { blank.update(); }), "", "",
              "", "", ""});
}

void printMapRatio()
{
    Stage stage({{"puzzle", "lock"},
                 {"problem", seededLock(4, 5)},
                 {"position", QJsonObject{{"layer", 9}}}});
    const lock::Solution &solution = static_cast<lock::LockDocument &>(stage.document()).solution();
    const lock::Scene scene =
        lock::Scene::of(solution, solution.frame(stage.document().timeline().position()));
    QImage image(880, 880, QImage::Format_RGB32);
    const lock::MapGeometry geometry =
        lock::mapIn(image.rect(), 14, solution.problem(), {}, lock::Fold::whole(4));
    const lock::CellColours colours(scene, scene.frame, Theme::light());
    QGraphicsScene items(image.rect());
    items.setItemIndexMethod(QGraphicsScene::NoIndex);
    for (lock::Code code = 0; code < 10'000; ++code)
        items.addRect(rectAround(geometry.centreOf(code), {geometry.cell(), geometry.cell()}),
                      Qt::NoPen, QColor(colours(code)));
    const auto times = race({[&] {
                                 QPainter painter(&image);
                                 items.render(&painter);
                             },
                             [&] {
                                 QPainter painter(&image);
                                 painter.setRenderHint(QPainter::Antialiasing);
                                 paintMap(painter, geometry, scene, scene.frame, Theme::light());
                             }});
    printHeader({"Work", "Baseline", "Its time", "Ours", "Ratio", "Target"});
    printRow({"A map frame, 4 wheels", "one QGraphicsRectItem per cell", duration(times[0]),
              duration(times[1]), ratio(times[0] / times[1]), "5×"});
}

} // namespace

void printFrames()
{
    printMapRatio();
    printHeader({"99th-percentile frame, ms", "Step", "Scrub", "Zoom", "Drag", "Edit", "Unfold"});
    printBlankRow();
    const QJsonArray panels{"neighbours", "queue", "counters",   "chart",   "code",  "why",
                            "turns",      "tree",  "collection", "gallery", "moves", "tally"};
    const auto row = [&](const QString &name, const char *puzzle, const QString &problem,
                         QJsonObject moment) {
        if (!name.contains(QRegularExpression(QApplication::arguments().value(2))))
            return;
        moment["puzzle"] = puzzle;
        moment["problem"] = problem;
        moment["panels"] = panels;
        printFrameRow(name, moment);
    };
    for (const int wheels : {4, 6}) {
        const auto lock = [&](const char *name, const QJsonObject &moment) {
            row(QStringLiteral("Lock, %1 wheels, %2").arg(wheels).arg(name), "lock",
                seededLock(wheels, 21), moment);
        };
        lock("map", {});
        lock("tree", {{"view", "tree"}});
        lock("A*", {{"search", "a-star"}});
        lock("depth-first", {{"search", "depth-first"}});
        lock("depth-first tree", {{"search", "depth-first"}, {"view", "tree"}});
        lock("Compare", {{"mode", "compare"}, {"rival", "mark-on-leaving"}});
        lock("Compare trees", {{"mode", "compare"}, {"view", "tree"}});
        lock("Play", {{"mode", "play"}});
        lock("Quiz", {{"mode", "quiz"}});
    }
    const lock::Problem failed = lock::read(seededLock(4, 21))->front();
    row("Lock, 4 wheels, Check", "lock", toText(failed),
        {{"mode", "check"}, {"finding", findingOn(failed)}});
    for (const Mode mode : {Mode::Watch, Mode::Play, Mode::Quiz}) {
        row("Digits, 6, " + titleOf(mode), "digits", "100000 73916", {{"mode", idOf(mode)}});
        row("Digits, 18, " + titleOf(mode), "digits", "150937264805172639 907162534499018273",
            {{"mode", idOf(mode)}});
    }
    for (const Mode mode : {Mode::Watch, Mode::Play, Mode::Quiz}) {
        for (const int pieces : {8, 20})
            row(QStringLiteral("Jigsaw, %1 pieces, %2").arg(pieces).arg(titleOf(mode)), "jigsaw",
                seededJigsaw(pieces, 31), {{"mode", idOf(mode)}});
    }
    for (const int pieces : {8, 20}) {
        const QString name = QStringLiteral("Jigsaw, %1 pieces, ").arg(pieces);
        const QString problem = seededJigsaw(pieces, 31);
        for (const char *view : {"tree", "table"})
            row(name + view, "jigsaw", problem, {{"mode", "watch"}, {"view", view}});
        const auto chain =
            jigsaw::complete(jigsaw::read(problem)->front(), jigsaw::Placement(pieces));
        row(name + "one run", "jigsaw", problem,
            {{"mode", "play"}, {"row", jigsaw::placementToText(chain.value())}});
    }
}

} // namespace lockstep::bench
