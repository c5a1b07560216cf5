#include "ui/document/casebook.h"

#include "solvers/core/reading.h"
#include "solvers/core/tr.h"
#include "ui/document/wording.h"

namespace lockstep {

void CaseBook::set(const Cases &cases, qsizetype index)
{
    m_cases = cases;
    m_index = std::clamp<qsizetype>(index, 0, cases.count - 1);
    m_isFresh = false;
    m_differences.clear();
    checkStatedAnswers();
    emit changed();
}

void CaseBook::choose(qsizetype index)
{
    m_index = index;
    m_isFresh = false;
}

void CaseBook::checkStatedAnswers()
{
    m_checker.discard();
    if (!m_cases.origins.hasAnswers())
        return;
    using Differences = decltype(m_differences);
    m_checker.run(
        [cases = m_cases](const Progress &progress) -> std::optional<Differences> {
            constexpr int most = 10'000; // Past that the text is about something else.
            Differences found;
            for (qsizetype at = 0; at < cases.count && found.size() < most; ++at) {
                if (cases.origins[at].stated.isEmpty())
                    continue;
                const auto ours = cases.answer(at, progress);
                if (!ours || !progress.report({double(at) / double(cases.count)}))
                    return std::nullopt;
                if (const QString said = cases.difference(at, *ours); !said.isEmpty())
                    found[at] = said;
            }
            return found;
        },
        [this](const Differences &found) {
            m_differences = found;
            emit differencesFound();
        });
}

Notice CaseBook::remark(bool hidesAnswer) const
{
    QString text;
    if (m_isFresh && m_cases.leavesText)
        text = Tr::tr("Taken from the text: %1.").arg(describeTaken(m_cases.origins));
    QString differs = difference(m_index);
    if (!differs.isEmpty() && hidesAnswer)
        differs = Tr::tr("The answer that the text gives for this case is not the right one.");
    else if (differs.isEmpty() && m_isFresh && !m_differences.isEmpty())
        differs = Tr::tr(
            "The text gives another answer than Lockstep for %Ln case(s), marked ≠ in the list.",
            nullptr, int(m_differences.size()));
    return {differs.isEmpty() ? Tone::Done : Tone::Now,
            text.isEmpty() ? differs : sentences(text, differs)};
}

} // namespace lockstep
