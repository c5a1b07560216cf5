#pragma once

#include "ui/document/lessondocument.h"
#include "ui/document/workspace.h"

namespace lockstep {

/// Where a press of Page Down, or of Page Up for a negative @p direction, leads from @p from on
/// @p slide, which @p document shows. Nothing if it leaves the slide.
std::optional<Step> stopOnSlide(const Slide &slide, const Document &document, Step from,
                                int direction);

/// What a clicker's two keys do: through a slide's steps, from a question to its reveal, and on
/// to the next slide. With no lesson they step the document.
class LessonPlayer : public QObject
{
    Q_OBJECT

public:
    LessonPlayer(LessonDocument &lesson, Workspace &workspace);

    const LessonDocument &lesson() const { return m_lesson; }
    /// Whether the lesson is on show, and the keys follow it.
    bool isOn() const { return m_on; }
    void setOn(bool on);
    bool isActive() const { return m_on && m_lesson.current() >= 0; }
    /// The current slide's words; empty unless the lesson is on.
    QString title() const;
    QString note() const;
    /// Whether a slide of text takes the place of the page. It does until a page is asked for.
    bool showsText() const { return isActive() && slide().isText() && !m_pageWanted; }
    /// Asks the question of a slide of text.
    Quiz &textQuiz() { return m_textQuiz; }

    void showSlide(int index, bool atItsEnd = false);
    /// Puts the slide's question again if its problem is on show, as after a restart.
    void askAgain();
    /// Presses that come while the document is solving wait their turn.
    void press(int direction);
    /// False only at the two ends of the lesson.
    bool canPress(int direction);

signals:
    void changed();
    void slideShown();

private:
    using Move = std::function<void()>;

    const Slide &slide() const { return m_lesson.slides()[m_lesson.current()]; }
    void followLesson();
    void putQuestion();
    void returnTo(const QJsonObject &moment);
    void drain();
    void step(int direction);
    /// Empty if the press leaves the slide.
    Move moveWithinSlide(int direction);

    LessonDocument &m_lesson;
    Workspace &m_workspace;
    bool m_on = false;
    bool m_pageWanted = false;
    /// The slide's question waits for its run: to be revealed at once if true.
    std::optional<bool> m_pending;
    Timeline m_noRun;
    Quiz m_textQuiz;
    /// The current slide and its question, when last looked at.
    std::optional<std::pair<int, QJsonObject>> m_asked;
    QList<int> m_presses;
};

} // namespace lockstep
