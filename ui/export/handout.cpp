#include "ui/export/handout.h"

#include "solvers/core/tr.h"
#include "ui/paint/figure.h"

#include <algorithm>

namespace lockstep {
namespace {

constexpr qreal size = 0.86 * Paper::textSize;
constexpr qreal gap = 0.5 * size;
constexpr qreal foot = 2 * size;

constexpr int flags = int(Qt::AlignTop) | Qt::TextWordWrap;

} // namespace

void Handout::add(const Reel &reel)
{
    const QString number = QString::number(++m_slides);
    const Still &still = reel.stills[reel.cover()];
    const Text title{Tr::tr("%1. %2").arg(number, reel.slide.shownTitle()),
                     textFont(1.3 * size, QFont::Bold)};
    const Text note{reel.slide.shownNote(), textFont(size)};
    const Text caption{reel.caption(reel.cover()), textFont(size, QFont::DemiBold)};
    // Two slides with the usual amount of words fill a page.
    const qreal stageHeight = m_paper.height() / 2 - 13 * size;
    const qreal stage = reel.slide.isText() ? 0 : stageHeight + gap;
    startBlock(heightOf(title) + heightOf(note) + stage + heightOf(caption));
    write(title);
    write(note);
    if (!reel.slide.isText()) {
        QPainter &painter = m_paper.painter();
        painter.setFont(textFont(Paper::width / 66));
        paintStage(painter, {0, m_top, Paper::width, stageHeight}, still.film, still.step,
                   Theme::light());
        m_top += stage;
    }
    write(caption);
    if (reel.question)
        m_answers.append(Tr::tr("Slide %1: %2").arg(number, reel.question->key()) + u'\n' +
                         reel.question->explanation);
}

Status Handout::finish()
{
    if (!m_answers.isEmpty()) {
        startBlock(m_paper.height());
        write({Tr::tr("Answers"), textFont(1.3 * size, QFont::Bold)});
    }
    for (const QString &answer : std::as_const(m_answers)) {
        const Text text{answer, textFont(size)};
        startBlock(heightOf(text));
        write(text);
    }
    return m_paper.finish();
}

qreal Handout::heightOf(const Text &text)
{
    // Longer text is set smaller, so that any slide fits on one page.
    const qreal most = (text.font.bold() && text.font.pixelSize() > size ? 5 : 20) * size;
    const qreal needed =
        QFontMetricsF(text.font).boundingRect({0, 0, Paper::width, 0}, flags, text.words).height();
    return text.words.isEmpty() ? 0 : std::min(needed, most) + gap;
}

void Handout::startBlock(qreal height)
{
    if (m_pages > 0 && m_top + gap + height <= m_paper.height() - foot) {
        m_paper.painter().fillRect(QRectF(0, m_top, Paper::width, 1.5), Theme::light().line);
        m_top += gap;
        return;
    }
    m_paper.startPage();
    m_top = 0;
    drawText(m_paper.painter(), {0, m_paper.height() - foot, Paper::width, foot},
             QString::number(++m_pages), textFont(0.85 * size), Theme::light().muted,
             Qt::AlignHCenter | Qt::AlignBottom);
}

void Handout::write(const Text &text)
{
    const qreal height = heightOf(text);
    if (height > 0)
        drawText(m_paper.painter(), {0, m_top, Paper::width, height - gap}, text.words, text.font,
                 Theme::light().text, flags);
    m_top += height;
}

} // namespace lockstep
