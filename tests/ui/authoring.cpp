#include "tests/ui/driver.h"

#include "solvers/core/text.h"
#include "tests/documents/desk.h"

#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

using namespace lockstep;
using namespace lockstep::test;

namespace {

QStringList titlesIn(const Driver &app)
{
    QStringList titles;
    for (const Slide &slide : app.window().lesson().slides())
        titles.append(slide.title);
    return titles;
}

void acceptDialog(const Driver &app)
{
    QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Return);
    app.returnFromDialog();
}

void writeQuestion(const Driver &app)
{
    app.click("slideQuestion");
    for (const auto &[name, text] : {std::pair("prompt", "Which <b>one</b>?"),
                                     {"optionText1", "R&D"},
                                     {"optionWhy1", "Too costly."},
                                     {"optionText3", "This"},
                                     {"explanation", "It is %1."}})
        QTest::keyClicks(&app.find<QLineEdit>(name), text);
    acceptDialog(app);
    QCOMPARE(app.text("questionFault"), "No option of the question is marked as right.");
    QWidget &right = app.find("optionRight3");
    app.click(right, {8, right.height() / 2.0});
    acceptDialog(app);
}

} // namespace

class AuthoringTest : public QObject
{
    Q_OBJECT

private slots:
    void aSlideOfTextCoversThePageUntilAPageIsWanted()
    {
        const Driver app;
        app.command("Add a slide of text");
        app.type("titleField", "<i>Today</i>");
        app.type("noteField", "Queues");
        QCOMPARE(app.text("textTitle"), "1/1  <i>Today</i>");
        QCOMPARE(app.text("textNote"), "Queues");
        QVERIFY(!app.page().isVisible() && !app.find("endSlide").isEnabled());
        app.key(Qt::Key_Escape);
        app.key(Qt::Key_Right);
        QCOMPARE(app.position(), 0);

        app.click("page-lock");
        QVERIFY(app.page().isVisible());
        app.click("addSlide");
        app.key(Qt::Key_Escape);
        app.key(Qt::Key_PageUp);
        QCOMPARE(app.text("textNote"), "Queues");
    }

