#pragma once

#include "ui/document/timeline.h"

namespace lockstep {

/// It is answered when every right option has been picked, in any order.
struct Question {
    struct Option {
        QString text;
        bool right = false;
        QString whyNot = {}; ///< The mistake that leads to this wrong option.
    };

    QString prompt;
    QList<Option> options;
    QString explanation;
    bool onPicture = false;  ///< The page reports picks; there are no buttons.
    bool keepsOrder = false; ///< Otherwise the options are shuffled.
    Step askedAt = 0;        ///< The moment that is asked about.
    Step revealedAt = 0;     ///< Where the run goes to show the answer.

    static Question yesOrNo(const QString &prompt, bool yes, const QString &explanation);
    /// Adds a wrong option, unless it is there already or there are four.
    void offer(const QString &text, const QString &whyNot);
    /// What is said when @p option is picked and the question stays open.
    QString replyTo(int option) const;
    /// What is said when the last right option is picked.
    QString praise() const;
    /// The right options, as a list in words.
    QString key() const;
};

/// Asks one question at a time and keeps the score. Only first attempts count.
class Quiz : public QObject
{
    Q_OBJECT

public:
    /// @p source gives the same question for the same number.
    Quiz(Timeline &timeline, std::function<Question(int)> source)
        : m_timeline(timeline), m_source(std::move(source))
    {}

    /// Asks question number(). @p subject tells one problem from another, so that coming back to
    /// a question gives no second first attempt. With no subject it asks nothing.
    void start(std::optional<size_t> subject);
    /// Takes the same question's words again, after a change of language.
    void reword();
    int number() const { return m_number; }
    void setNumber(int number) { m_number = std::clamp(number, 0, 1'000'000); }
    /// From a question to its reveal, which scores nothing, and from there to the next question.
    void advance();
    void pick(int option);

    const Question &question() const { return m_question; }
    const QList<int> &picked() const { return m_picked; }
    /// Whether a question waits for its answer.
    bool isOpen() const { return m_open; }
    /// The prompt, the verdict on the last pick, or the explanation.
    QString sentence() const;
    QString score() const;

signals:
    void changed();

private:
    bool hasAllRight() const;
    /// Keeps the first outcome of each question. One that is revealed untried has none.
    void mark(std::optional<bool> right);
    void close();

    Timeline &m_timeline;
    std::function<Question(int)> m_source;
    std::optional<size_t> m_subject;
    int m_number = 0;
    Question m_question;
    QList<int> m_picked;
    bool m_open = false;
    std::map<size_t, std::optional<bool>> m_marks;
};

} // namespace lockstep
