#include "ui/document/quiz.h"

#include "solvers/core/random.h"
#include "solvers/core/tr.h"
#include "ui/document/wording.h"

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

QString Question::replyTo(int option) const
{
    return options[option].right
               ? Tr::tr("Yes, and there is more to find. %1").arg(prompt)
               : sentences(sentences(Tr::tr("Not that one."), options[option].whyNot), prompt);
}

QString Question::praise() const
{
    return Tr::tr("Right. %1").arg(explanation).trimmed();
}

QString Question::key() const
{
    QStringList right;
    for (const Option &option : options) {
        if (option.right)
            right.append(option.text);
    }
    return right.join(Tr::tr(", "));
}

void Quiz::start(std::optional<size_t> subject)
{
    if (!std::exchange(m_subject, subject) && !subject)
        return;
    reword();
    m_picked.clear();
    m_open = !m_question.options.isEmpty();
    if (m_open)
        m_timeline.seek(m_question.askedAt, false);
    emit changed();
}

void Quiz::reword()
{
    m_question = m_subject ? m_source(m_number) : Question();
    if (!m_question.keepsOrder)
        Random(quint32(m_number + m_question.options.size())).shuffle(m_question.options);
}

void Quiz::advance()
{
    if (m_open) {
        mark({});
        close();
    } else if (m_subject) {
        ++m_number;
        start(m_subject);
    }
}

void Quiz::pick(int option)
{
    if (!m_open || option < 0 || option >= m_question.options.size() || m_picked.contains(option))
        return;
    m_picked.append(option);
    if (hasAllRight()) {
        mark(true);
        return close();
    }
    if (!m_question.options.at(option).right)
        mark(false);
    emit changed();
}

QString Quiz::sentence() const
{
    if (!m_open && !m_question.options.isEmpty())
        return hasAllRight()                      ? m_question.praise()
               : m_question.explanation.isEmpty() ? Tr::tr("The answer: %1").arg(m_question.key())
                                                  : m_question.explanation;
    return m_picked.isEmpty() ? m_question.prompt : m_question.replyTo(m_picked.back());
}

QString Quiz::score() const
{
    const auto count = [this](bool right) {
        return std::ranges::count_if(m_marks,
                                     [=](const auto &mark) { return mark.second == right; });
    };
    return Tr::tr("Score: %1 of %2").arg(count(true)).arg(count(true) + count(false));
}

bool Quiz::hasAllRight() const
{
    return std::ranges::count(m_question.options, true, &Question::Option::right) ==
           std::ranges::count_if(m_picked, [this](int at) { return m_question.options[at].right; });
}

void Quiz::mark(std::optional<bool> right)
{
    // Not by its words, which change with the language.
    m_marks.emplace(qHashMulti(m_subject.value_or(0), m_question.askedAt, m_question.revealedAt,
                               m_question.options.size(), m_question.keepsOrder),
                    right);
}

void Quiz::close()
{
    m_open = false;
    m_timeline.seek(m_question.revealedAt);
    emit changed();
}

} // namespace lockstep
