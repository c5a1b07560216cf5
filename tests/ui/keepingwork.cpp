#include "solvers/core/text.h"
#include "tests/ui/driver.h"

#include <QFileDialog>
#include <QListWidget>

using namespace lockstep;
using namespace lockstep::test;

namespace {

void addSlide(const Driver &app, const QString &title)
{
    app.key(Qt::Key_M, Qt::ControlModifier);
    app.type("titleField", title);
    app.key(Qt::Key_Escape);
}

void clickSlide(const Driver &app, int row)
{
    auto &list = app.find<QListWidget>("slides");
    const QPoint at =
        list.viewport()->mapTo(&app.window(), list.visualItemRect(list.item(row)).center());
    QTest::mouseClick(app.window().windowHandle(), Qt::LeftButton, {}, at);
    app.settle();
}

/// An export that goes on until the test lets it end.
void startExport(const Driver &app, const QString &name, const std::atomic<bool> &mayEnd)
{
    app.window().exporter().start(
        [&mayEnd, path = app.path(name)](const Progress &progress) -> std::optional<Status> {
            while (!mayEnd) {
                if (!progress.report({}))
                    return std::nullopt;
                QThread::yieldCurrentThread();
            }
            return writeFile(path, "whole");
        },
        "Saved");
}

} // namespace

class KeepingWorkTest : public QObject
{
    Q_OBJECT

private slots:
    void aFileThatChangedOnDiskIsNotOverwrittenUnasked()
    {
        Driver app;
        const QString path = app.path("week.lockstep");
        addSlide(app, "Mine");
        app.key(Qt::Key_S, Qt::ControlModifier);
        app.nameFile(path);
        addSlide(app, "More");
        app.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(app.question(), "");

        addSlide(app, "Unsaved");
        app.window().close();
        const QString theirs = readTextFile(path)->replace("Mine", "Theirs");
        QVERIFY(writeFile(path, theirs.toUtf8()));
        app.restart();
        for (const auto choice : {QMessageBox::Cancel, QMessageBox::Save}) {
            app.key(Qt::Key_S, Qt::ControlModifier);
            VERIFY_HAS(app.question(), "has changed on disk");
            app.answer(choice);
            QCOMPARE(*readTextFile(path), theirs);
        }
        VERIFY_HAS(*readTextFile(app.path("week (2).lockstep")), "Unsaved");

        QVERIFY(writeFile(app.path("week (2).lockstep"), "other"));
        app.key(Qt::Key_S, Qt::ControlModifier);
        app.answer(QMessageBox::Discard);
        VERIFY_HAS(*readTextFile(app.path("week (2).lockstep")), "Unsaved");
    }

    void everyNameGetsItsSuffixAndIsAskedAboutAsItEnds()
    {
        const Driver app;
        addSlide(app, "One");
        app.command("Save lesson as…");
        // Windows allows no star in a name.
        const QString name = QSysInfo::kernelType() == u"winnt" ? "Week 3.1" : "Week [*] 3.1";
        app.nameFile(app.path(name));
        VERIFY_HAS(*readTextFile(app.path(name + ".lockstep")), "One");
        QCOMPARE(app.window().windowHandle()->title(), name + ".lockstep – Lockstep");

        QVERIFY(writeFile(app.path("lock.svg"), "old"));
        app.find("target").setFocus();
        app.key(Qt::Key_E, Qt::ControlModifier);
        for (const auto choice : {QMessageBox::No, QMessageBox::Yes}) {
            QCOMPARE(*readTextFile(app.path("lock.svg")), "old");
            auto *dialog = qobject_cast<QFileDialog *>(QApplication::activeModalWidget());
            QVERIFY(dialog);
            dialog->selectNameFilter("SVG drawing (*.svg)");
            emit dialog->filterSelected({}); // As GNOME's does.
            app.nameFile(app.path("lock"));
            VERIFY_HAS(app.question(), "“lock.svg” exists");
            app.answer(choice);
            app.window().exporter().runner().wait();
        }
        VERIFY_HAS(*readTextFile(app.path("lock.svg")), "<svg width=\"1600\" height=\"1000\"");
    }

