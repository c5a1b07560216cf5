#include "ui/lock/diagnosis.h"

#include "solvers/core/text.h"
#include "solvers/core/tr.h"
#include "solvers/lock/search.h"
#include "ui/lock/strategies.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"

#include <QLineEdit>

namespace lockstep::lock {
namespace {

/// Takes the full-width digits and minus that a Chinese input method types.
std::optional<int> toInteger(QString text)
{
    for (QChar &c : text)
        c = c.isDigit() ? QChar(u'0' + c.digitValue()) : c == u'－' || c == u'−' ? u'-' : c;
    bool isNumber = false;
    const int value = text.toInt(&isNumber);
    return isNumber ? std::optional(value) : std::nullopt;
}

} // namespace

Diagnosis::Diagnosis(QWidget *parent)
    : QWidget(parent), m_printed(new QLineEdit), m_verdict(new Label(Label::Body))
{
    m_printed->setObjectName("printed");
    m_printed->setAccessibleName(Tr::tr("What your program printed"));
    m_printed->setPlaceholderText(Tr::tr("What your program printed"));
    m_verdict->setObjectName("verdict");
    QVBoxLayout *layout = column({m_printed, m_verdict}, this);
    for (const Strategy mistake : mistakes) {
        const StrategyInfo info = infoOf(mistake);
        m_suspects.append(
            button(info.title, info.id, this, [this, mistake] { emit mistakeChosen(mistake); }));
        layout->addWidget(m_suspects.back());
    }
    connect(m_printed, &QLineEdit::textEdited, this, &Diagnosis::diagnose);
    connect(&m_runner, &SolverRunner::cancelled, m_verdict, &QWidget::hide);
    diagnose();
}

void Diagnosis::setCase(const Problem &problem, int answer)
{
    m_answer = answer;
    if (std::exchange(m_problem, problem) == problem)
        return;
    m_symptoms.reset();
    diagnose();
}

QString Diagnosis::printed() const
{
    return m_printed->text();
}

void Diagnosis::setPrinted(const QString &text)
{
    m_printed->setText(text);
    diagnose();
}

void Diagnosis::diagnose()
{
    m_runner.discard();
    for (QPushButton *suspect : std::as_const(m_suspects))
        suspect->hide();
    const QString text = printed().trimmed();
    const auto number = toInteger(text);
    if (!number) {
        m_verdict->showText(
            text.size() < 2 ? QString() : Tr::tr("“%1” is not a whole number.").arg(excerpt(text)));
    } else if (*number == m_answer) {
        m_verdict->showText(Tr::tr("That is the right answer for this case."));
    } else if (m_symptoms) {
        showSuspects(*number, *m_symptoms);
    } else {
        m_verdict->showText(Tr::tr("Running each mistake on this case…"));
        m_runner.run(
            [problem = m_problem](const Progress &progress) { return symptoms(problem, progress); },
            [this](const QList<Symptom> &found) {
                m_symptoms = found;
                diagnose();
            });
    }
}

void Diagnosis::showSuspects(int printed, const QList<Symptom> &symptoms)
{
    bool any = false;
    bool capped = false;
    for (qsizetype index = 0; index < symptoms.size(); ++index) {
        m_suspects.at(index)->setVisible(symptoms[index].printed == printed);
        any |= symptoms[index].printed == printed;
        capped |= !symptoms[index].printed;
    }
    m_verdict->showText(
        any      ? Tr::tr("On this case, these mistakes print %1:").arg(printed)
        : capped ? Tr::tr("None of the classic mistakes prints %1 on this case within %2 pushes.")
                       .arg(QString::number(printed), grouped(pushCap))
                 : Tr::tr("None of the classic mistakes prints %1 on this case.").arg(printed));
}

} // namespace lockstep::lock
