#pragma once

#include <QMenuBar>

#include <functional>

namespace lockstep {

class MainWindow;
class Document;

/// Every command, with its key. The keys work while the bar is hidden too.
class Menus : public QMenuBar
{
    Q_OBJECT

public:
    explicit Menus(MainWindow &window);

    /// Whether @p key is a Ctrl key of one of @p commands, other than those that edit text
    /// everywhere.
    static bool outranksFields(const QKeyEvent &key, const QList<QAction *> &commands);

private:
    /// A command, and how its state follows from the window's.
    struct Command {
        QAction *action;
        std::function<bool()> enabled = {};
        std::function<bool()> checked = {};
    };

    Command &add(QMenu *menu, const QString &text, const QList<QKeySequence> &keys,
                 const std::function<void()> &run);
    Document &document() const;
    /// Whether a run is on show, for the keys to step.
    bool showsRun() const;
    bool listsSlides() const;
    void addFileMenu();
    void addEditMenu();
    void addPuzzleMenu();
    void addExamplesMenu();
    void addRunMenu();
    void addLessonMenu();
    void addPresenting(QMenu *menu);
    void addViewMenu();
    void addSettings(QMenu *menu);
    void follow();

    MainWindow &m_window;
    QList<Command> m_commands;
};

} // namespace lockstep
