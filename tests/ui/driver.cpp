#include "tests/ui/driver.h"

#include "app/puzzles.h"

#include <QAbstractItemView>
#include <QAction>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QWheelEvent>

namespace lockstep::test {

Driver::Driver(const QString &puzzleId, const QString &problem)
{
    start();
    Preferences still;
    still.language = "en";
    still.motion = false;
    m_window->setPreferences(still);
    settle();
    m_window->resize(1280, 760);
    settle();
    if (!puzzleId.isEmpty())
        click("page-" + puzzleId);
    if (!problem.isEmpty())
        paste(problem);
}

Driver::~Driver() = default;

void Driver::restart()
{
    m_window.reset();
    start();
}

void Driver::settle() const
{
    QTimer deadline;
    deadline.setSingleShot(true);
    deadline.start(120'000);
    // The second round runs what was queued behind a result, such as a clicker's presses.
    for (int round = 0; round < 2; ++round) {
        QCoreApplication::processEvents();
        while (m_window->workspace().isBusy()) {
            if (!deadline.isActive())
                qFatal("The window is still solving after two minutes.");
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void Driver::key(Qt::Key key, Qt::KeyboardModifiers modifiers, int times) const
{
    for (int press = 0; press < times; ++press) {
        QTest::keyClick(m_window->windowHandle(), key, modifiers);
        settle();
    }
}

void Driver::click(const QString &name) const
{
    QWidget &widget = find(name);
    QVERIFY2(widget.isVisible() && widget.isEnabled(), qPrintable(name));
    click(widget, widget.rect().center());
}

void Driver::click(QWidget &widget, QPointF at, Qt::KeyboardModifiers modifiers,
                   Qt::MouseButton button) const
{
    QTest::mouseClick(&widget, button, modifiers, at.toPoint());
    settle();
}

void Driver::hold(QWidget &widget, QPointF from, QPointF to)
{
    QWidget *window = widget.window();
    QTest::mousePress(window->windowHandle(), Qt::LeftButton, {},
                      widget.mapTo(window, from).toPoint());
    for (const qreal part : {0.3, 0.7, 1.0})
        QTest::mouseMove(window->windowHandle(),
                         widget.mapTo(window, from + (to - from) * part).toPoint());
}

void Driver::release(QWidget &widget, QPointF at) const
{
    QTest::mouseRelease(m_window->windowHandle(), Qt::LeftButton, {},
                        widget.mapTo(m_window.get(), at).toPoint());
    settle();
}

void Driver::scroll(QWidget &widget, QPointF at, int delta, Qt::ScrollPhase phase) const
{
    QWheelEvent event(at, widget.mapToGlobal(at), {}, {0, delta}, QGuiApplication::mouseButtons(),
                      {}, phase, false);
    QCoreApplication::sendEvent(&widget, &event);
    settle();
}

void Driver::type(const QString &name, const QString &text) const
{
    QWidget &field = find(name);
    field.setFocus();
    key(Qt::Key_A, Qt::ControlModifier);
    for (const QChar c : text)
        QTest::keyClick(m_window->windowHandle(), c.toLatin1());
    settle();
}

void Driver::choose(const QString &name, int index) const
{
    auto &box = find<QComboBox>(name);
    click(name);
    QTest::keyClick(box.view(), Qt::Key_Home);
    for (int row = 0; row < index; ++row)
        QTest::keyClick(box.view(), Qt::Key_Down);
    QTest::keyClick(box.view(), Qt::Key_Return);
    m_window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    settle();
}

void Driver::paste(const QString &text) const
{
    QGuiApplication::clipboard()->setText(text);
    key(Qt::Key_V, Qt::ControlModifier);
}

void Driver::command(const QString &text) const
{
    const auto actions = m_window->actions();
    const auto action = std::ranges::find(actions, text, &QAction::text);
    QVERIFY2(action != actions.end() && (*action)->isEnabled(), qPrintable(text));
    (*action)->trigger();
    settle();
}

void Driver::open(const QString &path) const
{
    m_window->openFile(path);
    settle();
}

QString Driver::question() const
{
    settle();
    const auto *box = qobject_cast<QMessageBox *>(QApplication::activeModalWidget());
    return box ? box->text() : QString();
}

void Driver::answer(QMessageBox::StandardButton choice) const
{
    auto *box = qobject_cast<QMessageBox *>(QApplication::activeModalWidget());
    QVERIFY(box && box->button(choice));
    QTest::mouseClick(box->button(choice), Qt::LeftButton);
    returnFromDialog();
}

void Driver::nameFile(const QString &path) const
{
    auto *dialog = qobject_cast<QFileDialog *>(QApplication::activeModalWidget());
    QVERIFY(dialog);
    auto *name = dialog->findChild<QLineEdit *>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    returnFromDialog();
}

void Driver::returnFromDialog() const
{
    settle();
    if (QApplication::activeModalWidget() || !m_window->isVisible())
        return;
    m_window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
}

QString Driver::text(const QString &name) const
{
    // A panel may have the name of the label in it.
    const QWidget *label = &find(name);
    if (!label->property("text").isValid())
        label = &find<QLabel>(name);
    return label->isVisible() ? label->property("text").toString() : QString();
}

QString Driver::answer() const
{
    return find<QAbstractButton>("answer").text();
}

QImage Driver::picture() const
{
    return page().grab().toImage();
}

void Driver::start()
{
    m_window = std::make_unique<MainWindow>(puzzles(), path("state"));
    m_window->show();
    m_window->activateWindow();
    QVERIFY(QTest::qWaitFor(
        [this] { return QApplication::activeModalWidget() || m_window->isActiveWindow(); }));
    settle();
}

} // namespace lockstep::test
