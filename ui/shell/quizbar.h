#pragma once

#include "ui/playback/timeline.h"

#include <QSet>
#include <QWidget>

class QHBoxLayout;
class QPushButton;

namespace lockstep {

class Label;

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
};

/// Asks one question at a time and keeps the score. Only first attempts count.
class QuizBar : public QWidget
{
    Q_OBJECT

public:
    explicit QuizBar(Timeline &timeline, QWidget *parent = nullptr);

    /// Asks question number() of @p source. @p subject tells one problem from another, so that
    /// coming back to a question gives no second first attempt.
    void start(const std::function<Question(int)> &source, size_t subject);
    void stop();
    int number() const { return m_number; }
    void setNumber(int number) { m_number = std::clamp(number, 0, 1'000'000); }
    /// From a question to its reveal, which scores nothing, and from there to the next question.
    void advance();
    void pick(int option);

    const Question &question() const { return m_question; }
    const QSet<int> &picked() const { return m_picked; }
    /// Whether a question waits for its answer.
    bool isOpen() const { return m_open; }
    /// The prompt, the verdict on the last pick, or the explanation.
    QString sentence() const { return m_sentence; }

signals:
    void changed();

private:
    void ask(const Question &question);
    /// Returns whether this is the first time that the question is tried or revealed.
    bool spend();
    void countAttempt(bool right);
    void close(const QString &sentence);
    void showState();

    Timeline &m_timeline;
    Question m_question;
    QSet<int> m_picked;
    QString m_sentence;
    bool m_open = false;

    std::function<Question(int)> m_source;
    size_t m_subject = 0;
    int m_number = 0;
    QSet<size_t> m_spent;
    int m_attempts = 0;
    int m_score = 0;
    QHBoxLayout *m_optionRow;
    QList<QPushButton *> m_buttons;
    Label *m_scoreLabel;
    QPushButton *m_onward;
};

} // namespace lockstep
