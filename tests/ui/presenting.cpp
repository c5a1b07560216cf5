#include "tests/ui/driver.h"

#include "ui/lock/model/lockdocument.h"
#include "ui/lock/view/mapview.h"
#include "ui/window/pen.h"

#include <QAbstractButton>
#include <QListWidget>
#include <QMenu>
#include <QMenuBar>

using namespace lockstep;
using namespace lockstep::test;

namespace {

void clickCell(const Driver &app, lock::Code code)
{
    // Through the window, so that whatever lies over the map has its say.
    auto &map = app.find<lock::MapView>("map");
    const QPointF at = map.mapGeometry().centreOf(code);
    Driver::hold(map, at, at);
    app.release(map, at);
}

/// How many of the window's pixels have the colour of a presenter's marks.
int markedPixels(const Driver &app)
{
    const QImage image = app.window().grab().toImage().convertToFormat(QImage::Format_RGB32);
    const auto *pixels = reinterpret_cast<const QRgb *>(image.constBits());
    return int(std::count(pixels, pixels + image.sizeInBytes() / 4, Theme::light().rival.rgb()));
}

void pick(const Driver &app, const QString &text)
{
    for (QAbstractButton *button : app.window().findChildren<QAbstractButton *>()) {
        if (button->isVisible() && button->text() == text)
            return app.click(*button, button->rect().center());
    }
    QFAIL(qPrintable("No option is " + text));
}

} // namespace

class PresentingTest : public QObject
{
    Q_OBJECT

private slots:
    void aClickPointsUntilAKeyUnlocksIt()
    {
        const Driver app("lock", "[01] 23");
        const QString problem = app.document().problemText();
        app.key(Qt::Key_F5);
        QCOMPARE(markedPixels(app), 0);
        clickCell(app, 11);
        QVERIFY(markedPixels(app) > 200);
        VERIFY_HAS(app.find("legend").accessibleDescription(), "pointed at");
        app.key(Qt::Key_PageDown);
        QVERIFY(markedPixels(app) > 200);
        clickCell(app, 11);
        QCOMPARE(markedPixels(app), 0);
        app.key(Qt::Key_Right, Qt::ShiftModifier);
        app.key(Qt::Key_Return);
        QCOMPARE(app.document().problemText(), problem);

        app.key(Qt::Key_L);
        clickCell(app, 11);
        QVERIFY(app.document<lock::LockDocument>().attempt().problem.isDead(11));
        app.key(Qt::Key_Escape);
        app.key(Qt::Key_F5);
        clickCell(app, 11);
        QVERIFY(app.document<lock::LockDocument>().attempt().problem.isDead(11));
    }

    void playAndQuizKeepTheMouse()
    {
        const Driver app("lock", "[01, 90] 23");
        app.key(Qt::Key_F5);
        app.command("Play");
        clickCell(app, 10);
        VERIFY_HAS(app.narration(), "You are at 10");
        app.command("Quiz");
        clickCell(app, 90);
        VERIFY_HAS(app.narration(), "90 is a dead end");
    }

    void thePensMarksLastUntilTheNextSlide()
    {
        const Driver app;
        app.open(FIXTURES "/version1.lockstep");
        app.key(Qt::Key_W);
        QVERIFY(!app.window().pen().isOn());
        app.key(Qt::Key_F5);
        const auto write = [&] {
            app.key(Qt::Key_W);
            Driver::hold(app.page(), {200, 100}, {500, 300});
            app.release(app.page(), {500, 300});
            app.key(Qt::Key_Escape);
        };
        const int before = markedPixels(app);
        const QJsonObject moment = app.document().moment();
        write();
        QVERIFY(app.window().isFullScreen() && !app.window().pen().isOn());
        QVERIFY(markedPixels(app) > before + 500);
        QCOMPARE(app.document().moment(), moment);
        app.key(Qt::Key_W, Qt::ShiftModifier);
        QCOMPARE(markedPixels(app), before);

        write();
        app.key(Qt::Key_PageDown);
        QVERIFY(app.window().lesson().current() == 0 && app.window().pen().hasMarks());
        app.key(Qt::Key_PageDown);
        QCOMPARE(markedPixels(app), 0);
    }

