#include "ui/window/menus.h"

#include "solvers/core/tr.h"
#include "ui/window/dialogs.h"
#include "ui/window/exporter.h"
#include "ui/window/filetype.h"
#include "ui/window/header.h"
#include "ui/window/help.h"
#include "ui/window/lessonpanel.h"
#include "ui/window/mainwindow.h"
#include "ui/window/pen.h"
#include "ui/window/slidelist.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>

namespace lockstep {
namespace {

QList<QKeySequence> standard(QKeySequence::StandardKey key)
{
    return QKeySequence::keyBindings(key);
}

} // namespace

Menus::Menus(MainWindow &window) : m_window(window)
{
    addFileMenu();
    addEditMenu();
    addPuzzleMenu();
    addExamplesMenu();
    addRunMenu();
    addLessonMenu();
    addViewMenu();
    QMenu *help = addMenu(Tr::tr("&Help"));
    add(help, Tr::tr("Rules and keys"), {Qt::Key_F1}, [this] { showHelp(m_window); });
    add(help, Tr::tr("About Lockstep"), {}, [this] {
        ask(&m_window, Tr::tr("About Lockstep"),
            Tr::tr("Lockstep %1 teaches state-space search. It is built with Qt and Qt Charts, "
                   "which puts distributed builds under GPL-3.0.")
                .arg(QCoreApplication::applicationVersion()),
            {{QMessageBox::Ok}});
    });
    connect(&window, &MainWindow::changed, this, &Menus::follow);
}

bool Menus::outranksFields(const QKeyEvent &key, const QList<QAction *> &commands)
{
    for (const auto editing :
         {QKeySequence::Copy, QKeySequence::Paste, QKeySequence::Undo, QKeySequence::Redo}) {
        if (key.matches(editing))
            return false;
    }
    return key.modifiers() & Qt::ControlModifier &&
           std::ranges::any_of(commands, [&](const QAction *command) {
               return command->shortcuts().contains(key.keyCombination());
           });
}

Menus::Command &Menus::add(QMenu *menu, const QString &text, const QList<QKeySequence> &keys,
                           const std::function<void()> &run)
{
    QAction *action = menu->addAction(text);
    action->setShortcuts(keys);
    connect(action, &QAction::triggered, this, run);
    connect(action, &QAction::triggered, this, &Menus::follow);
    m_window.addAction(action);
    return m_commands.emplaceBack(Command{action});
}

Document &Menus::document() const
{
    return m_window.workspace().document();
}

bool Menus::showsRun() const
{
    return document().isWatching() && !m_window.player().showsText();
}

bool Menus::listsSlides() const
{
    const Workspace &workspace = m_window.workspace();
    return m_window.player().isActive() && (workspace.isPresenting() || workspace.isReading());
}

void Menus::addFileMenu()
{
    QMenu *menu = addMenu(Tr::tr("&File"));
    add(menu, Tr::tr("Open…"), standard(QKeySequence::Open), [this] {
        askWhatToOpen(&m_window, Tr::tr("Open a judge's input or a lesson"),
                      std::bind_front(&MainWindow::openFile, &m_window));
    });
    QMenu *recent = menu->addMenu(Tr::tr("Recent lessons"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString &path : m_window.lesson().recentFiles())
            recent->addAction(QString(path).replace(u'&', QStringLiteral("&&")), this,
                              [this, path] { m_window.openFile(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    const auto hasLesson = [this] {
        return !m_window.lesson().slides().isEmpty() || m_window.lesson().isModified();
    };
    add(menu, Tr::tr("Save lesson"), standard(QKeySequence::Save), [this] {
        m_window.lessonFiles().save();
    }).enabled = hasLesson;
    add(menu, Tr::tr("Save lesson as…"), standard(QKeySequence::SaveAs), [this] {
        m_window.lessonFiles().saveAs();
    }).enabled = hasLesson;
    menu->addSeparator();
    Exporter *exporter = &m_window.exporter();
    const auto hasSlides = [this] { return !m_window.lesson().slides().isEmpty(); };
    add(menu, Tr::tr("Export the lesson as a web page…"), {}, [exporter] {
        exporter->askForLesson(false);
    }).enabled = hasSlides;
    add(menu, Tr::tr("Export the lesson as a handout…"), {}, [exporter] {
        exporter->askForLesson(true);
    }).enabled = hasSlides;
    menu->addSeparator();
    add(menu, Tr::tr("Export picture…"), {Qt::CTRL | Qt::Key_E},
        [exporter] { exporter->askForPicture(false); });
    add(menu, Tr::tr("Export the run as a GIF…"), {}, [exporter] {
        exporter->askForPicture(true);
    }).enabled = [this] { return showsRun(); };
    add(menu, Tr::tr("Copy picture"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
        [exporter] { exporter->copyPicture(); });
    add(menu, Tr::tr("Export worksheet…"), {}, [exporter] { exporter->askForWorksheet(false); });
    add(menu, Tr::tr("Print worksheet…"), standard(QKeySequence::Print),
        [exporter] { exporter->askForWorksheet(true); });
    menu->addSeparator();
#ifdef Q_OS_WIN
    QAction *registered = add(menu, Tr::tr("Open lessons with a double click"), {}, [this] {
                              if (const Status status = setOpensLessons(!opensLessons()); !status)
                                  showFailure(&m_window, status.error().message);
                          }).action;
    registered->setCheckable(true);
    connect(menu, &QMenu::aboutToShow, this, [=] { registered->setChecked(opensLessons()); });
#endif
    add(menu, Tr::tr("Quit"), {Qt::CTRL | Qt::Key_Q}, [this] { m_window.close(); });
}

void Menus::addEditMenu()
{
    QMenu *menu = addMenu(Tr::tr("&Edit"));
    QUndoGroup *undo = &m_window.undoGroup();
    add(menu, Tr::tr("Undo"), standard(QKeySequence::Undo), [this, undo] {
        emit document().interrupted();
        undo->undo();
    }).enabled = [undo] { return undo->canUndo(); };
    add(menu, Tr::tr("Redo"), standard(QKeySequence::Redo), [this, undo] {
        emit document().interrupted();
        undo->redo();
    }).enabled = [undo] { return undo->canRedo(); };
    connect(undo, &QUndoGroup::canUndoChanged, this, &Menus::follow);
    connect(undo, &QUndoGroup::canRedoChanged, this, &Menus::follow);
    menu->addSeparator();
    add(menu, Tr::tr("Copy the problem"), standard(QKeySequence::Copy),
        [this] { QGuiApplication::clipboard()->setText(document().problemText()); });
    add(menu, Tr::tr("Paste a problem"), standard(QKeySequence::Paste),
        [this] { m_window.workspace().openText(QGuiApplication::clipboard()->text()); });
    menu->addSeparator();
    add(menu, Tr::tr("Leave the drag, field or presentation"), {Qt::Key_Escape},
        [this] { m_window.escape(); });
}

void Menus::addPuzzleMenu()
{
    QMenu *menu = addMenu(Tr::tr("&Puzzle"));
    const QList<Document *> &puzzles = m_window.workspace().documents();
    for (int index = 0; index < puzzles.size(); ++index) {
        add(menu, puzzles[index]->outline().title, {Qt::CTRL | Qt::Key(Qt::Key_1 + index)},
            [this, index] { m_window.workspace().showPuzzle(index); })
            .checked = [this, index] { return m_window.workspace().current() == index; };
    }
    menu->addSeparator();
    for (const Mode mode : allModes) {
        Command &command = add(menu, titleOf(mode), {Qt::ALT | Qt::Key(Qt::Key_1 + int(mode))},
                               [this, mode] { document().setMode(mode); });
        command.enabled = [this, mode] { return document().outline().modes.contains(mode); };
        command.checked = [this, mode] { return document().mode() == mode; };
    }
    menu->addSeparator();
    QMenu *fresh = menu->addMenu(Tr::tr("New puzzle"));
    for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard})
        add(fresh, titleOf(difficulty), {},
            [this, difficulty] { m_window.workspace().openNewPuzzle(difficulty); });
    const auto playing = [this] { return document().mode() == Mode::Play; };
    add(menu, Tr::tr("Hint"), {Qt::Key_H}, [this] { document().hint(); }).enabled = playing;
    add(menu, Tr::tr("Restart"), {Qt::CTRL | Qt::Key_R}, [this] { document().restart(); }).enabled =
        playing;
    add(menu, Tr::tr("Hide the answer"), {Qt::Key_A}, [this] {
        document().setHidesAnswer(!document().hidesAnswer());
    }).checked = [this] { return document().hidesAnswer(); };

    menu->addSeparator();
    connect(&m_window, &MainWindow::changed, menu,
            [this, menu, shown = QList<QAction *>()]() mutable {
                if (shown == m_window.view().page().actions())
                    return;
                for (QAction *action : std::exchange(shown, m_window.view().page().actions()))
                    menu->removeAction(action);
                menu->addActions(shown);
            });
}

void Menus::addExamplesMenu()
{
    QMenu *menu = addMenu(Tr::tr("E&xamples"));
    menu->setToolTipsVisible(true);
    const auto fill = [this, menu] {
        menu->clear();
        const QList<Example> &examples = document().outline().examples;
        for (int index = 0; index < examples.size(); ++index) {
            QAction *action = menu->addAction(examples[index].title, this, [this, index] {
                m_window.workspace().openExample(index);
            });
            action->setToolTip(examples[index].watchFor);
            action->setStatusTip(examples[index].watchFor);
        }
    };
    fill(); // macOS hides a menu that is empty.
    connect(menu, &QMenu::aboutToShow, this, fill);
}

void Menus::addRunMenu()
{
    QMenu *menu = addMenu(Tr::tr("&Run"));
    const auto drive = [&](const QString &text, const QList<QKeySequence> &keys,
                           void (*act)(Timeline &)) {
        add(menu, text, keys, [this, act] { act(document().timeline()); }).enabled = [this] {
            return showsRun();
        };
    };
    drive(Tr::tr("Play or pause"), {Qt::Key_Space},
          [](Timeline &run) { run.setPlaying(!run.isPlaying()); });
    drive(Tr::tr("Step forward"), {Qt::Key_Right}, [](Timeline &run) { run.stepBy(1); });
    drive(Tr::tr("Step back"), {Qt::Key_Left}, [](Timeline &run) { run.stepBy(-1); });
    add(menu, Tr::tr("Next stage or slide"), {Qt::Key_PageDown},
        [this] { m_window.player().press(1); });
    add(menu, Tr::tr("Previous stage or slide"), {Qt::Key_PageUp},
        [this] { m_window.player().press(-1); });
    drive(Tr::tr("First step"), {Qt::Key_Home}, [](Timeline &run) { run.seek(0); });
    drive(Tr::tr("Last step"), {Qt::Key_End}, [](Timeline &run) { run.seek(run.track().last); });
    menu->addSeparator();
    drive(Tr::tr("Faster"), {Qt::Key_Plus, Qt::Key_Equal},
          [](Timeline &run) { run.setSpeedIndex(run.speedIndex() + 1); });
    drive(Tr::tr("Slower"), {Qt::Key_Minus},
          [](Timeline &run) { run.setSpeedIndex(run.speedIndex() - 1); });
    drive(Tr::tr("Next step unit"), {Qt::Key_U},
          [](Timeline &run) { run.setUnit((run.unit() + 1) % int(run.track().units.size())); });
    menu->addSeparator();
    add(menu, Tr::tr("Ask about this step"), {Qt::Key_Q}, [this] {
        document().askAboutStep();
    }).enabled = [this] {
        const Aside &aside = document().aside();
        return showsRun() && (aside.returns() || !aside.quiz().isOpen());
    };
}

void Menus::addLessonMenu()
{
    QMenu *menu = addMenu(Tr::tr("&Lesson"));
    for (const Document *puzzle : m_window.workspace().documents()) {
        add(menu, Tr::tr("Built-in lesson: %1").arg(puzzle->outline().title), {},
            [this, puzzle] { m_window.openFile(builtInLessonPath(puzzle->id())); });
    }
    menu->addSeparator();
    add(menu, Tr::tr("New lesson"), standard(QKeySequence::New), [this] {
        m_window.lessonFiles().drop([&window = m_window] {
            window.lesson().reset({}, {});
            window.setShowsLesson(true);
        });
    });
    add(menu, Tr::tr("Add this moment"), {Qt::CTRL | Qt::Key_M}, [this] {
        m_window.setShowsLesson(true);
        m_window.lessonPanel().addMoment();
    });
    add(menu, Tr::tr("Add a slide of text"), {}, [this] {
        m_window.setShowsLesson(true);
        m_window.lessonPanel().addText();
    });
    Command &read = add(menu, Tr::tr("Read the lesson"), {}, [this] {
        m_window.workspace().isReading() ? m_window.setShowsLesson(true)
                                         : m_window.showLessonToRead();
    });
    read.enabled = [this] { return !m_window.lesson().slides().isEmpty(); };
    read.checked = [this] { return m_window.workspace().isReading(); };
    add(menu, Tr::tr("Show the lesson"), {Qt::CTRL | Qt::Key_L}, [this] {
        m_window.setShowsLesson(!m_window.player().isOn());
    }).checked = [this] { return m_window.player().isOn(); };
    menu->addSeparator();
    addPresenting(menu);
}

void Menus::addPresenting(QMenu *menu)
{
    Workspace *workspace = &m_window.workspace();
    Pen *pen = &m_window.pen();
    const auto presenting = [workspace] { return workspace->isPresenting(); };
    // A clicker's start button sends F5 and Shift+F5 by turns with Escape.
    add(menu, Tr::tr("Present"), {Qt::Key_F5, Qt::SHIFT | Qt::Key_F5},
        [this] { m_window.setPresenting(true); });
    add(menu, Tr::tr("Blank the screen"), {Qt::Key_B, Qt::Key_Period}, [this] {
        m_window.toggleBlank();
    }).enabled = presenting;
    add(menu, Tr::tr("Go to a slide…"), {Qt::Key_G}, [this] {
        askWhichSlide(&m_window, m_window.player());
    }).enabled = [this] { return listsSlides(); };
    Command &write =
        add(menu, Tr::tr("Write with the pen"), {Qt::Key_W}, [pen] { pen->setOn(!pen->isOn()); });
    write.enabled = presenting;
    write.checked = [pen] { return pen->isOn(); };
    add(menu, Tr::tr("Erase the pen's marks"), {Qt::SHIFT | Qt::Key_W}, [pen] {
        pen->clear();
    }).enabled = [pen] { return pen->hasMarks(); };
    Command &unlock = add(menu, Tr::tr("Let clicks edit while presenting"), {Qt::Key_L},
                          [workspace] { workspace->setUnlocked(!workspace->isUnlocked()); });
    unlock.enabled = presenting;
    unlock.checked = [workspace] { return workspace->isUnlocked(); };
}

void Menus::addViewMenu()
{
    QMenu *menu = addMenu(Tr::tr("&View"));
    add(menu, Tr::tr("Zoom in"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
        [this] { m_window.view().page().zoom(1); });
    add(menu, Tr::tr("Zoom out"), {Qt::CTRL | Qt::Key_Minus},
        [this] { m_window.view().page().zoom(-1); });
    add(menu, Tr::tr("Zoom to fit"), {Qt::CTRL | Qt::Key_0},
        [this] { m_window.view().page().zoom(0); });
    menu->addSeparator();
    addSettings(menu);
}

void Menus::addSettings(QMenu *menu)
{
    const auto setting = [this](QMenu *into, const QString &text, const QList<QKeySequence> &keys,
                                auto alter) -> Command & {
        return add(into, text, keys, [this, alter] {
            Preferences preferences = m_window.preferences();
            alter(preferences);
            m_window.setPreferences(preferences);
        });
    };
    setting(menu, Tr::tr("Larger text"), {Qt::CTRL | Qt::Key_BracketRight},
            [](Preferences &wanted) { wanted.textPercent += 10; })
        .enabled = [this] { return m_window.preferences().textPercent < Preferences::largestText; };
    setting(menu, Tr::tr("Smaller text"), {Qt::CTRL | Qt::Key_BracketLeft},
            [](Preferences &wanted) { wanted.textPercent -= 10; })
        .enabled = [this] {
        return m_window.preferences().textPercent > Preferences::smallestText;
    };
    setting(menu, Tr::tr("Dark theme"), {Qt::CTRL | Qt::Key_D}, [](Preferences &wanted) {
        wanted.dark = !wanted.dark;
    }).checked = [this] { return m_window.preferences().dark; };
    setting(menu, Tr::tr("Motion"), {}, [](Preferences &wanted) {
        wanted.motion = !wanted.motion;
    }).checked = [this] { return m_window.preferences().motion; };

    // Each language is named in itself, so that it can be found from the other.
    QMenu *languages = menu->addMenu(Tr::tr("Language / 语言"));
    for (const auto &[name, code] : {std::pair<QString, QString>(Tr::tr("Follow the system"), {}),
                                     {"English", "en"},
                                     {"简体中文", "zh_CN"}}) {
        setting(languages, name, {}, [code = code](Preferences &wanted) {
            wanted.language = code;
        }).checked = [this, code = code] { return m_window.preferences().language == code; };
    }
}

void Menus::follow()
{
    m_window.view().page().lendKey(Qt::Key_G, listsSlides());
    for (const Command &command : std::as_const(m_commands)) {
        if (command.enabled)
            command.action->setEnabled(command.enabled());
        if (command.checked) {
            command.action->setCheckable(true);
            command.action->setChecked(command.checked());
        }
    }
}

} // namespace lockstep
