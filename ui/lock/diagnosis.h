#pragma once

#include "solvers/core/runner.h"
#include "solvers/lock/analysis.h"

#include <QWidget>

class QLineEdit;
class QPushButton;

namespace lockstep {
class Label;
}

namespace lockstep::lock {

/// "My program printed N": which classic mistakes print that on this very case.
class Diagnosis : public QWidget
{
    Q_OBJECT

public:
    explicit Diagnosis(QWidget *parent = nullptr);

    SolverRunner &runner() { return m_runner; }
    void setCase(const Problem &problem, int answer);
    QString printed() const;
    void setPrinted(const QString &text);

signals:
    void mistakeChosen(lockstep::lock::Strategy mistake);

private:
    void diagnose();
    void showSuspects(int printed, const QList<Symptom> &symptoms);

    SolverRunner m_runner;
    Problem m_problem;
    int m_answer = 0;
    std::optional<QList<Symptom>> m_symptoms;
    QLineEdit *m_printed;
    Label *m_verdict;
    QList<QPushButton *> m_suspects;
};

} // namespace lockstep::lock
