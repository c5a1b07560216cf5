#include "ui/shell/quizbar.h"

#include "solvers/core/random.h"
#include "solvers/core/tr.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wording.h"

namespace lockstep {

Question Question::yesOrNo(const QString &prompt, bool yes, const QString &explanation)
{
    return {.prompt = prompt,
            .options = {{Tr::tr("Yes"), yes}, {Tr::tr("No"), !yes}},
            .explanation = explanation,
            .keepsOrder = true};
}

void Question::offer(const QString &text, const QString &whyNot)
{
    if (options.size() < 4 && std::ranges::find(options, text, &Option::text) == options.end())
        options.append({text, false, whyNot});
}

QuizBar::QuizBar(Timeline &timeline, QWidget *parent)
    : QWidget(parent), m_timeline(timeline), m_optionRow(row()),
      m_scoreLabel(new Label(Label::Muted)),
      m_onward(button({}, "quizOnward", this, &QuizBar::advance))
{
    m_scoreLabel->setObjectName("quizScore");
    m_scoreLabel->setWordWrap(false);
    QHBoxLayout *layout = row({}, this);
    layout->addLayout(m_optionRow);
    layout->addStretch();
    layout->addWidget(m_scoreLabel);
    layout->addWidget(m_onward);
}

void QuizBar::ask(const Question &question)
{
    m_question = question;
    m_picked.clear();
    m_open = !question.options.isEmpty();

    m_sentence = question.prompt;
    if (m_open)
        m_timeline.seek(question.askedAt, false);
    showState();
}

void QuizBar::start(const std::function<Question(int)> &source, size_t subject)
{
    m_source = source;
    m_subject = subject;
    Question question = source(m_number);
    if (!question.keepsOrder)
        Random(quint32(m_number + question.options.size())).shuffle(question.options);
    ask(question);
}

void QuizBar::stop()
{
    if (std::exchange(m_source, nullptr))
        ask({});
}

void QuizBar::advance()
{
    if (m_open) {
        spend();
        close(m_question.explanation);
    } else if (m_source) {
        ++m_number;
        start(m_source, m_subject);
    }
}

void QuizBar::pick(int option)
{
    if (!m_open || option < 0 || option >= m_question.options.size() || m_picked.contains(option))
        return;
    m_picked.insert(option);
    int missing = 0;
    for (int index = 0; index < m_question.options.size(); ++index)
        missing += m_question.options.at(index).right && !m_picked.contains(index);

    if (const auto &picked = m_question.options.at(option); !picked.right) {
        countAttempt(false);
        m_sentence =
            sentences(sentences(Tr::tr("Not that one."), picked.whyNot), m_question.prompt);
    } else if (missing > 0) {
        m_sentence = Tr::tr("Yes, and there is more to find. %1").arg(m_question.prompt);
    } else {
        countAttempt(true);
        return close(Tr::tr("Right. %1").arg(m_question.explanation));
    }
    showState();
}

void QuizBar::countAttempt(bool right)
{
    if (spend()) {
        ++m_attempts;
        m_score += right;
    }
}

bool QuizBar::spend()
{
    const qsizetype before = m_spent.size();
    m_spent.insert(qHashMulti(m_subject, m_question.prompt, m_question.askedAt));
    return m_spent.size() > before;
}

void QuizBar::close(const QString &sentence)
{
    m_open = false;

    m_sentence = sentence;
    m_timeline.seek(m_question.revealedAt);
    showState();
}

void QuizBar::showState()
{
    const Theme &theme = Theme::current();
    const auto shown = int(m_question.onPicture ? 0 : m_question.options.size());
    for (auto index = int(m_buttons.size()); index < shown; ++index) {
        m_buttons.append(button({}, QStringLiteral("option%1").arg(index), this,
                                [this, index] { pick(index); }));
        m_buttons.back()->setMinimumWidth(1);
        m_optionRow->addWidget(m_buttons.back());
    }
    for (int index = 0; index < m_buttons.size(); ++index) {
        QPushButton *button = m_buttons.at(index);
        button->setVisible(index < shown);
        if (index >= shown)
            continue;
        const Question::Option &option = m_question.options.at(index);
        const bool judged = m_picked.contains(index) || (!m_open && option.right);
        const QString sign = option.right ? QStringLiteral("✓ ") : QStringLiteral("✗ ");
        button->setText(judged ? sign + option.text : option.text);
        QPalette colours;
        if (judged) {
            const Tone tone = option.right ? Tone::Goal : Tone::Forbidden;
            colours.setColor(QPalette::Button, theme.wash(tone));
            colours.setColor(QPalette::ButtonText, theme.ink(tone));
        }
        button->setPalette(colours);
    }
    m_scoreLabel->setText(
        Tr::tr("Score: %1 of %2").arg(QString::number(m_score), QString::number(m_attempts)));
    m_onward->setText(m_open ? Tr::tr("Reveal") : Tr::tr("Next question"));
    emit changed();
}

} // namespace lockstep