    void aQuestionIsWrittenAskedAndKept()
    {
        const Driver app;
        app.command("Add a slide of text");
        writeQuestion(app);
        QCOMPARE(app.text("textSentence"), "Which <b>one</b>?");
        QCOMPARE(app.find("choice0").accessibleName(), "R&D");
        app.click("choice0");
        VERIFY_HAS(app.text("textSentence"), "Too costly.");
        app.key(Qt::Key_F5);
        app.key(Qt::Key_2);
        QCOMPARE(app.text("textSentence"), "Right. It is %1.");
        app.key(Qt::Key_Escape);

        LessonDocument &lesson = app.window().lesson();
        QVERIFY(lesson.save(app.path("a.lockstep")));
        QCOMPARE(readLesson(*readTextFile(app.path("a.lockstep")), allMakers)->slides,
                 lesson.slides());
        app.click("slideQuestion");
        QCOMPARE(app.find<QLineEdit>("optionText2").text(), "This");
        app.click("removeQuestion");
        app.returnFromDialog();
        QCOMPARE(app.text("textSentence"), "");
        app.find("slides").setFocus();
        app.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.text("textSentence"), "Which <b>one</b>?");
    }

    void aQuestionOnAPictureRevealsTheSlidesEnd()
    {
        const Driver app;
        app.key(Qt::Key_M, Qt::ControlModifier);
        app.key(Qt::Key_Escape);
        app.key(Qt::Key_Right, {}, 3);
        const Step end = app.position();
        app.click("endSlide");
        writeQuestion(app);
        app.click("addText");
        app.key(Qt::Key_Escape);
        app.key(Qt::Key_PageUp);
        QCOMPARE(app.narration(), "It is %1.");
        QCOMPARE(app.position(), end);
        app.key(Qt::Key_PageUp);
        QCOMPARE(app.narration(), "Which <b>one</b>?");
        QCOMPARE(app.position(), 0);
        app.click("option1");
        QCOMPARE(app.position(), end);
        app.key(Qt::Key_PageDown);
        QCOMPARE(app.window().lesson().current(), 1);
        app.key(Qt::Key_PageUp);
        app.click("deleteSlide");
        app.click("page-lock");
        VERIFY_HAS(app.narration(), "holds layer 3");
    }

    void slidesAreDraggedIntoOrder()
    {
        const Driver app;
        for (const char *title : {"a", "b", "c", "d"}) {
            app.command("Add a slide of text");
            app.type("titleField", title);
        }
        auto &list = app.find<QListWidget>("slides");
        const auto drag = [&](int from, int to, int beyond, bool escapes = false) {
            const QPoint end = list.visualItemRect(list.item(to)).center() + QPoint(0, beyond);
            Driver::hold(*list.viewport(), list.visualItemRect(list.item(from)).center(), end);
            if (escapes)
                app.key(Qt::Key_Escape);
            app.release(*list.viewport(), end);
            return titlesIn(app).join(QString());
        };
        QCOMPARE(drag(0, 2, 5), "bcad");
        QCOMPARE(app.window().lesson().current(), 2);
        QCOMPARE(drag(3, 0, -5), "dbca");
        QCOMPARE(drag(1, 3, 60), "dcab");
        app.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(titlesIn(app).join(QString()), "dbca");
        QCOMPARE(drag(0, 2, 5, true), "dbca");
    }

    void theFileMenuHandsTheLessonOut()
    {
        const Driver app;
        app.open(FIXTURES "/version1.lockstep");
        const QJsonObject state = app.window().workspace().capture()();
        SolverRunner &exports = app.window().exporter().runner();
        app.command("Export the lesson as a web page…");
        app.nameFile(app.path("week 1.2"));
        exports.wait();
        QCOMPARE(readTextFile(app.path("week 1.2.html"))->count("<section"), 3);
        app.command("Export the lesson as a handout…");
        app.nameFile(app.path("week"));
        exports.wait();
        QCOMPARE(QDir(app.path({})).entryList(QDir::Files),
                 QStringList({"week 1.2.html", "week.pdf"}));
        QCOMPARE(app.window().workspace().capture()(), state);
    }

    void aPictureHoldsThePanelsThatAreOpen()
    {
        const Driver app("lock", "[01] 02");
        const auto drawing = [&] {
            app.window().exporter().exportPicture(app.path("a.svg"));
            app.window().exporter().runner().wait();
            return *readTextFile(app.path("a.svg"));
        };
        app.key(Qt::Key_Right);
        VERIFY_HAS(drawing(), "One turn from 10");
        VERIFY_HAS(drawing(), "layer 1: 3 left");
        QVERIFY(!drawing().contains(u"take x from the front"));
        app.click("neighboursFold");
        app.click("codeFold");
        VERIFY_HAS(drawing(), "take x from the front");
        QVERIFY(!drawing().contains(u"One turn from"));
        app.command("Add a slide of text");
        app.type("noteField", "Just words");
        VERIFY_HAS(drawing(), "Just words");
    }

    void aWorksheetTakesAFileAndSparesAnOldKey()
    {
        const Driver app("digits");
        SolverRunner &exports = app.window().exporter().runner();
        const auto askFor = [&](const QByteArray &problems) {
            QVERIFY(writeFile(app.path("mine.txt"), problems));
            app.command("Export worksheet…");
            QTest::keyClick(&app.find<QComboBox>("source"), Qt::Key_End);
            acceptDialog(app);
            app.nameFile(app.path("mine.txt"));
            exports.wait();
        };
        askFor("no numbers");
        QVERIFY(!app.text("notice").isEmpty() && !QApplication::activeModalWidget());

        QVERIFY(writeFile(app.path("sheet-key.pdf"), "old"));
        askFor("10 11\n99 100\n5 7\n1109 9109");
        app.nameFile(app.path("sheet"));
        VERIFY_HAS(app.question(), "“sheet-key.pdf” exists");
        app.answer(QMessageBox::No);
        app.nameFile(app.path("other"));
        exports.wait();
        QCOMPARE(*readTextFile(app.path("sheet-key.pdf")), "old");
        for (const auto &[name, pages] : {std::pair("other.pdf", 2), {"other-key.pdf", 1}}) {
            QFile file(app.path(name));
            QVERIFY(file.open(QIODevice::ReadOnly));
            QCOMPARE(file.readAll().count("/Type /Page\n"), pages);
        }
    }
};

LOCKSTEP_SUITE(AuthoringTest)
#include "authoring.moc"
