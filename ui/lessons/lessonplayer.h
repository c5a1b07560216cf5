#pragma once

#include "ui/lessons/lessondocument.h"
#include "ui/shell/workspace.h"

namespace lockstep {

/// What a clicker's two keys do: through a slide's steps, from a question to its reveal, and on
/// to the next slide. With no lesson they step the page.
class LessonPlayer : public QObject
{
    Q_OBJECT

public:
    LessonPlayer(LessonDocument &document, Workspace &workspace, QObject *parent = nullptr);

    /// Whether the keys follow the lesson.
    void setActive(bool active);
    bool isActive() const { return m_active && m_document.current() >= 0; }
    void showSlide(int index, bool atItsEnd = false);
    /// Presses that come while the page is solving wait their turn.
    void press(int direction);

private:
    void drain();
    void step(int direction);
    bool stepWithinSlide(int direction);
    void showBanner();

    LessonDocument &m_document;
    Workspace &m_workspace;
    bool m_active = false;
    QList<int> m_presses;
};

} // namespace lockstep
