#include "tests/ui/driver.h"

#include "solvers/core/text.h"
#include "tests/documents/desk.h"
#include "ui/document/lessonplayer.h"
#include "ui/widgets/card.h"
#include "ui/widgets/fittedlabel.h"

#include <QMessageBox>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace lockstep;
using namespace lockstep::test;

namespace {

const char *const fixture = FIXTURES "/version1.lockstep";

Slides load(const QString &path)
{
    return readLesson(*readTextFile(path), allMakers)->slides;
}

} // namespace

class LessonTest : public QObject
{
    Q_OBJECT

private slots:
    void aVersionOneFileOpensWhole()
    {
        const Driver app;
        app.open(fixture);
        QCOMPARE(app.text("slideTitle"), "1/3  <b>Look</b> at %1 🔒");
        QCOMPARE(app.narration(), "−1 on wheel 1 gives 0202. It is new.");
        const Slides lesson = load(fixture);
        QCOMPARE(app.document().moment(), lesson[0].moment);
        app.key(Qt::Key_PageDown);
        VERIFY_HAS(app.narration(), "the search goes on");
        for (const int slide : {1, 2}) {
            app.key(Qt::Key_PageDown);
            QCOMPARE(app.document().moment(), lesson[slide].moment);
        }
        app.key(Qt::Key_PageUp, {}, 2);
        VERIFY_HAS(app.narration(), "the search goes on");
    }

    void isBuiltEditedSavedAndOpenedAgain()
    {
        const Driver app;
        LessonDocument &document = app.window().lesson();
        app.key(Qt::Key_Right, {}, 2);
        app.key(Qt::Key_M, Qt::ControlModifier);
        app.type("titleField", "Waves & %2");
        app.type("noteField", "A note");
        app.key(Qt::Key_Escape);
        app.key(Qt::Key_Right, {}, 2);
        app.click("endSlide");
        QCOMPARE(document.slides()[0].until, QJsonObject({{"layer", 4}}));
        app.click("page-jigsaw");
        app.click("addSlide");
        app.click("slideUp");
        QCOMPARE(document.slides()[1].title, "Waves & %2");
        const Slides built = document.slides();
        app.click("deleteSlide");
        QCOMPARE(document.slides().size(), 1);
        app.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(document.slides(), built);

        QVERIFY(app.window().isWindowModified());
        QVERIFY(document.save(app.path("mine.lockstep")));
        QVERIFY(!app.window().isWindowModified());
        QCOMPARE(load(app.path("mine.lockstep")), built);
        QCOMPARE(document.recentFiles(), {app.path("mine.lockstep")});
    }

