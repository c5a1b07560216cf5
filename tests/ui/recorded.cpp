#include "tests/ui/driver.h"

#include "solvers/core/random.h"
#include "solvers/lock/recorder.h"
#include "ui/lock/model/narration.h"
#include "ui/lock/paint/lockfilm.h"
#include "ui/lock/view/mapview.h"
#include "ui/lock/view/queueview.h"
#include "ui/lock/view/treeview.h"
#include "ui/paint/figure.h"

using namespace lockstep;
using namespace lockstep::lock;

namespace {

const Problem smallLock{2, 0, 23, {1, 12, 90}};

/// Pushes and takes at random: jumps, repeats, dead ends, and takes of what never joined.
QList<Deed> scrambled(quint32 seed)
{
    Random random(seed);
    QList<Deed> deeds;
    for (int count = random.below(60); count > 0; --count) {
        const Code earlier = deeds.isEmpty() ? 0 : deeds[random.below(int(deeds.size()))].code;
        const Code near = Neighbours(earlier % 100, 2)[random.below(4)];
        const std::array codes{earlier, earlier, near, near, Code(random.below(105))};
        deeds.append({random.below(4) == 0 ? Deed::Take : Deed::Push, codes[random.below(5)]});
    }
    return deeds;
}

Solution solutionOf(const QList<Deed> &deeds, int printed, bool asRival = false)
{
    Solution solution = *solveLock(smallLock, Strategy::BreadthFirst, {}, {});
    (asRival ? solution.rival : solution.trace) =
        std::make_shared<Trace>(traceOf(smallLock, deeds, printed));
    return solution;
}

QList<Step> stopsOf(const Track &track)
{
    QList<Step> stops{0};
    while (stops.back() < track.last)
        stops.append(track.stopBeyond(stops.back(), 1, 0));
    return stops;
}

} // namespace

/// Traces that none of our searches made.
class RecordedTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { applyLanguage("en"); }

    void theNarrationSaysWhatWasRecordedAndNoMore()
    {
        const Solution solution = solutionOf(
            {{Deed::Push, 0}, {Deed::Take, 0}, {Deed::Push, 9}, {Deed::Push, 55}, {Deed::Take, 55}},
            7);
        QStringList said;
        for (const Step step : stopsOf(solution.track()))
            said.append(narration(solution, step));
        said.removeDuplicates();
        QCOMPARE(
            said,
            QStringList(
                {"This is its own search, as it was recorded.", "00 is taken next.",
                 "−1 on wheel 2 gives 09. It is new.", "09 joins the queue.",
                 "It goes from 00 to 55, which is not one turn away.", "55 joins the queue.",
                 "00 is taken next. 09 and 55 join.", "55 is taken next.",
                 "55 is taken next. Nothing joins.",
                 "It stops after 2 expansions, and prints 7. That is wrong: the answer is 5."}));
    }

    void theViewsDrawAScrambledTrace()
    {
        MapView map("map");
        TreeView tree("tree");
        QueueView queue("queue");
        queue.resize(2000, 50);
        map.resize(300, 300);
        tree.resize(300, 300);
        for (quint32 seed = 0; seed < 12; ++seed) {
            const QList<Deed> deeds = scrambled(seed);
            const Solution solution = solutionOf(deeds, int(seed % 3) - 1);
            QList<Code> shown;
            for (const Step step : stopsOf(solution.track())) {
                const Scene scene = Scene::of(solution, solution.frame(step));
                map.setScene(scene, step, 0);
                tree.setScene(scene);
                queue.setScene(scene, 0);
                QVERIFY(!map.grab().isNull() && !tree.grab().isNull());
                QVERIFY(!narration(solution, step).isEmpty());
                VERIFY_HAS(queue.accessibleDescription(),
                           scene.frame.waiting() == 0
                               ? QString("Nothing is waiting.")
                               : QString("· %1 waiting").arg(scene.frame.waiting()));
                if (scene.frame.phase != Phase::Take)
                    continue;
                shown.append(scene.frame.code());
                VERIFY_HAS(map.accessibleDescription(), "combination: " + toText(shown.back(), 2));
                QVERIFY(tree.treeLayout().nodeOf(*scene.focus()));
            }
            QList<Code> taken;
            for (const Deed deed : deeds) {
                if (deed.kind == Deed::Take && deed.code < 100)
                    taken.append(deed.code);
            }
            QCOMPARE(shown, taken);
            // Just the codes that it took have the colour of those that are done. A dead end stays
            // one.
            const Scene end = Scene::of(solution, solution.frame(finishOf(*solution.trace)));
            const CellColours colours({solution, end.frame}, end.frame, Theme::light());
            for (Code code = 0; code < 100; ++code)
                QCOMPARE(qBlue(colours(code)) > qRed(colours(code)) + 60,
                         taken.contains(code) && !smallLock.isDead(code));
        }
    }

    void aScrambledTraceRunsBesideARightOne()
    {
        for (quint32 seed = 20; seed < 26; ++seed) {
            const Solution solution = solutionOf(scrambled(seed), 4, true);
            QVERIFY(solution.firstDifference());
            const Film film = filmOf(solution, {.tree = seed % 2 == 0});
            const QImage first = figureImage({480, 300}, film, {0}, Theme::light());
            for (const Film::Shot &shot : film.shots.mid(1))
                QVERIFY(figureImage({480, 300}, film, shot, Theme::light()) != first);
        }
    }
};

LOCKSTEP_SUITE(RecordedTest)
#include "recorded.moc"
