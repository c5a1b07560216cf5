#include "ui/jigsaw/paint/panels.h"

#include "solvers/core/text.h"
#include "solvers/core/tr.h"
#include "ui/jigsaw/model/narration.h"
#include "ui/jigsaw/paint/diagramscene.h"
#include "ui/jigsaw/paint/piece.h"
#include "ui/paint/bars.h"

namespace lockstep::jigsaw {
namespace {

constexpr int mostChains = 4;

Panel chainPanel(const QString &title, const Problem &problem, const QList<Chain> &chains)
{
    const auto paint = [=](QPainter &painter, const QRectF &rect, const Theme &theme) {
        QRectF row(rect.topLeft(), QSizeF(rect.width(), rect.height() / qreal(chains.size())));
        for (const Chain &chain : chains) {
            paintChain(painter, row.adjusted(0, 2, 0, -2), problem, chain, theme);
            row.translate(0, row.height());
        }
    };
    return {title, paint, 4.0 * qreal(chains.size())};
}

} // namespace

QStringList panelsOffered(const JigsawDocument &document)
{
    const bool hidden = document.isAnswerHidden();
    const bool playing = document.mode() == Mode::Play;
    const bool watching = document.isWatching();
    const bool onBoard = document.view() == View::Board;
    QStringList names;
    if (playing && (!document.attempt().found->isEmpty() || !hidden))
        names.append("collection");
    if (!playing && onBoard)
        names.append("tree");
    if (onBoard && (!playing || !hidden))
        names.append("chart");
    if (onBoard && (playing || watching) && !hidden)
        names.append("gallery");
    if (watching &&
        (onBoard || (document.view() == View::Tree && document.panels().contains(u"code"))))
        names.append("code");
    return names;
}

QList<Bar> barsOf(const Solution &solution, Step step, bool whole)
{
    const Event *event = solution.eventAt(step);
    const QList<Index> sofar =
        event ? solution.trace->partialChainsAt(Index(step - 1)) : QList<Index>();
    QList<Bar> bars;
    for (int length = 0; length < solution.problem().size(); ++length) {
        const Count count =
            whole ? solution.table.partialChains()[length] : Count(sofar.value(length));
        const bool current = !whole && event && event->place == length;
        bars.append({QString::number(length + 1), double(count), current ? Tone::Now : Tone::Done,
                     roughly(count)});
    }
    return bars;
}

QString variablesAt(const Event *event)
{
    return event ? Tr::tr("slot = %1, count = %2")
                       .arg(QString::number(event->place + 1), grouped(event->chains))
                 : QString();
}

std::function<QList<Panel>(Step)> panelsOf(const JigsawDocument &document)
{
    QStringList open = panelsOffered(document);
    open.removeIf([&](const QString &name) { return !document.panels().contains(name); });
    return
        [open, solution = document.solution(), found = *document.attempt().found,
         hidden = document.isAnswerHidden(), playing = document.mode() == Mode::Play](Step step) {
            QList<Panel> panels;
            if (open.contains(u"collection") && !found.isEmpty())
                panels.append(chainPanel(Tr::tr("Your chains · %1").arg(found.size()),
                                         solution.problem(), found.mid(0, mostChains)));
            if (open.contains(u"tree"))
                panels.append({Tr::tr("Search tree"),
                               std::bind_front(&DiagramScene::paint, DiagramScene{solution, step}),
                               10, true});
            if (open.contains(u"chart"))
                panels.append(barPanel(Tr::tr("Partial chains by length"),
                                       barsOf(solution, step, playing || step == solution.last()),
                                       3, hidden ? QString() : comparison(solution)));
            QList<Chain> chains;
            while (open.contains(u"gallery") && chains.size() < mostChains &&
                   chains.size() < solution.table.total())
                chains.append(solution.table.chainAt(chains.size()));
            if (!chains.isEmpty())
                panels.append(chainPanel(chains.size() < solution.table.total()
                                             ? Tr::tr("The first chains")
                                             : Tr::tr("All chains"),
                                         solution.problem(), chains));
            if (open.contains(u"code")) {
                const Event *event = solution.filling ? nullptr : solution.eventAt(step);
                panels.append(codePanel(Tr::tr("Code"), backtrackingListing(),
                                        event ? event->kind : -1, variablesAt(event)));
            }
            return panels;
        };
}

} // namespace lockstep::jigsaw