    void gListsTheSlidesAndLeavesTidyingToShiftG()
    {
        const Driver app;
        app.command("Built-in lesson: Jigsaw");
        app.key(Qt::Key_F5);
        for (const int slide : {2, 3}) {
            app.key(Qt::Key_G);
            auto &list = app.find<QListWidget>("slideChoices");
            QCOMPARE(list.count(), app.window().lesson().slides().size());
            if (slide == 2) {
                app.click(*list.viewport(), list.visualItemRect(list.item(2)).center());
            } else {
                QVERIFY(QTest::qWaitForWindowActive(list.window()));
                QTest::keyClick(&list, Qt::Key_Down);
                QTest::keyClick(&list, Qt::Key_Return);
            }
            app.returnFromDialog();
            QCOMPARE(app.window().lesson().current(), slide);
        }
        const auto tidyKey = [&] {
            const auto actions = app.page().actions();
            return (*std::ranges::find(actions, "Tidy up", &QAction::text))->shortcut().toString();
        };
        QCOMPARE(tidyKey(), "Shift+G");
        app.key(Qt::Key_Escape);
        app.click("lessonClose");
        QCOMPARE(tidyKey(), "G");
    }

    void aQuestionAboutTheStepReturnsThere()
    {
        const Driver app("lock", "[01] 02");
        app.key(Qt::Key_Right);
        const Step asked = app.position();
        const QString sentence = app.narration();
        app.key(Qt::Key_Q);
        QCOMPARE(app.narration(), "Which combination leaves the queue next?");
        pick(app, "09");
        VERIFY_HAS(app.narration(), "others joined before it");
        pick(app, "10");
        VERIFY_HAS(app.narration(), "Right. 10 has waited longest");
        QVERIFY(app.position() > asked);

        app.key(Qt::Key_Q);
        QCOMPARE(app.position(), asked);
        VERIFY_HAS(app.narration(), "10 leaves the queue. Pick every neighbour");
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_3, Qt::Key_4})
            app.key(key);
        VERIFY_HAS(
            app.narration(),
            "Right. Only these are neither seen nor dead, so they join the queue: 20 11 19.");

        app.key(Qt::Key_Q);
        VERIFY_HAS(app.narration(), "from 00 to 02");
        QCOMPARE(app.answer(), "Answer hidden");
        app.key(Qt::Key_PageDown);
        VERIFY_HAS(app.narration(), "after 4 turn");
        app.key(Qt::Key_PageDown);
        QCOMPARE(app.position(), asked);
        QCOMPARE(app.narration(), sentence);
        QCOMPARE(app.document().mode(), Mode::Watch);
        QCOMPARE(app.document().quiz().score(), "Score: 0 of 0");
    }

    void aPresenterAsksAboutWhatTheyPointAt()
    {
        const Driver app("lock", "[01] 02");
        app.key(Qt::Key_F5);
        clickCell(app, 98);
        app.key(Qt::Key_Q);
        VERIFY_HAS(app.narration(), "from 00 to 98");
        pick(app, "3");
        VERIFY_HAS(app.narration(), "Right.");
        app.key(Qt::Key_Escape);
        QVERIFY(app.position() == 0 && app.window().isFullScreen());
        app.key(Qt::Key_Q);
        app.key(Qt::Key_Right);
        VERIFY_HAS(app.narration(), "holds layer 1");
    }

    void aBuiltInLessonOpensToBeRead()
    {
        Driver app;
        app.command("Built-in lesson: Lock");
        QVERIFY(!app.find("slides").isVisible() && !app.find("lessonBack").isEnabled());
        VERIFY_HAS(app.text("textTitle"), "Breadth-first search");
        app.click("lessonNext");
        app.click("lessonNext");
        const QString question = app.narration();
        QVERIFY(question.endsWith(u'?') && app.find("option0").isVisible());
        app.click("lessonNext");
        QVERIFY(app.narration() != question);
        app.click("lessonBack");
        QCOMPARE(app.narration(), question);

        QVERIFY(app.window().savedState().saveNow());
        app.restart();
        QCOMPARE(app.narration(), question);
        app.command("简体中文");
        QCOMPARE(app.narration(), "从 0 到 7 最少要转几次？");
        app.click("lessonEdit");
        QVERIFY(app.find("slides").isVisible() && !app.find("lessonNext").isVisible());
    }

    void aProblemOfOnesOwnEndsTheReading()
    {
        const Driver app;
        app.command("Built-in lesson: Lock");
        app.paste("[01] 02");
        QVERIFY(app.find("target").isVisible() && !app.find("textSlide").isVisible());
        QCOMPARE(app.answer(), "Opens in 4 turns");
        app.command("Read the lesson");
        VERIFY_HAS(app.text("textTitle"), "Breadth-first search");
    }

    void noMenuStartsEmpty()
    {
        const Driver app;
        for (const QAction *menu : app.window().menuBar()->actions())
            QVERIFY2(!menu->menu()->isEmpty(), qPrintable(menu->text()));
    }
};

LOCKSTEP_SUITE(PresentingTest)
#include "presenting.moc"
