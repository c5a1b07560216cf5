#include "solvers/core/text.h"
#include "tests/solvers/lockreference.h"
#include "tests/ui/driver.h"
#include "ui/export/picturefile.h"
#include "ui/lock/model/strategies.h"
#include "ui/lock/paint/lockfilm.h"
#include "ui/lock/view/chips.h"
#include "ui/lock/view/mapview.h"
#include "ui/lock/view/padlockview.h"
#include "ui/lock/view/queueview.h"

using namespace lockstep;
using namespace lockstep::test;
using namespace lockstep::lock;

#include <QRegularExpression>

namespace {

int openCells(const MapGeometry &geometry)
{
    const auto count = [&](Qt::Orientation axis) {
        return int(std::ranges::count(geometry.lines(axis), true, &MapGeometry::Line::isOpen));
    };
    return count(Qt::Horizontal) * count(Qt::Vertical);
}

/// How many pixels of @p area in @p view have @p colour.
int pixelsOf(QWidget &view, const QRectF &area, const QColor &colour)
{
    const QImage image = view.grab(area.toAlignedRect()).toImage();
    int count = 0;
    for (int at = 0; at < image.width() * image.height(); ++at)
        count += image.pixel(at % image.width(), at / image.width()) == colour.rgb();
    return count;
}

} // namespace

class LockMapTest : public QObject
{
    Q_OBJECT

private slots:
    void theMapUnfoldsWithTheSearchAndFoldsToThePath()
    {
        const Driver app;
        app.key(Qt::Key_F5);
        app.window().showNormal();
        app.window().resize(1280, 720);
        app.settle();
        const auto &map = app.find<MapView>("map");
        for (const int cells : {9 * 16, 9 * 16, 25 * 25}) {
            QCOMPARE(openCells(map.mapGeometry()), cells);
            QVERIFY2(map.mapGeometry().cell() >= 16, QByteArray::number(map.mapGeometry().cell()));
            app.key(Qt::Key_PageDown);
        }
        QCOMPARE(openCells(map.mapGeometry()), 49 * 49);
        app.key(Qt::Key_PageUp);
        QCOMPARE(openCells(map.mapGeometry()), 25 * 25);
        app.key(Qt::Key_End);
        QCOMPARE(openCells(map.mapGeometry()), 2 * 3 * 1 * 3);
    }

    void whateverHasBeenFoundHasAnOpenCellOfItsOwn()
    {
        Random random(2);
        for (int round = 0; round < 2 * strategyCount; ++round) {
            const Problem problem = randomLock(3 + round % 2, 10, random);
            const auto strategy = Strategy(round % strategyCount);
            const Solution solution = *solveLock(
                problem, strategy == Strategy::NoSeenSet ? Strategy::AStar : strategy, {}, {});
            for (const int most : {40, 400, 4000}) {
                const Frame frame = solution.frame(solution.track().snap(
                    std::min<Step>(random.below(most), finishOf(*solution.trace))));
                const MapGeometry geometry(problem, {0, 0, 900, 700}, {}, Fold::at(frame));
                for (Index entry = 0; entry < frame.pushed; ++entry) {
                    const Code code = solution.trace->entries[entry].code;
                    QVERIFY(geometry.isOpen(code));
                    QCOMPARE(geometry.codeAt(geometry.centreOf(code)), code);
                }
                QVERIFY(geometry.isOpen(problem.target));
            }
        }
    }

