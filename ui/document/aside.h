#pragma once

#include "ui/document/quiz.h"

namespace lockstep {

/// One question put in the middle of a run, which leaves the mode alone and scores nothing. It is
/// dropped when anyone else moves the timeline.
class Aside : public QObject
{
    Q_OBJECT

public:
    explicit Aside(Timeline &timeline);

    bool isOn() const { return m_isOn; }
    /// Whether it ends where it was asked, and not where its answer shows.
    bool returns() const { return m_isOn && m_returns; }
    Quiz &quiz() { return m_quiz; }
    const Quiz &quiz() const { return m_quiz; }

    void put(const Question &question, bool returns);
    /// From the question to its reveal, and from there to its end.
    void advance();
    /// Returns whether there was a question.
    bool end();
    /// Ends it and moves nothing.
    void drop();

signals:
    void changed();

private:
    Timeline &m_timeline;
    Question m_question;
    Quiz m_quiz{m_timeline, [this](int) { return m_question; }};
    bool m_isOn = false;
    bool m_returns = false;
};

} // namespace lockstep
