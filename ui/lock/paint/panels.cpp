#include "ui/lock/paint/panels.h"

#include "solvers/core/tr.h"
#include "ui/lock/model/charts.h"
#include "ui/lock/model/listings.h"
#include "ui/lock/model/story.h"
#include "ui/lock/paint/countertable.h"
#include "ui/lock/paint/neighbours.h"
#include "ui/paint/bars.h"

namespace lockstep::lock {
namespace {

Panel neighbourPanel(const Scene &scene)
{
    return {neighboursTitle(scene),
            [chips = chipsOf(scene)](QPainter &painter, const QRectF &rect, const Theme &theme) {
                paintChips(painter, rect, chips, theme);
            },
            2.1 * scene.solution.problem().wheels};
}

Panel counterPanel(const Solution &solution, Step step)
{
    const auto table = CounterTable::of(solution.frame(step), solution.rivalFrame(step),
                                        solution.analysis->answer);
    return {Tr::tr("Left and right"), std::bind_front(&CounterTable::paint, table),
            CounterTable::lines};
}

Panel listingPanel(const Solution &solution, Step step, int language)
{
    const Frame running = solution.rival ? solution.rivalFrame(step) : solution.frame(step);
    const QList<Listing> listings = listingsOf(running.trace->strategy);
    return codePanel(solution.rival ? Tr::tr("Code of the right side") : Tr::tr("Code"),
                     listings.value(language, listings.front()), runningTag(running),
                     variablesAt(running));
}

} // namespace

PanelMaker panelsOf(const LockDocument &document)
{
    const bool hidden = document.isAnswerHidden();
    const QString tally = document.attempt().tally(
        hidden ? std::nullopt : std::optional(document.solution().analysis->answer));
    return [=, open = document.panels(), watches = document.isWatching(),
            checks = document.mode() == Mode::Check, track = document.timeline().track(),
            language = document.setup().language](const Scene &scene, Step step) {
        const Solution &solution = scene.solution;
        QList<Panel> panels;
        if (checks && !scene.selected) // As on the page, the verdict takes the panels' room.
            return panels;
        if (scene.isPlay && open.contains(u"turns"))
            panels.append(textPanel(Tr::tr("Your turns"), tally, 2.8));
        if (!solution.rival && open.contains(u"neighbours"))
            panels.append(neighbourPanel(scene));
        if (solution.rival && open.contains(u"counters"))
            panels.append(counterPanel(solution, step));
        if (!scene.isPlay && open.contains(u"chart")) {
            const Chart chart = chartAt(solution, track, step, hidden);
            panels.append(barPanel(chart.title, chart.bars, chart.columns));
        }
        if (scene.selected)
            panels.append(
                textPanel(Tr::tr("Why?"), story(scene, *scene.selected, hidden).join(u'\n'), 8));
        if (watches && !checks && open.contains(u"code"))
            panels.append(listingPanel(solution, step, language));
        return panels;
    };
}

} // namespace lockstep::lock
