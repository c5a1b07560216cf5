#pragma once

#include "solvers/core/judge.h"
#include "solvers/core/runner.h"
#include "ui/document/display.h"

namespace lockstep {

/// The cases of the text that was opened last, the chosen one, and where the answers that the text
/// states are not ours.
class CaseBook : public QObject
{
    Q_OBJECT

public:
    const Cases &cases() const { return m_cases; }
    qsizetype index() const { return m_index; }
    void set(const Cases &cases, qsizetype index = 0);
    void choose(qsizetype index);
    /// Whether the user has yet to choose among the cases of a text that was just opened.
    bool isFresh() const { return m_isFresh; }
    void setFresh() { m_isFresh = true; }

    /// How the answer that the text states for a case differs from ours; empty if it does not.
    QString difference(qsizetype index) const { return m_differences.value(index); }
    /// Finds those, in the present language.
    void checkStatedAnswers();
    SolverRunner &runner() { return m_checker; }
    /// What there is to say about the chosen case, if anything.
    Notice remark(bool hidesAnswer) const;

signals:
    void changed();
    void differencesFound();

private:
    Cases m_cases;
    qsizetype m_index = 0;
    QHash<qsizetype, QString> m_differences;
    bool m_isFresh = false;
    SolverRunner m_checker;
};

} // namespace lockstep
