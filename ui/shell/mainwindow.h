#pragma once

#include "ui/lessons/lessonfiles.h"
#include "ui/shell/preferences.h"
#include "ui/shell/savedstate.h"

#include <QMainWindow>
#include <QUndoGroup>

namespace lockstep {

class Exporter;
class LessonPanel;
class LessonPlayer;
class StatusStrip;
class Workspace;

/// Holds the parts of the window together, and keeps them across a change of language or a restart.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    using PuzzleList = QList<Puzzle> (*)();

    /// @p stateFolder is where the state is saved.
    MainWindow(PuzzleList listPuzzles, const QString &stateFolder);
    ~MainWindow() override;

    Workspace &workspace() const { return *m_workspace; }
    Exporter &exporter() const { return *m_exporter; }
    LessonDocument &lesson() { return m_lesson; }
    LessonFiles &lessonFiles() { return m_lessonFiles; }
    LessonPlayer &player() const { return *m_player; }
    LessonPanel &lessonPanel() const { return *m_lessonPanel; }
    SavedState &savedState() { return m_savedState; }
    QUndoGroup &undoGroup() { return m_undo; }

    const Preferences &preferences() const { return m_preferences; }
    void setPreferences(const Preferences &preferences);
    /// A lesson, or a judge's input for the page that is shown.
    void openFile(const QString &path);
    bool showsLesson() const { return m_showsLesson; }
    void setShowsLesson(bool shown);
    bool isPresenting() const { return m_presenting; }
    void setPresenting(bool presenting);
    void toggleBlank();
    void escape();

signals:
    /// Something that the menus show may have changed.
    void changed();

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void build(const QJsonObject &pages);
    void tearDown();
    void arrangeChrome();
    void fitText();
    void follow();
    void changeLanguage();
    std::function<QJsonObject()> capture() const;

    PuzzleList m_listPuzzles;
    SavedState m_savedState;
    Preferences m_preferences;
    LessonDocument m_lesson;
    LessonFiles m_lessonFiles{m_lesson, this};
    QUndoGroup m_undo;
    Exporter *m_exporter;
    QWidget *m_blank;
    // These are built anew when the language changes.
    Workspace *m_workspace = nullptr;
    StatusStrip *m_status = nullptr;
    LessonPlayer *m_player = nullptr;
    LessonPanel *m_lessonPanel = nullptr;
    QDockWidget *m_dock = nullptr;
    bool m_showsLesson = false;
    bool m_presenting = false;
    QByteArray m_windowedGeometry;
};

} // namespace lockstep
