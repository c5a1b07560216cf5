#include "ui/window/statusstrip.h"

#include "solvers/core/tr.h"
#include "ui/paint/draw.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fittedlabel.h"
#include "ui/widgets/label.h"

#include <QProgressBar>

namespace lockstep {

StatusStrip::StatusStrip(QWidget *parent)
    : QStatusBar(parent), m_advice(new FittedLabel(0.93, 1.4, QFont::Normal)),
      m_report(new FittedLabel(0.93, 1.4, QFont::Normal)), m_bar(new QProgressBar),
      m_cancel(button(Tr::tr("Cancel"), "cancel", this, [this] {
          for (SolverRunner *runner : QList(m_runners)) {
              if (runner)
                  runner->cancel();
          }
      }))
{
    setSizeGripEnabled(false);
    setContentsMargins(8, 0, 6, 0);
    m_advice->setObjectName("advice");
    m_report->setObjectName("report");
    m_report->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_report->setForegroundRole(QPalette::PlaceholderText);
    m_bar->setObjectName("progress");
    m_bar->setAccessibleName(Tr::tr("Progress"));
    m_bar->setTextVisible(false);
    fitSizes();
    addWidget(m_advice, 2);

    addPermanentWidget(m_report);
    addPermanentWidget(m_bar);
    addPermanentWidget(m_cancel);
    showBar(false);
    m_patience.setSingleShot(true);
    m_patience.setInterval(200);
    connect(&m_patience, &QTimer::timeout, this, [this] { showBar(true); });
}

void StatusStrip::follow(SolverRunner *runner)
{
    if (!m_runners.contains(runner))
        m_runners.append(runner);
    connect(runner, &SolverRunner::progressed, this, &StatusStrip::onProgress,
            Qt::UniqueConnection);
    connect(runner, &SolverRunner::finished, this, &StatusStrip::onFinished, Qt::UniqueConnection);
    connect(runner, &SolverRunner::stopped, this, &StatusStrip::onStopped, Qt::UniqueConnection);
    if (!m_patience.isActive() && m_bar->isHidden())
        m_patience.start();
}

void StatusStrip::setAdvice(const QString &advice)
{
    m_advice->setSentence(advice);
}

void StatusStrip::setSubject(const Document &document)
{
    if (std::exchange(m_subject, &document) != &document)
        showLastReport();
}

bool StatusStrip::event(QEvent *event)
{
    if (changesTextSize(event))
        fitSizes();
    if (event->type() == QEvent::LanguageChange) {
        m_cancel->setText(Tr::tr("Cancel"));
        m_bar->setAccessibleName(Tr::tr("Progress"));
        clearMessage();
        showLastReport();
    }
    return QStatusBar::event(event);
}

void StatusStrip::fitSizes()
{
    m_report->setFixedWidth(16 * em());
    m_bar->setFixedSize(10 * em(), em());
    m_cancel->setFixedHeight(m_advice->sizeHint().height());
}

void StatusStrip::onProgress(const Report &report)
{
    m_bar->setValue(qRound(100 * report.fraction));
    if (!m_bar->isHidden() && m_subject)
        m_report->setSentence(m_subject->mode() == Mode::Check ? QString()
                                                               : m_subject->describe(report));
}

void StatusStrip::onFinished(const Report &, double milliseconds)
{
    m_milliseconds[sender()] = milliseconds;
}

void StatusStrip::showLastReport()
{
    const double time = m_subject ? m_milliseconds.value(m_subject->runners().front(), -1) : -1;
    m_report->setSentence(
        time < 0 ? QString()
                 : Tr::tr("Solved in %L1 ms").arg(std::max(time, 0.01), 0, 'f', time < 10 ? 2 : 0));
}

void StatusStrip::onStopped()
{
    m_runners.removeIf([](const auto &runner) { return !runner || !runner->isRunning(); });
    if (m_runners.isEmpty()) {
        m_patience.stop();
        showBar(false);
        showLastReport();
    }
}

void StatusStrip::showBar(bool shown)
{
    m_bar->setVisible(shown);
    m_cancel->setVisible(shown);
}

} // namespace lockstep