    void theOtherExportDialogsWriteTheirFiles()
    {
        const Driver app("digits");
        app.command("Export the run as a GIF…");
        app.nameFile(app.path("run 1.2"));
        app.window().exporter().runner().wait();
        app.command("Export worksheet…");
        QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Return);
        app.settle();
        app.nameFile(app.path("sheet"));
        app.window().exporter().runner().wait();
        QCOMPARE(QDir(app.path({})).entryList(QDir::Files),
                 QStringList({"run 1.2.gif", "sheet-key.pdf", "sheet.pdf"}));
    }

    void aLessonIsKnownByItsContent()
    {
        const Driver app;
        QVERIFY(QFile::copy(FIXTURES "/lesson-1.lockstep", app.path("Week 3.1")));
        app.key(Qt::Key_O, Qt::ControlModifier);
        app.nameFile(app.path("Week 3.1"));
        QCOMPARE(app.window().lesson().slides().size(), 6);
    }

    void aSlideNeverReplacesAnEditSilently()
    {
        Driver app;
        app.open(FIXTURES "/lesson-1.lockstep");
        app.key(Qt::Key_Right);
        clickSlide(app, 1);
        QCOMPARE(app.text("notice"), "");
        for (const int slide : {1, 4}) {
            app.paste("[05] 44\n[06] 55");
            const QString edited = app.document().problemText();
            clickSlide(app, slide);
            QVERIFY(app.document().problemText() != edited);
            VERIFY_HAS(app.text("notice"), "replaced your changes");
            app.click("noticeOffer");
            QCOMPARE(app.document().problemText(), edited);
            QCOMPARE(app.document().cases().count, 2);
            QCOMPARE(app.window().lesson().current(), 1);
        }
        // Undo reaches them too, however many slides later, and then what came before them.
        for (const int slide : {2, 3, 5})
            clickSlide(app, slide);
        app.page().setFocus();
        app.key(Qt::Key_Z, Qt::ControlModifier);
        VERIFY_HAS(app.document().problemText(), "44");

        app.window().close();
        app.restart();
        clickSlide(app, 0);
        VERIFY_HAS(app.text("notice"), "replaced your changes");
    }

    void quittingInMidExportAsks()
    {
        std::atomic<bool> mayEnd = false;
        Driver app;
        startExport(app, "dropped", mayEnd);
        for (const auto choice : {QMessageBox::Cancel, QMessageBox::Discard}) {
            QVERIFY(!app.window().close());
            VERIFY_HAS(app.question(), "export is still running");
            app.answer(choice);
            QCOMPARE(app.window().isVisible(), choice == QMessageBox::Cancel);
        }
        app.restart();
        startExport(app, "awaited", mayEnd);
        app.window().close();
        app.answer(QMessageBox::Ok);
        QVERIFY(app.window().isVisible());
        mayEnd = true;
        QTRY_VERIFY_WITH_TIMEOUT(!app.window().isVisible(), 60'000);
        QCOMPARE(QDir(app.path({})).entryList(QDir::Files | QDir::Hidden), {"awaited"});
    }

    void closingAsksWhenNothingElseKeepsTheLesson()
    {
        Driver app;
        app.window().savedState().saveNow();
        QVERIFY(QFile::remove(app.path("state/state.json")) &&
                QDir().mkpath(app.path("state/state.json")));
        app.window().savedState().disconnect();
        addSlide(app, "Only here");
        QVERIFY(!app.window().close());
        app.answer(QMessageBox::Save);
        app.nameFile(app.path("last"));
        QVERIFY(!app.window().isVisible());
        VERIFY_HAS(*readTextFile(app.path("last.lockstep")), "Only here");
    }
};

LOCKSTEP_SUITE(KeepingWorkTest)
#include "keepingwork.moc"
