#include "ui/document/aside.h"

namespace lockstep {

Aside::Aside(Timeline &timeline) : m_timeline(timeline)
{
    connect(&m_quiz, &Quiz::changed, this, &Aside::changed);
    connect(&timeline, &Timeline::moved, this, [this] {
        const Step ours = m_quiz.isOpen() ? m_question.askedAt : m_question.revealedAt;
        if (m_isOn && m_timeline.position() != m_timeline.track().snap(ours))
            drop();
    });
}

void Aside::put(const Question &question, bool returns)
{
    m_question = question;
    m_returns = returns;
    m_isOn = true;
    // The number decides the order of the options.
    m_quiz.setNumber(int((question.askedAt + question.prompt.size()) % 1000));
    m_quiz.start(0);
}

void Aside::advance()
{
    if (m_quiz.isOpen())
        m_quiz.advance();
    else
        end();
}

bool Aside::end()
{
    const bool wasOn = m_isOn;
    drop();
    if (wasOn && m_returns)
        m_timeline.seek(m_question.askedAt);
    return wasOn;
}

void Aside::drop()
{
    if (std::exchange(m_isOn, false))
        m_quiz.start({});
}

} // namespace lockstep
