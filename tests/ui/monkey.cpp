#include "tests/ui/driver.h"

#include "app/puzzles.h"
#include "solvers/digits/solver.h"
#include "solvers/jigsaw/counter.h"
#include "solvers/lock/answer.h"
#include "tests/check/programs.h"
#include "ui/digits/model/digitsdocument.h"
#include "ui/document/lessonplayer.h"
#include "ui/jigsaw/model/jigsawdocument.h"
#include "ui/lock/model/lockdocument.h"
#include "ui/widgets/picture.h"

#include <QAction>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>
#include <QWheelEvent>

using namespace lockstep;
using namespace lockstep::test;

namespace {

/// Acts at random, and mostly without waiting for solves or animations to end.
class Monkey
{
public:
    explicit Monkey(quint32 seed) : m_random(seed)
    {
        // Some of Qt's menus run an event loop of their own until they are closed.
        QObject::connect(&m_closer, &QTimer::timeout, &m_closer, &Monkey::closePopups);
        m_closer.start(50);
    }

    void act()
    {
        const int roll = m_random.below(100);
        if (auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget()))
            useDialog(*dialog);
        else if (roll < 30)
            pressKey();
        else if (roll < 62)
            useMouse();
        else if (roll < 78)
            clickButton();
        else if (roll < 83)
            chooseItem();
        else if (roll < 89)
            paste();
        else if (roll < 95)
            runCommand();
        else if (roll < 97)
            m_app.document().timeline().advance(m_random.below(3000));
        else if (roll < 98)
            m_app.window().resize(m_random.between(700, 1400), m_random.between(450, 900));
        else
            m_app.settle();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        closePopups();
        m_app.window().setVisible(true); // It may have quit.
        if (!QApplication::activeModalWidget() && !m_app.window().isActiveWindow())
            m_app.window().activateWindow();
    }

    void checkInvariants() const
    {
        const Document &page = m_app.document();
        const Step position = page.timeline().position();
        QVERIFY(position >= 0 && position <= page.timeline().track().last);
        if (const auto *table = dynamic_cast<const jigsaw::JigsawDocument *>(&page)) {
            const auto &attempt = table->attempt();
            QCOMPARE(attempt.mat.size, attempt.problem.size());
            QSet<int> places;
            for (const auto &run : attempt.mat.runs(attempt.problem)) {
                for (const jigsaw::Slot slot : run) {
                    QVERIFY(!places.contains(slot.piece));
                    places.insert(slot.piece);
                }
            }
            QCOMPARE(places.size(), attempt.problem.size());
        }
        if (page.isSolved() && !page.isAnswerHidden()) {
            static const QRegularExpression number("-?[0-9,]+");
            QCOMPARE(number.match(m_app.answer()).captured().remove(u','), trueAnswer());
        }
    }

private:
    static void closePopups()
    {
        while (QWidget *popup = QApplication::activePopupWidget())
            popup->close();
    }

    template <typename List>
    auto any(const List &list)
    {
        return *(list.begin() + m_random.below(int(list.size())));
    }

    template <typename T>
    T *anyVisible()
    {
        auto widgets = m_app.window().findChildren<T *>();
        widgets.removeIf(
            [](const QWidget *widget) { return !widget->isVisible() || !widget->isEnabled(); });
        return widgets.isEmpty() ? nullptr : any(widgets);
    }

    QString trueAnswer() const
    {
        const Document &page = m_app.document();
        if (const auto *dial = dynamic_cast<const lock::LockDocument *>(&page))
            return QString::number(*lock::fewestTurns(dial->attempt().problem));
        if (const auto *stepper = dynamic_cast<const digits::DigitsDocument *>(&page))
            return QString::number(
                digits::fewestMoves(stepper->attempt().problem, stepper->attempt().rule));
        return toText(
            *jigsaw::countChains(m_app.document<jigsaw::JigsawDocument>().attempt().problem));
    }

    QWindow *handle() const { return m_app.window().windowHandle(); }

    void pressKey()
    {
        using namespace Qt;
        const std::array keys{Key_Space, Key_Right,    Key_Right,    Key_Left,   Key_Up,
                              Key_Down,  Key_PageDown, Key_PageDown, Key_PageUp, Key_Home,
                              Key_End,   Key_Return,   Key_Return,   Key_R,      Key_H,
                              Key_U,     Key_A,        Key_Escape,   Key_Tab,    Key_Backspace,
                              Key_1,     Key_2,        Key_7,        Key_Plus,   Key_Minus,
                              Key_T,     Key_D,        Key_S,        Key_V,      Key_M,
                              Key_N,     Key_P,        Key_X,        Key_G,      Key_E,
                              Key_Q,     Key_W,        Key_L};
        const Qt::Key key = any(keys);
        if (m_random.below(6) == 0)
            QTest::keyClick(
                handle(),
                any(std::array{Key_Z, Key_Z, Key_Y, Key_1, Key_2, Key_3, Key_Plus, Key_0}),
                ControlModifier);
        else
            QTest::keyClick(handle(), key, m_random.below(6) == 0 ? ShiftModifier : NoModifier);
    }

