#include "ui/shell/statusstrip.h"

#include "solvers/core/text.h"
#include "solvers/core/tr.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/draw.h"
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
    m_bar->setFixedSize(10 * em(), em());
    m_cancel->setFixedHeight(m_advice->sizeHint().height());
    addWidget(m_advice, 2);
    addPermanentWidget(m_report, 1);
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

void StatusStrip::setDiscreet(bool discreet)
{
    if (std::exchange(m_discreet, discreet) != discreet)
        showReport();
}

void StatusStrip::onProgress(const Report &report)
{
    m_bar->setValue(qRound(100 * report.fraction));
    if (m_bar->isHidden())
        return;
    m_last = report;
    m_milliseconds.reset();
    showReport();
}

void StatusStrip::onFinished(const Report &report, double milliseconds)
{
    // A job that only reads or writes has no figures, and leaves the last search's in place.
    if (report.states == 0 && report.layer == 0 && report.fraction < 1)
        return;
    m_last = report;
    m_milliseconds = milliseconds;
    showReport();
}

void StatusStrip::onStopped()
{
    m_runners.removeIf([](const auto &runner) { return !runner || !runner->isRunning(); });
    if (m_runners.isEmpty()) {
        m_patience.stop();
        showBar(false);
    }
}

void StatusStrip::showReport()
{
    QStringList parts;
    if (m_last.states > 0 && !m_discreet) {
        if (m_last.layer > 0)
            parts.append(Tr::tr("Layer %1").arg(grouped(m_last.layer)));
        parts.append(Tr::tr("%Ln state(s)", nullptr, int(m_last.states)));
    }
    if (m_milliseconds)
        parts.append(Tr::tr("%L1 ms").arg(*m_milliseconds, 0, 'f', *m_milliseconds < 10 ? 2 : 0));
    m_report->setSentence(parts.join(QStringLiteral(" · ")));
}

void StatusStrip::showBar(bool shown)
{
    m_bar->setVisible(shown);
    m_cancel->setVisible(shown);
}

} // namespace lockstep
