#pragma once

#include "ui/document/savedstate.h"
#include "ui/window/exporter.h"
#include "ui/window/lessonfiles.h"
#include "ui/window/preferences.h"
#include "ui/window/workspaceview.h"

#include <QMainWindow>
#include <QUndoGroup>

namespace lockstep {

class LessonPanel;
class Pen;
class StatusStrip;

/// Owns the documents and their views. A change of language builds only the views anew.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// @p stateFolder is where the state is saved.
    MainWindow(const QList<Puzzle> &puzzles, const QString &stateFolder);
    ~MainWindow() override;

    Workspace &workspace() { return m_workspace; }
    WorkspaceView &view() const { return *m_view; }
    Exporter &exporter() { return m_exporter; }
    LessonDocument &lesson() { return m_lesson; }
    LessonFiles &lessonFiles() { return m_lessonFiles; }
    LessonPlayer &player() { return m_player; }
    LessonPanel &lessonPanel() const { return *m_lessonPanel; }
    Pen &pen() const { return *m_pen; }
    SavedState &savedState() { return m_savedState; }
    QUndoGroup &undoGroup() { return m_undo; }

    const Preferences &preferences() const { return m_preferences; }
    void setPreferences(const Preferences &preferences);
    /// A lesson, or a judge's input for the page that is shown.
    void openFile(const QString &path);
    /// Shows the lesson in its editor, or puts it away.
    void setShowsLesson(bool shown);
    /// Shows the lesson to be read, with Next and Back.
    void showLessonToRead();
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
    void buildViews();
    void arrangeLesson(bool shown, bool reading);
    void arrangeChrome();
    void fitText();
    void follow();
    void followLanguage();
    std::function<QJsonObject()> capture() const;

    const QList<Puzzle> m_puzzles;
    SavedState m_savedState;
    Preferences m_preferences;
    QString m_language; ///< The preference that is in effect.
    Workspace m_workspace;
    LessonDocument m_lesson;
    LessonPlayer m_player{m_lesson, m_workspace};
    LessonFiles m_lessonFiles{m_lesson, m_workspace, this};
    Exporter m_exporter{m_puzzles, m_workspace, m_player, this};
    QUndoGroup m_undo;
    Pen *m_pen;
    QWidget *m_blank;
    StatusStrip *m_status;
    QDockWidget *m_dock;
    WorkspaceView *m_view = nullptr;
    LessonPanel *m_lessonPanel = nullptr;
    QByteArray m_windowedGeometry;
    bool m_mayClose = false;
};

} // namespace lockstep