    void useMouse()
    {
        QWidget *widget = m_random.below(2) == 0 ? &m_app.page().mainView() : anyVisible<Picture>();
        if (!widget || !widget->isVisible())
            return;
        const int x = m_random.below(widget->width() + 1);
        const QPoint inside(x, m_random.below(widget->height() + 1));
        const QPoint at = widget->mapTo(&m_app.window(), inside);
        const int roll = m_random.below(10);
        if (!QRect({}, handle()->size()).contains(at))
            return;
        if (roll < 3) {
            QTest::mouseMove(handle(), at);
        } else if (roll < 8) {
            QTest::mouseMove(handle(), at);
            if (std::exchange(m_pressed, !m_pressed))
                QTest::mouseRelease(handle(), Qt::LeftButton, {}, at);
            else
                QTest::mousePress(handle(), Qt::LeftButton,
                                  roll == 7 ? Qt::ShiftModifier : Qt::NoModifier, at);
        } else if (roll < 9) {
            QTest::mouseClick(handle(), Qt::RightButton, {}, at);
        } else {
            QWheelEvent wheel(inside, widget->mapToGlobal(inside), {},
                              {0, any(std::array{120, -120, 17})}, {}, {}, Qt::NoScrollPhase,
                              false);
            QCoreApplication::sendEvent(widget, &wheel);
        }
    }

    void clickButton()
    {
        if (auto *button = anyVisible<QPushButton>(); button && !button->menu())
            button->click();
    }

    void chooseItem()
    {
        if (auto *box = anyVisible<QComboBox>(); box && box->count() > 0) {
            // The last example is the largest problem, which is worth a visit only now and then.
            const int index =
                m_random.below(box->count() - (m_random.below(20) != 0 && box->count() > 4));
            box->setCurrentIndex(index);
            emit box->activated(index);
        }
    }

    void paste()
    {
        QString text = any(QStringList{firstExample,
                                       "[] 0",
                                       "[3,8] 5",
                                       "[] 123",
                                       "[00] 00",
                                       "[] 00 [] 55 [1] 2",
                                       "[00012] 10203",
                                       "0303",
                                       "[]",
                                       "[8888] 0009\nOutput\n9\nExpected\n1",
                                       "1109 9109",
                                       "0 0",
                                       "99 100\n5 7",
                                       "918273645546372819 5",
                                       "1234",
                                       "4524 6134 3872",
                                       "1818 1818",
                                       "1111 2222",
                                       "2\n2528 8874\n1\n1234",
                                       "<b>%1</b>",
                                       program("lock.c", {"way < 2", "way < 1"}),
                                       program("lock.py", {"(1, 9)", "(1, 2)"}),
                                       program("digits.c", {" && !leads", ""}),
                                       program("jigsaw.c", {"turn < 4", "turn < 3"}),
                                       "",
                                       "1234 5678 8765 4321 1357 2468 8642 7531 1122 8877 3344"});
        if (m_random.below(5) == 0)
            text.remove(m_random.below(int(text.size()) + 1), 1);
        QGuiApplication::clipboard()->setText(text);
        QTest::keyClick(handle(), Qt::Key_V, Qt::ControlModifier);
    }

    void runCommand() { any(m_app.window().actions())->trigger(); }

    /// Answers at random, with files only in the test's own folder, and prints nothing.
    void useDialog(QDialog &dialog)
    {
        const auto *box = qobject_cast<QMessageBox *>(&dialog);
        if (box) {
            any(box->buttons())->click();
        } else if (m_random.below(3) == 0 || dialog.inherits("QPrintDialog")) {
            dialog.reject();
        } else if (auto *name = dialog.findChild<QLineEdit *>("fileNameEdit")) {
            const QString path =
                m_app.path(any(QStringList{"a", "a.lockstep", "b 1.2", "a.svg", "no folder/a"}));
            name->setText(path);
            // Qt's own complaint about a missing file would wait for a person.
            const bool opens =
                static_cast<QFileDialog &>(dialog).acceptMode() == QFileDialog::AcceptOpen;
            QTest::keyClick(name, opens && !QFile::exists(path) ? Qt::Key_Escape : Qt::Key_Return);
        } else {
            dialog.accept();
        }
    }

    Random m_random;
    Driver m_app;
    QTimer m_closer;
    bool m_pressed = false;
};

} // namespace

class MonkeyTest : public QObject
{
    Q_OBJECT

private slots:
    /// LOCKSTEP_MONKEY_ACTIONS and LOCKSTEP_MONKEY_SEED give a longer or another run.
    void survivesRandomUse()
    {
        // The one warning allowed is the offscreen platform's about itself.
        QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
        const int actions = qEnvironmentVariable("LOCKSTEP_MONKEY_ACTIONS", "3000").toInt();
        Monkey monkey(quint32(qEnvironmentVariableIntValue("LOCKSTEP_MONKEY_SEED")));
        for (int action = 0; action < actions; ++action) {
            monkey.act();
            monkey.checkInvariants();
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("at action %1").arg(action)));
        }
    }
};

LOCKSTEP_SUITE(MonkeyTest)
#include "monkey.moc"
