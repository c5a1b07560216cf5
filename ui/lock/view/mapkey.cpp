#include "ui/lock/view/mapkey.h"

#include "solvers/core/tr.h"
#include "ui/lock/paint/colours.h"

namespace lockstep::lock {
namespace {

QString sentenceOn(const Scene &scene)
{
    const Trace &trace = *scene.frame.trace;
    const QString start = toText(trace.problem.start, trace.problem.wheels);
    if (scene.isPlay)
        return Tr::tr("Each cell is one combination. Click one that is a turn away.");
    if (trace.strategy == Strategy::AStar)
        return Tr::tr(
            "Each cell is one combination. A large one shows g+h=f, or just f: turns made, and at "
            "least to go.");
    if (trace.strategy == Strategy::BreadthFirst)
        return Tr::tr("Each cell is one combination. A large one shows its turns from %1.")
            .arg(start);
    return Tr::tr(
        "Each cell is one combination. A large one shows the turns that this search took.");
}

} // namespace

MapKey::MapKey() : Picture("legend", Tr::tr("Legend")) {}

void MapKey::setScene(const Scene &scene, bool isTree)
{
    const QString sentence = isTree || scene.solution.rival ? QString() : sentenceOn(scene);
    const QList<LegendItem> items = legendOf(scene, isTree, Theme::current());
    if (sentence == m_sentence && items == m_items)
        return;
    m_sentence = sentence;
    m_items = items;
    QStringList names;
    for (const LegendItem &item : items)
        names.append(item.name);
    updateGeometry();
    present(m_sentence + u' ' + names.join(QStringLiteral("; ")));
}

QSize MapKey::sizeHint() const
{
    return {em(), qRound((m_sentence.isEmpty() ? 2.4 : 3.7) * em())};
}

void MapKey::paint(QPainter &painter, const Theme &theme)
{
    const bool isColumn = height() > 5 * em();
    const int flags = isColumn ? int(Qt::TextWordWrap) : int(Qt::AlignCenter);
    const QFont font = textFont(0.93 * em());
    const qreal needed =
        isColumn ? QFontMetricsF(font).boundingRect(rect(), flags, m_sentence).height() + 0.5 * em()
                 : 1.3 * em();
    // One that would be too small to read leaves its room to the legend.
    const bool fits =
        isColumn ? std::min(needed, 0.36 * height()) + 0.9 * em() * qreal(m_items.size()) < height()
                 : 0.8 * widthOf(m_sentence, font) < width();
    const qreal top = m_sentence.isEmpty() || !fits ? 0 : std::min(needed, 0.36 * height());
    if (top > 0)
        drawText(painter, QRectF(0, 0, width(), top), m_sentence, font, theme.text, flags);
    drawLegend(painter, QRectF(rect()).adjusted(2, top, 0, 0), m_items, theme);
}

} // namespace lockstep::lock
