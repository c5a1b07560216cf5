#include "app/progressline.h"

#include "app/console.h"
#include "app/terminal.h"
#include "solvers/core/text.h"
#include "solvers/core/tr.h"

#include <cstdio>

namespace lockstep::app {

ProgressLine::ProgressLine(const std::function<QString(const Report &)> &describe)
{
    static const bool isWatched = isErrorTerminal();
    if (!isWatched)
        return;
    m_quiet.start();
    m_progress = Progress([this, describe](const Report &report) {
        if (!m_quiet.hasExpired(50))
            return true;
        m_quiet.start();
        const QByteArray text = (describe ? describe(report)
                                          : Tr::tr("Layer %1, states seen: %2")
                                                .arg(grouped(report.layer), grouped(report.states)))
                                    .toUtf8();
        wipe();
        write(stderr, text);
        m_width = int(text.size()); // No character is wider than its bytes.
        return true;
    });
}

void ProgressLine::wipe()
{
    if (m_width > 0)
        write(stderr, '\r' + QByteArray(m_width, ' ') + '\r');
}

} // namespace lockstep::app
