#pragma once

#include "ui/document/lessonplayer.h"

#include <QWidget>

class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace lockstep {

class OrderedList;

/// The list of slides, and the tools that edit it.
class LessonPanel : public QWidget
{
    Q_OBJECT

public:
    LessonPanel(LessonDocument &document, LessonPlayer &player, Workspace &workspace);

    /// Adds what the window shows as a slide after the current one.
    void addMoment();
    void addText();

private:
    void addButtons();
    void addSlide(const Slide &slide);
    void editQuestion();
    void editSlide(const std::function<void(Slide &)> &alter, int series = -1);
    /// For a change that brings a problem, which may be large, into the lesson.
    bool commit(const Slides &slides, int current);
    void restartSlide();
    void moveSlide(int row);
    void deleteSlide();
    void toggleEnd();
    void showLesson();

    LessonDocument &m_document;
    LessonPlayer &m_player;
    Workspace &m_workspace;
    OrderedList *m_list;
    QLineEdit *m_title;
    QPlainTextEdit *m_note;
    QPushButton *m_end = nullptr;
    QList<QWidget *> m_needSlide;
    bool m_pressVisited = false;
};

} // namespace lockstep
