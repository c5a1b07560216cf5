#include "solvers/core/text.h"
#include "tests/check/programs.h"
#include "tests/ui/driver.h"
#include "ui/document/checkup.h"
#include "ui/lock/model/lockdocument.h"

#include <QMimeData>
#include <QPlainTextEdit>
#include <QScopeGuard>
#include <QTreeWidget>

using namespace lockstep;
using namespace lockstep::test;
using lock::LockDocument;

namespace {

QString ignoresDeadEnds()
{
    return program("lock.py", {" and new not in dead", ""});
}

void drop(const Driver &app, const QString &path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&app.window(), &enter);
    QApplication::sendEvent(&app.window(), &drop);
    app.settle();
}

/// Presses Check, and where there is no confinement agrees to do without.
void pressCheck(const Driver &app)
{
    app.click("checkProgram");
    if (!app.document().checkup().needsTrust())
        return;
    if (app.find("trustFile").isVisible())
        app.click(app.find("trustFile"), {8, app.find("trustFile").height() / 2.0});
    app.click("trust");
}

} // namespace

class CheckingTest : public QObject
{
    Q_OBJECT

private slots:
    void aPastedProgramWaitsAndThenShowsItsOwnSearch()
    {
        const Driver app;
        app.paste(ignoresDeadEnds());
        QCOMPARE(app.document().mode(), Mode::Check);
        QCOMPARE(app.text("checkHeadline"), "Ready to check");
        QCOMPARE(app.document().problemText(), firstExample);

        pressCheck(app);
        QCOMPARE(app.text("checkHeadline"), "Wrong answer: it returns 2, and the answer is 4");
        VERIFY_HAS(app.text("checkCase"), app.document().problemText());
        QCOMPARE(app.text("rightTitle"), "Your program");
        app.click("firstDifference");
        const auto &document = app.document<LockDocument>();
        QVERIFY(document.attempt().problem.isDead(document.scenes()[1].frame.code()));
        VERIFY_HAS(app.narration(), "which is a dead end");
        app.key(Qt::Key_End);
        VERIFY_HAS(app.narration(), "That is wrong: the answer is 4.");

        // The recording is of one problem, and goes with it.
        app.paste("[0005] 0006");
        QCOMPARE(app.text("rightTitle"), "");
        app.click("showFailure");
        QCOMPARE(app.text("rightTitle"), "Your program");
    }

    void itsAnswerForEveryTarget()
    {
        const Driver app;
        app.paste(program("lock.c", {"way < 2", "way < 1"}));
        pressCheck(app);
        app.click("showAnswers");
        // Turning up alone is right where no digit is above 5, which is 6 to the fourth targets.
        VERIFY_HAS(app.narration(), "wrong for 8,703 of all 9,999 targets");
        app.click("showMap");
        VERIFY_HAS(app.narration(), "The search for");
    }

    void aProgramThatDoesNotCompileHasNoPicture()
    {
        const Driver app;
        app.paste(program("lock.py", {"-> int:", "-> int"}));
        pressCheck(app);
        VERIFY_HAS(app.text("checkHeadline"), "Does not compile");
        QVERIFY(!app.find("map").isVisible() && !app.find("answer").isVisible());
        app.paste("[0005] 0006");
        QVERIFY(app.find("map").isVisible() && app.find("queue").isVisible());
    }

    void theOtherPuzzlesShowTheRightWorking()
    {
        const Driver app("digits");
        app.key(Qt::Key_5, Qt::AltModifier);
        app.paste(program("digits.c", {" && !leads", ""}));
        pressCheck(app);
        VERIFY_HAS(app.text("checkCause"), "the trap");
        QVERIFY(app.document().posesFailure());

        app.key(Qt::Key_3, Qt::ControlModifier);
        app.paste(program("jigsaw.c", {"turn < 4", "turn < 3"}));
        pressCheck(app);
        VERIFY_HAS(app.text("checkCause"), "three of the four");
        app.key(Qt::Key_Right);
        QVERIFY(app.position() > 0 && app.document().posesFailure());
    }

