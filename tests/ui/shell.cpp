#include "tests/ui/driver.h"

#include "app/puzzles.h"
#include "solvers/core/text.h"
#include "ui/paint/draw.h"
#include "ui/widgets/caselist.h"
#include "ui/widgets/picture.h"

#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTextBrowser>

#include <cmath>

using namespace lockstep;
using namespace lockstep::test;

namespace {

double contrast(const QColor &one, const QColor &other)
{
    const auto luminance = [](const QColor &colour) {
        const auto linear = [](double c) {
            return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF()) + 0.05;
    };
    return std::max(luminance(one) / luminance(other), luminance(other) / luminance(one));
}

} // namespace

class ShellTest : public QObject
{
    Q_OBJECT

private slots:
    void aDroppedFileWithSeveralCasesGivesAChooser()
    {
        const Driver app;
        QVERIFY(writeFile(app.path("cases.txt"), "[\"8888\"]\n\"0009\"\n[]\n\"0033\"\n"));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(app.path("cases.txt"))});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&app.window(), &enter);
        QCoreApplication::sendEvent(&app.window(), &drop);
        app.settle();
        QCOMPARE(app.answer(), "Opens in 1 turn");
        app.find<CaseList>("caseList").setFocus();
        app.key(Qt::Key_Down);
        QCOMPARE(app.answer(), "Opens in 6 turns");
    }

    void aWholeCasePastedIntoAFieldIsOpened()
    {
        const Driver app;
        app.find("deadEnds").setFocus();
        app.paste("输入：deadends = [\"8888\"], target = \"0009\"\n输出：1");
        QCOMPARE(app.answer(), "Opens in 1 turn");
    }

    void aFieldsOwnMenuPastesAsTheKeyDoes()
    {
        const Driver app;
        const auto pasteInto = [&](const char *name, const QString &text) {
            QWidget &field = app.find(name);
            field.setFocus();
            app.key(Qt::Key_A, Qt::ControlModifier);
            QGuiApplication::clipboard()->setText(text);
            const QPoint at = field.rect().center();
            QContextMenuEvent click(QContextMenuEvent::Mouse, at, field.mapToGlobal(at));
            QCoreApplication::sendEvent(field.childAt(at) ? field.childAt(at) : &field, &click);
            auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
            QVERIFY(menu);
            const QList<QAction *> entries = menu->actions();
            const auto paste = std::ranges::find_if(
                entries, [](const QAction *entry) { return entry->text().contains(u"Paste"); });
            menu->setActiveAction(*paste);
            QTest::keyClick(menu, Qt::Key_Return);
            app.returnFromDialog();
        };
        pasteInto("target", "Input: deadends = [\"8888\"], target = \"0009\"");
        QCOMPARE(app.answer(), "Opens in 1 turn");
        pasteInto("deadEnds", "Input: deadends = [\"01\"], target = \"02\"");
        QCOMPARE(app.answer(), "Opens in 4 turns");
        pasteInto("target", "03");
        pasteInto("deadEnds", "[\"11\"]");
        QCOMPARE(app.document().problemText(), R"(deadends = ["11"], target = "03")");
    }

    void whatWasTakenFromAPageOutlastsItsFirstStep()
    {
        const Driver app;
        app.window().workspace().openText(
            "752. A lock\nIt has 4 wheels.\n\nExample 1:\nInput: deadends = [], target = "
            "\"0202\"\nOutput: 4\nConstraints:\nIt starts shut.\n");
        app.settle();
        Timeline &timeline = app.document().timeline();
        timeline.seek(0, false);
        timeline.setPlaying(true);
        timeline.advance(100);
        QVERIFY(timeline.position() > 0);
        VERIFY_HAS(app.document().notice().text, "Taken from the text");
        timeline.stepBy(1);
        QCOMPARE(app.document().notice().text, QString());
    }

    void aNoticeLeavesTheSwitchInSightAndTypingLeavesTheMapInPlace()
    {
        const Driver app;
        const auto placeOf = [&](const char *name) {
            const QWidget &widget = app.find(name);
            return QRect(widget.mapTo(&app.window(), QPoint()), widget.size());
        };
        const QRect map = placeOf("map");
        app.paste("[12x4] 0009");
        VERIFY_HAS(app.text("notice"), "12x4");
        QVERIFY(placeOf("notice").bottom() < placeOf("showTree").top());
        app.click("noticeClose");
        QCOMPARE(placeOf("map"), map);
        app.type("target", "02x");
        VERIFY_HAS(app.text("notice"), "Out of date");
        QCOMPARE(placeOf("map"), map);
        QVERIFY(!placeOf("notice").intersects(placeOf("showTree")));
    }

    void aWholePageOpensItsExamplesAndSaysWhatItTook()
    {
        const Driver app("lock",
                         "752. A lock\nIt has 4 wheels, and starts at '0000'.\n\nExample "
                         "1:\nInput: deadends = [\"0001\"], target = \"0002\"\nOutput: 4\n"
                         "Example 2:\nInput: deadends = [\"8888\"], target = \"0009\"\nOutput: "
                         "7\nConstraints:\n1 <= deadends.length <= 500\n");
        QCOMPARE(app.answer(), "Opens in 4 turns");
        VERIFY_HAS(app.text("notice"),
                   "2 cases, from lines 5 and 8. The text gives another answer");
        QVERIFY(app.document().timeline().isPlaying() || app.document().timeline().position() > 0);
        auto &list = app.find<CaseList>("caseList");
        QCOMPARE(list.model()->index(1, 0).data().toString(), "≠ To 0009, 1 dead end");
        list.setFocus();
        app.key(Qt::Key_Down);
        QCOMPARE(app.text("notice"),
                 "The text gives 7 for the case on line 8, but the answer is 1.");
        app.paste("[0001] 0003");
        QVERIFY(!app.document().timeline().isPlaying());
        app.click("page-digits");
        app.paste("Input\n1109 9109\nOutput\n2\n");
        VERIFY_HAS(app.text("notice"), "free");
    }

    void anotherPuzzlesTextIsOfferedThere()
    {
        const Driver app("lock", "3\n10 11\n99 100\n52 75");
        QCOMPARE(app.document().problemText(), firstExample);
        app.click("noticeOffer");
        QCOMPARE(app.document().id(), "digits");
        QCOMPARE(app.answer(), "1 move");
    }

    void inputPastTheLimitIsRefused()
    {
        const Driver app("lock", QString(maxInputBytes + 1, u' '));
        VERIFY_HAS(app.text("notice"), "16 MiB");
        app.paste("[" + QString(1'000'000, u'x') + "1]");
        QVERIFY(app.text("notice").size() < 200);
        QCOMPARE(app.document().problemText(), firstExample);
    }

    void aSlowJobShowsProgressAndCanBeCancelled()
    {
        const Driver app;
        app.document().runners().constFirst()->run(
            [](const Progress &progress) {
                while (progress.report({0.5, 7, 1234}))
                    QThread::yieldCurrentThread();
                return std::optional<int>();
            },
            [](int) {});
        QTRY_VERIFY_WITH_TIMEOUT(app.text("report") == u"Layer 7 · 1,234 combinations", 60'000);
        QVERIFY(app.find("progress").isVisible());
        app.click("cancel");
        QCOMPARE(app.answer(), "Not solved");
        app.click("noticeOffer");
        QCOMPARE(app.answer(), "Opens in 6 turns");
        QVERIFY(!app.find("progress").isVisible());
    }

    void examplesAndNewPuzzlesOpen()
    {
        const Driver app;
        for (const Puzzle &puzzle : puzzles()) {
            app.click("page-" + QString(puzzle.judge->id));
            const QList<Example> examples = app.document().outline().examples;
            for (int example = 0; example < examples.size(); ++example) {
                app.choose("examples", example);
                QCOMPARE(app.document().problemText(), examples[example].text);
            }
            for (const char *difficulty : {"Easy", "Medium", "Hard"}) {
                const QString before = app.document().problemText();
                app.command(difficulty);
                QVERIFY(app.document().isSolved() && app.document().problemText() != before);
            }
        }
    }

    void switchesToChineseAndKeepsItsPlace()
    {
        const Driver app;
        app.key(Qt::Key_Right, {}, 2);
        app.command("简体中文");
        QCOMPARE(app.answer(), "旋转 6 次可打开");
        VERIFY_HAS(app.narration(), "第 2 层：31 个密码");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "取消");
        app.key(Qt::Key_F1);
        VERIFY_HAS(app.find("help").findChild<QTextBrowser *>()->toPlainText(), "死亡数字");
    }

    void aChangeOfLanguageOrThemeLosesAndMovesNothing()
    {
        const Driver app;
        app.command("Built-in lesson: Lock");
        app.click("lessonEdit");
        app.key(Qt::Key_PageDown);
        app.paste("[01] 22\n[02] 33\n[03] 44");
        app.find("caseList").setFocus();
        app.key(Qt::Key_Down);
        app.click("mode-quiz");
        app.document().quiz().pick(0);
        app.type("target", "3x");
        const auto whereThingsAre = [&] {
            QList<QRect> places;
            for (const char *name : {"slides", "answer"}) {
                const QWidget &widget = app.find(name);
                places.append({widget.mapTo(&app.window(), QPoint()), widget.size()});
            }
            return places;
        };
        const auto places = whereThingsAre();
        const QJsonObject state = app.window().workspace().capture()();
        const QString english = app.text("slideTitle") + app.narration() + app.text("quizScore");
        for (const char *command : {"Dark theme", "简体中文", "English"}) {
            app.command(command);
            QCOMPARE(whereThingsAre(), places);
            QCOMPARE(app.window().workspace().capture()(), state);
            QCOMPARE(app.find<CaseList>("caseList").currentIndex().row(), 1);
            QCOMPARE(app.find<QLineEdit>("target").text(), "3x");
            QVERIFY(app.find("target").hasFocus());
            QCOMPARE(app.document().quiz().picked(), {0});
            QVERIFY(app.document().undoStack().canUndo());
            QCOMPARE(app.text("slideTitle").contains(u"The problem"), currentLanguage() == u"en");
        }
        QCOMPARE(app.text("slideTitle") + app.narration() + app.text("quizScore"), english);
        QVERIFY(!app.window().lesson().isModified());
    }

    void theHelpListsEveryReleasedKey()
    {
        const Driver app;
        app.key(Qt::Key_F1);
        const QStringList cells = app.find("help")
                                      .findChild<QTextBrowser *>()
                                      ->toPlainText()
                                      .replace(", ", "\n")
                                      .split(u'\n');
        for (const QString &key :
             QString("Space Right Left PgDown PgUp Home End + - U Ctrl+1 Ctrl+2 Ctrl+3 Alt+1 Alt+2 "
                     "Alt+3 Alt+4 H Ctrl+R T D R Shift+R S V A F5 B Esc Ctrl+] Ctrl+[ Ctrl+D "
                     "Ctrl+0 Ctrl+M Ctrl+S Ctrl+Z")
                 .split(u' '))
            QVERIFY2(cells.contains(key), qPrintable(key));
    }

    void largerTextReachesEveryLabel()
    {
        const Driver app("digits");
        const int before = app.find("disagreement").font().pixelSize();
        app.key(Qt::Key_BracketRight, Qt::ControlModifier, 3);
        QVERIFY(app.find("disagreement").font().pixelSize() >= before + 3);
    }

    void everyControlIsReachedByTabAndEveryPictureIsDescribed()
    {
        const Driver app;
        for (const Puzzle &puzzle : puzzles()) {
            app.click("page-" + QString(puzzle.judge->id));
            for (const Mode mode : app.document().outline().modes) {
                app.click("mode-" + idOf(mode));
                QSet<QWidget *> reached;
                for (int press = 0; press < 60; ++press) {
                    app.key(Qt::Key_Tab);
                    reached.insert(QApplication::focusWidget());
                }
                for (QAbstractButton *control :
                     app.window().view().findChildren<QAbstractButton *>())
                    QVERIFY2(!control->isVisible() || !control->isEnabled() ||
                                 reached.contains(control),
                             qPrintable(control->objectName()));
                for (const Picture *picture : app.page().findChildren<Picture *>()) {
                    QVERIFY2(!picture->isVisible() || (!picture->accessibleName().isEmpty() &&
                                                       !picture->accessibleDescription().isEmpty()),
                             qPrintable(picture->objectName()));
                }
                QVERIFY(app.window().minimumSizeHint().width() <= 1024 &&
                        app.window().minimumSizeHint().height() <= 620);
            }
        }
    }

    void noTextBoxCanFlipItsScrollBarForEver()
    {
        const Driver app;
        app.click("page-jigsaw");
        const auto boxes = app.window().findChildren<QPlainTextEdit *>();
        QVERIFY(boxes.size() >= 5);
        for (const QPlainTextEdit *box : boxes)
            QVERIFY(box->verticalScrollBarPolicy() != Qt::ScrollBarAsNeeded &&
                    box->horizontalScrollBarPolicy() != Qt::ScrollBarAsNeeded);
    }

    void textContrastIsEnoughInBothThemes()
    {
        for (const Theme &theme : {Theme::light(), Theme::dark()}) {
            for (int index = 0; index <= int(Tone::Rival); ++index) {
                const auto tone = Tone(index);
                QVERIFY2(contrast(theme.ink(tone), theme.wash(tone)) >= 4.5,
                         QByteArray::number(index));
                QVERIFY(contrast(theme.muted, theme.wash(tone)) >= 4.5);
                QVERIFY(contrast(theme.textOn(theme.fill(tone)), theme.fill(tone)) >= 4.5);
            }
            QVERIFY(contrast(theme.muted, theme.tile) >= 4.5);
            QVERIFY(contrast(theme.muted, theme.piece) >= 4.5);
        }
    }
};

LOCKSTEP_SUITE(ShellTest)
#include "shell.moc"