    void refusesDamagedAndNewerFiles_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("cause");
        QTest::newRow("newer") << "\"version\": 1"
                               << "\"version\": 4"
                               << "newer Lockstep";
        QTest::newRow("syntax") << "\"Digits\","
                                << "\"Digits\""
                                << "damaged on line";
        QTest::newRow("other") << "lockstep-lesson"
                               << "other"
                               << "not a lesson";
        QTest::newRow("puzzle") << "\"digits\""
                                << "\"chess\""
                                << "Slide 2 is damaged. “chess”";
        QTest::newRow("problem") << "3872"
                                 << "3879"
                                 << "Slide 3 is damaged. Line 2: “3879”";
        QTest::newRow("type") << "\"Jigsaw\""
                              << "7"
                              << "“title” has the wrong kind";
        QTest::newRow("too many") << "\"slides\": ["
                                  << "\"slides\": [" + QString("{},").repeated(998)
                                  << "1,000 slides";
    }

    void refusesDamagedAndNewerFiles()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, cause);
        const Driver app;
        const QString text = readTextFile(fixture)->replace(from, to);
        QVERIFY(writeFile(app.path("bad.lockstep"), text.toUtf8()));
        app.open(fixture);
        app.open(app.path("bad.lockstep"));
        VERIFY_HAS(app.window().findChild<QMessageBox *>()->text(), cause);
        QCOMPARE(app.window().lesson().slides(), load(fixture));
        QCOMPARE(*readTextFile(app.path("bad.lockstep")), text);
    }

    void aFailedSaveLeavesTheOldFileWhole()
    {
        const Driver app;
        LessonDocument &document = app.window().lesson();
        document.reset({load(fixture)}, {});
        QVERIFY(document.save(app.path("kept.lockstep")));
        Slides huge = document.slides();
        huge[0].note = QString(maxInputBytes, u'x');
        document.blockSignals(true);
        document.edit(huge, 0);
        QVERIFY(!document.save(app.path("kept.lockstep")));
        document.edit(huge.mid(1), 0);
        QVERIFY(!document.save(app.path("kept.lockstep/below a file")));
#ifdef Q_OS_UNIX
        // The disk fills up after the first hundred bytes.
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{100, usual.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        const Status cutShort = document.save(app.path("kept.lockstep"));
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);
        QVERIFY(!cutShort && !cutShort.error().message.contains(u"Unknown"));
#endif
        QVERIFY(document.isModified());
        QCOMPARE(load(app.path("kept.lockstep")), load(fixture));
    }

    void asksBeforeDroppingUnsavedWork()
    {
        const Driver app;
        app.key(Qt::Key_M, Qt::ControlModifier);

        app.open(fixture);
        app.answer(QMessageBox::Cancel);
        QCOMPARE(app.window().lesson().slides().size(), 1);

        app.open(fixture);
        app.answer(QMessageBox::Discard);
        QCOMPARE(app.window().lesson().slides().size(), 3);
    }

    void asksAboutWorkThatIsDoneWhileALessonIsRead()
    {
        const Driver app;
        app.window().openFile(fixture);
        app.window().lesson().edit({{"Typed meanwhile", {}, {}}}, 0);
        VERIFY_HAS(app.question(), "Save the changes");
        app.answer(QMessageBox::Cancel);
        QCOMPARE(app.window().lesson().slides().constFirst().title, "Typed meanwhile");
    }

    void builtInLessonsRunOnPageDownAlone_data()
    {
        QTest::addColumn<QString>("title");
        for (const char *title : {"Lock", "Digits", "Jigsaw"})
            QTest::newRow(title) << title;
    }

    void builtInLessonsRunOnPageDownAlone()
    {
        QFETCH(QString, title);
        const Driver app;
        app.command("Built-in lesson: " + title);
        app.key(Qt::Key_F5);
        QVERIFY(app.window().isFullScreen());
        const LessonDocument &document = app.window().lesson();
        const Slides chinese = load(QString(":/lessons/%1.zh_CN.lockstep").arg(title.toLower()));
        QCOMPARE(chinese.size(), document.slides().size());
        for (int slide = 0; slide < chinese.size(); ++slide) {
            QCOMPARE(document.current(), slide);
            QCOMPARE(chinese[slide].moment, document.slides()[slide].moment);
            QCOMPARE(chinese[slide].until, document.slides()[slide].until);
            const bool steps = !chinese[slide].until.isEmpty() ||
                               !chinese[slide].question.isEmpty() ||
                               chinese[slide].moment["mode"] == "quiz";
            if (const QString first = chinese[slide].moment["panels"][0].toString();
                QStringList{"code", "chart", "why", "moves"}.contains(first))
                QVERIFY2(app.find<FoldPanel>(first).isVisible(),
                         qPrintable(document.slides()[slide].title));
            const auto said = [&] {
                return app.text("textTitle") + app.text("textSentence") + app.narration();
            };
            int presses = 0;
            for (QString before;
                 document.current() == slide && std::exchange(before, said()) != said(); ++presses)
                app.key(Qt::Key_PageDown);
            QVERIFY2(presses <= 16 && (presses > 1) == steps,
                     qPrintable(document.slides()[slide].title));
        }
        app.key(Qt::Key_B);
        QVERIFY(app.find("blank").isVisible());
        app.key(Qt::Key_Escape, {}, 2);
        QVERIFY(!app.window().isFullScreen());
    }

    void aNoteOfSeveralLinesStaysReadable()
    {
        const Driver app;
        app.open(FIXTURES "/lesson-1.lockstep");
        for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_F5}) {
            app.key(key);
            const auto &note = app.find<FittedLabel>("slideNote");
            QCOMPARE(note.text().count(u'\n'), 3);
            QVERIFY(note.fittedFont().pixelSize() >= QApplication::font().pixelSize());
            QVERIFY(note.height() >= 4 * QFontMetrics(note.fittedFont()).height());
        }
    }

    void aHandWrittenSlideCanBeEnded()
    {
        const Driver app;
        QVERIFY(writeFile(
            app.path("by hand.lockstep"),
            R"({"format": "lockstep-lesson", "version": 1, "slides": [{"moment": {"puzzle": "lock", "problem": "[01] 33", "search": "A*", "mine": 1}}]})"));
        app.open(app.path("by hand.lockstep"));
        VERIFY_HAS(app.question(), "“search” cannot be “A*”");
        app.answer(QMessageBox::Ok);
        app.key(Qt::Key_Right, {}, 2);
        app.click("endSlide");
        app.key(Qt::Key_Home);
        app.click("updateSlide");
        const Slide slide = app.window().lesson().slides()[0];
        QCOMPARE(slide.until, QJsonObject({{"layer", 2}}));
        QCOMPARE(slide.moment["mine"], 1);
    }

    void presentingHidesTheAnswerUntilItIsReached()
    {
        const Driver app;
        app.click("present");
        app.key(Qt::Key_PageDown, {}, 6);
        QCOMPARE(app.answer(), "Answer hidden");
        app.key(Qt::Key_PageDown);
        QCOMPARE(app.answer(), "Opens in 6 turns");
    }

    void anyTextOfANoteComesBack()
    {
        const Driver app;
        Slides lesson = load(fixture);
        lesson[0].note =
            QString("garbled ") + QChar(QChar::ReplacementCharacter) + QChar(QChar::Null);
        app.window().lesson().reset({lesson}, {});
        QVERIFY(app.window().lesson().save(app.path("odd.lockstep")));
        QCOMPARE(load(app.path("odd.lockstep")), lesson);
    }
};

LOCKSTEP_SUITE(LessonTest)
#include "lessons.moc"