    void aFileIsCheckedAgainWhenSavedButNeverWhenRestored()
    {
        Driver app;
        const QString path = app.path("mine.c");
        QVERIFY(writeFile(path, program("lock.c", {"head = 0,", "head = 0"}).toUtf8()));
        drop(app, path);
        pressCheck(app);
        QCOMPARE(app.text("checkHeadline"), "Does not compile: see line 2");
        QCOMPARE(
            app.find<QPlainTextEdit>("programText").extraSelections().at(0).cursor.blockNumber(),
            1);
        QVERIFY(writeFile(path, program("lock.c").toUtf8()));
        QTRY_VERIFY_WITH_TIMEOUT(app.text("checkHeadline").startsWith(u"Accepted"), 120'000);

        app.window().close();
        app.restart();
        QCOMPARE(app.find<QPlainTextEdit>("programText").toPlainText(), program("lock.c"));
        QVERIFY(!app.document().checkup().isFollowing() && !app.document().checkup().program());
    }

    void cancelLeavesTheProgramAndTheProblem()
    {
        const Driver app;
        app.paste(program("lock.py", {"line.popleft()", "line[0]"}));
        QTest::mouseClick(&app.find("checkProgram"), Qt::LeftButton);
        QCOMPARE(app.text("checkHeadline"), "Checking…");
        app.click("checkProgram");
        QCOMPARE(app.text("checkHeadline"), "Ready to check");
        QCOMPARE(app.document().problemText(), firstExample);
    }

    void trustIsAskedForEachText()
    {
        const Driver app;
        // Only Python is on the path, so there is no bubblewrap.
        const QString python = check::Toolchains().of(check::Language::Python)->program;
#ifndef Q_OS_WIN
        QVERIFY(QFile::link(python, app.path("python3")));
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", QFile::encodeName(app.path({})));
#endif
        const QString trace = app.path("ran");
        const QString text = QStringLiteral("open(r'%1', 'w').close()\n").arg(trace) +
                             program("lock.py", {"return step", "return 7"});
        app.paste(text);
        app.click("checkProgram");
        QCOMPARE(app.text("checkHeadline"), "Nothing was run");
        QVERIFY(!QFile::exists(trace));
        app.click("trust");
        VERIFY_HAS(app.text("checkHeadline"), "it returns 7");
        QVERIFY(QFile::remove(trace));
        app.paste(text + "# changed\n");
        app.click("checkProgram");
        QCOMPARE(app.text("checkHeadline"), "Nothing was run");
        QVERIFY(!QFile::exists(trace));
    }

    void aClassGetsFeedbackThatPlaysWithNoProgram()
    {
        const Driver app;
        QVERIFY(QDir().mkdir(app.path("class")) && QDir().mkdir(app.path("back")));
        QVERIFY(writeFile(app.path("class/ann.c"), program("lock.c").toUtf8()));
        QVERIFY(writeFile(app.path("class/bo.py"), ignoresDeadEnds().toUtf8()));
        drop(app, app.path("class"));
        QCOMPARE(app.text("checkHeadline"), "2 programs to check");
        pressCheck(app);
        QCOMPARE(app.text("classSummary"), "Accepted: 1 of 2 programs.");
        VERIFY_HAS(app.text("checkHeadline"), "Wrong answer");
        auto &students = app.find<QTreeWidget>("students");
        app.click(*students.viewport(), students.visualItemRect(students.topLevelItem(0)).center());
        VERIFY_HAS(app.text("checkHeadline"), "Accepted");
        app.click("saveTable");
        app.nameFile(app.path("marks"));
        VERIFY_HAS(*readTextFile(app.path("marks.csv")), "bo.py\",\"wrong\"");
        app.click("saveFeedback");
        app.nameFile(app.path("back"));

        const Driver student;
        drop(student, app.path("back/bo.py.lockstep"));
        QCOMPARE(student.question(), "");
        QCOMPARE(student.text("checkHeadline"), "Wrong answer: it returns 2, and the answer is 4");
        VERIFY_HAS(student.narration(), "which is a dead end");
        QVERIFY(!student.find("showAnswers").isVisible());
        QVERIFY(student.window().workspace().isReading());
    }

    void aNumberAloneNamesAMistakeOrANextStep()
    {
        const Driver app("lock", firstExample);
        app.key(Qt::Key_5, Qt::AltModifier);
        app.click(*app.find("diagnosis").findChild<QPushButton *>(), {20, 8});
        for (const auto &[printed, mistake] : {std::pair("4", "ignores-dead-ends"),
                                               {"7", "one-too-many"},
                                               {"5", "one-too-few"},
                                               {"-1", "misses-a-wheel"}}) {
            app.type("printed", printed);
            app.click(mistake);
            QCOMPARE(app.document<LockDocument>().solution().rival->printed,
                     QString(printed).toInt());
        }
        app.type("printed", "2");
        VERIFY_HAS(app.text("verdict"), "It is too small");
        VERIFY_HAS(app.text("verdict"), "1, 8, 31,");
    }

    void aReleasedSlideAboutAPrintedNumberOpensInCheck()
    {
        const Driver app;
        QVERIFY(writeFile(
            app.path("old.lockstep"),
            R"({"format": "lockstep-lesson", "version": 1, "slides": [{"moment": {"puzzle": "lock", "problem": "[8888] 0009", "mode": "compare", "rival": "no-wraparound", "printed": "9", "panels": ["diagnosis"]}}]})"));
        drop(app, app.path("old.lockstep"));
        QCOMPARE(app.question(), "");
        VERIFY_HAS(app.text("verdict"), "these mistakes print 9");
        QCOMPARE(app.document<LockDocument>().solution().rival->strategy,
                 lock::Strategy::NoWraparound);
    }
};

LOCKSTEP_SUITE(CheckingTest)
#include "checking.moc"
