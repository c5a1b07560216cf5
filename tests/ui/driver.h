#pragma once

#include "tests/suite.h"
#include "ui/document/language.h"
#include "ui/window/mainwindow.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QMessageBox>
#include <QTemporaryDir>

namespace lockstep::test {

inline constexpr auto firstExample =
    R"(deadends = ["0201","0101","0102","1212","2002"], target = "0202")";

/// A real window with a folder of its own for its state, worked by clicks and keys. Every action
/// returns once the page has nothing left to solve.
class Driver
{
public:
    explicit Driver(const QString &puzzleId = {}, const QString &problem = {});
    ~Driver();
    Q_DISABLE_COPY_MOVE(Driver)

    MainWindow &window() const { return *m_window; }
    QString path(const QString &name) const { return m_folder.filePath(name); }
    /// Drops the window without closing it, as a kill would, and starts another.
    void restart();

    Page &page() const { return m_window->view().page(); }

    template <typename T = Document>
    T &document() const
    {
        return dynamic_cast<T &>(m_window->workspace().document());
    }

    /// The named widget of the present page, or else of the window.
    template <typename T = QWidget>
    T &find(const QString &name) const
    {
        for (QWidget *widget :
             page().findChildren<QWidget *>(name) + m_window->findChildren<QWidget *>(name)) {
            if (T *found = dynamic_cast<T *>(widget))
                return *found;
        }
        qFatal("No widget is named %s", qPrintable(name));
    }

    void settle() const;
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}, int times = 1) const;
    void click(const QString &name) const;
    void click(QWidget &widget, QPointF at, Qt::KeyboardModifiers modifiers = {},
               Qt::MouseButton button = Qt::LeftButton) const;
    /// Presses at @p from and moves to @p to, without letting go.
    static void hold(QWidget &widget, QPointF from, QPointF to);
    void release(QWidget &widget, QPointF at) const;
    void scroll(QWidget &widget, QPointF at, int delta,
                Qt::ScrollPhase phase = Qt::NoScrollPhase) const;
    /// Replaces a field's text, a key at a time.
    void type(const QString &name, const QString &text) const;
    /// Opens a combo box and picks an item with the keys.
    void choose(const QString &name, int index) const;
    void paste(const QString &text) const;
    void command(const QString &text) const;
    void open(const QString &path) const;
    /// The text of the open message box, if there is one.
    QString question() const;
    /// Clicks a button of the open message box.
    void answer(QMessageBox::StandardButton choice) const;
    /// Types @p path into the open file dialog, and presses Enter.
    void nameFile(const QString &path) const;
    void returnFromDialog() const;

    /// A label's text if it can be seen, or else nothing.
    QString text(const QString &name) const;
    QString narration() const { return text("narration"); }
    QString answer() const;
    Step position() const { return document().timeline().position(); }
    QImage picture() const;

private:
    void start();

    QTemporaryDir m_folder;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace lockstep::test