    void theWholeMapIsOneKeyOrOneClickAway()
    {
        const Driver app;
        auto &map = app.find<MapView>("map");
        const QPointF folded = map.mapGeometry().centreOf(2002);
        QVERIFY(!map.mapGeometry().isOpen(2002));
        QVERIFY(pixelsOf(map, rectAround(folded, {8, 8}), Theme::light().forbidden) >= 9);
        app.click(map, folded);
        QCOMPARE(openCells(map.mapGeometry()), 10'000);
        QCOMPARE(app.document().problemText(), firstExample);
        const QJsonObject unfolded = app.document().moment();
        app.click("foldMap");
        QCOMPARE(openCells(map.mapGeometry()), 9 * 16);
        app.window().workspace().showMoment(unfolded);
        app.settle();
        QCOMPARE(openCells(map.mapGeometry()), 10'000);
        app.key(Qt::Key_M);

        const QPointF start = map.mapGeometry().centreOf(0);
        app.scroll(map, start, 120);
        QVERIFY(!map.mapGeometry().hasSlivers());
        QCOMPARE(map.mapGeometry().codeAt(start), 0U);
    }

    void theMapKeepsStillUnderAPointerThatEditsIt()
    {
        const Driver app;
        app.key(Qt::Key_Right, {}, 2);
        auto &map = app.find<MapView>("map");
        const QPointF at = map.mapGeometry().centreOf(9000);
        app.click(map, at); // Now nothing reaches an 8 on the first wheel in two turns.
        QCOMPARE(map.mapGeometry().centreOf(9000), at);
        QEvent leave(QEvent::Leave);
        QCoreApplication::sendEvent(&map, &leave);
        QCOMPARE(openCells(map.mapGeometry()), 20 * 25);
    }

    void noMarkCoversADeadEnd()
    {
        const Driver app;
        auto &map = app.find<MapView>("map");
        const auto redIn = [&](Code code) {
            return pixelsOf(map, map.mapGeometry().rectOf(code), Theme::light().forbidden);
        };
        app.key(Qt::Key_Right, {}, 2);
        const int clear = redIn(1212);
        // The path to 0200 passes 0101 and 0102, and the target is next to 0201.
        app.click(map, map.mapGeometry().centreOf(200), Qt::ShiftModifier);
        for (const Code code : {101, 102, 201})
            QVERIFY(redIn(code) > 0.8 * clear);
        app.key(Qt::Key_M);
        QVERIFY(redIn(201) >= 0.9 * map.mapGeometry().cell() * map.mapGeometry().cell());
    }

    void distancesAreTextInAnSvg()
    {
        const Driver app;
        app.key(Qt::Key_Right, {}, 2);
        app.document().setPanels({});
        const Film film = filmOf(app.document<LockDocument>());
        QVERIFY(*PictureFile::plan(app.path("a.svg"))->write(film, app.position(), Theme::light()));
        const QString svg = *readTextFile(app.path("a.svg"));
        // The padlock shows 2000, with a 1 beside each digit.
        QCOMPARE(svg.count(">2</text>"), 31 + 1);
        QCOMPARE(svg.count(">1</text>"), 8 + 4);
    }

    void everyShortestPathIsShownOnce()
    {
        const Driver app;
        app.click("answer");
        const auto &document = app.document<LockDocument>();
        QSet<QList<Code>> paths;
        for (int way = 0; way < 58; ++way) {
            QCOMPARE(app.text("way"), QString("Path %1 of 58").arg(way + 1));
            const QList<Code> path = document.scenes()[0].path;
            QVERIFY(path.size() == 7 && replays(document.attempt().problem, path));
            paths.insert(path);
            way % 2 == 0 ? app.key(Qt::Key_N) : app.click("nextWay");
        }
        QCOMPARE(paths.size(), 58);
        app.key(Qt::Key_N, Qt::ShiftModifier);
        QCOMPARE(app.text("way"), "Path 58 of 58");
    }

    void theQueueShowsItsEndsAndWhereTheLayersMeet()
    {
        const Driver app;
        app.click("unit-state");
        app.key(Qt::Key_Right, {}, 4);
        QCOMPARE(app.narration(), "0100 leaves the front of the queue. 0200, 0110, 0190 and 0109 "
                                  "join at the back. 0101 is a dead end.");
        const QString queue = app.find("queue").accessibleDescription();
        VERIFY_HAS(queue, "taken; front · layer 1: 5 left; layer 2: 18 so far; back; 0100; 0900; "
                          "0010; 0090; 0001; 0009; 2000;");
        QVERIFY2(queue.endsWith(u"0200; 0110; 0190; 0109"), qPrintable(queue));
        for (const auto &[search, name] : {std::pair(Strategy::AStar, "0000: 0+4=4"),
                                           {Strategy::DepthFirst, "top of the stack"}}) {
            app.choose("search", int(search));
            VERIFY_HAS(app.find("queue").accessibleDescription(), name);
        }
        app.click("mode-quiz");
        QVERIFY(app.find("queue").isVisible());
    }

    void theQueuesChipsAreThoseThatWaitInOrder()
    {
        for (int index = 0; index < strategyCount; ++index) {
            const Solution solution = *solveLock({2, 0, 12, {1, 22}}, Strategy(index), {}, {});
            const Trace &trace = *solution.trace;
            const Track track = solution.track();
            for (Step step = 0; step < finishOf(trace); step = track.stopBeyond(step, 1, 0)) {
                const Frame frame = solution.frame(step);
                for (const qreal width : {250, 900}) {
                    const QueueLayout layout = layOutQueue(frame, {0, 0, width, 45}, 14);
                    const auto waiting = trace.waiting(frame.popped, frame.pushed, frame.pushed);
                    auto next = waiting.begin();
                    size_t count = 0;
                    for (const QueueLayout::Chip &chip : layout.chips) {
                        QVERIFY(chip.rect.right() <= width);
                        if (chip.entry == never) {
                            count += chip.text.section(u' ', 0, 0).toInt();
                        } else if (chip.rect != layout.takenPlace) {
                            next = std::find(next, waiting.end(), chip.entry);
                            QVERIFY(next != waiting.end());
                            ++count;
                        }
                    }
                    // From both ends, it is the queue whose turn it is.
                    QVERIFY(trace.hasTwoEnds() ? count <= waiting.size() : count == waiting.size());
                }
            }
        }
    }

    void betweenLayersEverythingSpeaksOfTheFront()
    {
        const Driver app;
        app.key(Qt::Key_Right, {}, 2);
        VERIFY_HAS(app.narration(), "2000 is at the front, and 0008 at the back.");
        QCOMPARE(app.find("padlock").accessibleDescription(), "Shut at 2000.");
        QCOMPARE(app.find("neighbourGrid").accessibleDescription(),
                 "3000; 1000; 2100; 2900; 2010; 2090; 2001; 2009");
        QVERIFY(!app.text("report").contains(u"Layer"));
    }

    void theFirstDifferenceCanBeSeen()
    {
        const Driver app;
        app.click("mode-compare");
        for (int rival = 1; rival < strategyCount; ++rival) {
            app.choose("rival", rival);
            app.click("smallExample");
            app.click("firstDifference");
            const auto shown = [&](const char *name) {
                return app.find(name).accessibleDescription().remove(
                    QRegularExpression("[a-z ·+,]*(waiting|left|far|back)"));
            };
            const auto sides = app.document<LockDocument>().scenes();
            QVERIFY2(shown("sideQueue") != shown("sideQueueRival") ||
                         sides[0].frame.isOver() != sides[1].frame.isOver(),
                     QByteArray::number(rival));
            if (Strategy(rival) == Strategy::MarkOnLeaving)
                VERIFY_HAS(app.find("sideQueueRival").accessibleDescription(), "11: again");
        }
    }

    void theTwoWavesOfABidirectionalSearchDiffer()
    {
        const Solution solution = *solveLock({2, 0, 44, {}}, Strategy::Bidirectional, {}, {});
        const Scene scene = Scene::of(solution, solution.frame(stepOfStage(*solution.trace, 4)));
        const CellColours colours(scene, scene.frame, Theme::light());
        QVERIFY(colours(44) == Theme::light().rival.rgb() && colours(0) != colours(44) &&
                colours(2) != colours(42));
    }

    void aClickOnANeighbourMakesThatTurn()
    {
        const Driver app;
        app.click("mode-play");
        auto &grid = app.find<NeighbourGrid>("neighbourGrid");
        app.click(grid, grid.boxOf(1).center());
        auto &map = app.find<MapView>("map");
        app.click(map, map.mapGeometry().centreOf(8000));
        QCOMPARE(app.document<LockDocument>().attempt().trail, QList<Code>({0, 9000, 8000}));
    }

    void playAfterCompareShowsOneMapAndNoQueue()
    {
        const Driver app;
        app.click("mode-compare");
        // The solution with two searches is still there when Play is first drawn.
        app.document().setMode(Mode::Play);
        QVERIFY(app.document<LockDocument>().solution().rival);
        QVERIFY(!app.document<LockDocument>().scenes()[1].solution);
        QVERIFY(!app.find("mapRival").isVisible());
        QVERIFY(!app.find("sideQueueRival").isVisible());
    }

    void aNewcomerIsOfferedTheFirstLesson()
    {
        const Driver app;
        VERIFY_HAS(app.find("legend").accessibleDescription(), "Each cell is one combination.");
        app.click("invitation");
        VERIFY_HAS(app.text("textTitle"), "1/");
        QVERIFY(!app.find("invitation").isVisible());
    }
};

LOCKSTEP_SUITE(LockMapTest)
#include "lockmap.moc"
