#include "ui/lock/paint/colours.h"

#include "solvers/core/tr.h"

namespace lockstep::lock {
namespace {

QColor paleGoal(const Theme &theme)
{
    return mix(theme.card, theme.goal, 0.35);
}

/// The codes of a path that has been found, or of a learner's trail.
std::shared_ptr<const std::vector<bool>> litCodes(const Scene &scene)
{
    if (!(scene.pathIsGoal || scene.isPlay) || scene.path.isEmpty())
        return nullptr;
    auto lit = std::make_shared<std::vector<bool>>(scene.frame.trace->visits.size());
    for (const Code code : scene.path)
        (*lit)[code] = true;
    if (scene.isPlay && scene.solution.problem().isDead(scene.path.back()))
        (*lit)[scene.path.back()] = false;
    return lit;
}

QColor colourOf(AnswerMap::Mark mark, const Theme &theme)
{
    return std::array{theme.tile, mix(theme.card, theme.done, 0.3), theme.rival, theme.now,
                      theme.text}[mark];
}

std::vector<QRgb> fixedColours(const Scene &scene, const Theme &theme)
{
    const Trace &trace = *scene.frame.trace;
    // A dead end stays one, even where a wrong search has entered it.
    const bool trespasses = !trace.strategy || trace.strategy == Strategy::IgnoresDeadEnds ||
                            trace.strategy == Strategy::NoDeadStartCheck;
    std::vector<QRgb> colours(scene.answers || trespasses ? trace.visits.size() : 0);
    if (scene.answers) {
        std::array<QRgb, 5> byMark{};
        for (size_t mark = 0; mark < byMark.size(); ++mark)
            byMark[mark] = colourOf(AnswerMap::Mark(mark), theme).rgb();
        for (Code code = 0; code < colours.size(); ++code)
            colours[code] =
                byMark[scene.isProgram ? scene.answers->markOf(code, *scene.solution.analysis)
                                       : AnswerMap::Right];
    }
    for (const Code code : colours.empty() ? QList<Code>() : trace.problem.deadEnds)
        colours[code] = theme.forbidden.rgb();
    return colours;
}

} // namespace

QColor paleRival(const Theme &theme)
{
    return mix(theme.card, theme.rival, 0.45);
}

QList<LegendItem> legendOf(const Scene &scene, bool isTree, const Theme &theme)
{
    if (scene.answers)
        return {{Tr::tr("right"), colourOf(AnswerMap::Right, theme)},
                {Tr::tr("too small"), colourOf(AnswerMap::TooSmall, theme)},
                {Tr::tr("too large, or -1"), colourOf(AnswerMap::TooLarge, theme)},
                {Tr::tr("no number"), colourOf(AnswerMap::NoNumber, theme)},
                {Tr::tr("not asked yet"), theme.tile},
                {Tr::tr("dead end"), theme.forbidden, LegendItem::Crossed},

                {Tr::tr("folded away"), theme.line, LegendItem::Sliver}};
    const Solution &solution = scene.solution;
    const auto inEither = [&](bool (Trace::*test)() const) {
        return (*solution.trace.*test)() || (solution.rival && (*solution.rival.*test)());
    };
    const bool layered = inEither(&Trace::isLayered);
    const bool folds = !isTree && solution.problem().wheels > 2;
    const bool searches = !scene.isPlay;
    QList<LegendItem> items;
    const auto add = [&](bool applies, const LegendItem &item) {
        if (applies)
            items.append(item);
    };
    add(true,
        {searches ? Tr::tr("done") : Tr::tr("visited"), mix(theme.done, theme.doneLight, 0.5)});
    add(searches, {layered ? Tr::tr("this layer") : Tr::tr("waiting"), theme.now});
    add(searches && layered, {Tr::tr("next layer"), theme.next});
    add(searches && !isTree && inEither(&Trace::hasTwoEnds),
        {Tr::tr("from the target"), theme.rival});
    add(!isTree, {Tr::tr("dead end"), theme.forbidden, LegendItem::Crossed});
    add(true, {Tr::tr("target"), theme.goal, isTree ? LegendItem::Outline : LegendItem::Star});
    add(!scene.explains, {Tr::tr("on the lock"), theme.text, LegendItem::Outline});
    add(!scene.explains && !isTree, {Tr::tr("one turn away"), theme.text, LegendItem::Dotted});
    add(scene.explains && solution.analysis->answer >= 0,
        {Tr::tr("on a shortest path"), paleGoal(theme)});
    add(scene.explains && solution.analysis->answer < 0,
        {Tr::tr("the wall"), theme.text, LegendItem::Outline});
    add(scene.selected && !scene.explains,
        {Tr::tr("asked about"), theme.rival, LegendItem::Outline});
    add(scene.pointed && !isTree, {Tr::tr("pointed at"), theme.rival, LegendItem::Ring});
    add(true, {scene.isPlay ? Tr::tr("your trail") : Tr::tr("path"), theme.text,
               folds ? LegendItem::Jump : LegendItem::Line});
    add(searches && !isTree && !scene.explains,
        {Tr::tr("came from"), theme.text, LegendItem::Arrow});
    if (const auto &breach = solution.breach; breach && breach->hasOther() && !scene.selected)
        add(true, {breach->rule == Breach::SkipsNeighbour ? Tr::tr("left out")
                   : breach->rule == Breach::DeeperFirst  ? Tr::tr("should come first")
                                                          : Tr::tr("jumped to"),
                   theme.rival, LegendItem::Outline});
    add(folds, {Tr::tr("folded away"), theme.line, LegendItem::Sliver});
    return items;
}

CellColours::CellColours(const Scene &scene, const Frame &frame, const Theme &theme)
    : m_visits(frame.trace->visits.data()),
      m_twoEnded(frame.trace->hasTwoEnds() ? frame.trace->entries.data() : nullptr),
      m_lit(litCodes(scene)), m_shortest(scene.explains ? scene.solution.onShortestPath : nullptr),
      m_popped(frame.popped), m_pushed(frame.pushed), m_frontierEnd(frame.frontierEnd()),
      m_goal((scene.pathIsGoal ? theme.goal : theme.done).rgb()), m_paleGoal(paleGoal(theme).rgb()),
      m_backDone(theme.rival.rgb()),
      m_backWaiting(paleRival(theme).rgb()), m_palette{theme.tile.rgb(), theme.forbidden.rgb(),
                                                       theme.next.rgb(), theme.now.rgb()},
      m_fixed(fixedColours(scene, theme))
{
    // On the way back, the search that found the path steps behind it.
    const bool fades = scene.explains || frame.phase == Phase::Replay;
    for (QRgb *colour : {&m_palette[Now], &m_palette[Next], &m_backDone, &m_backWaiting})
        *colour = mix(*colour, theme.tile, fades ? 0.65 : 0).rgb();
    while (m_popped >> m_shift > 16384)
        ++m_shift;
    m_palette.resize(Shades + (m_popped >> m_shift) + 1);
    const auto shades = std::span(m_palette).subspan(Shades);
    // Older layers are deeper, and alternate ones differ a little, so that each can be followed.
    const auto &stages = frame.trace->stages;
    size_t filled = 0;
    for (int stage = 0; stage <= frame.stage && size_t(stage) < stages.size(); ++stage) {
        const size_t end = std::min<size_t>(
            shades.size(), ((stages[stage].first + stages[stage].size - 1) >> m_shift) + 1);
        if (filled == end)
            continue;
        const qreal age = 0.8 * stage / std::max(4, frame.stage) + 0.2 * (stage % 2);
        QColor shade = mix(theme.done, theme.doneLight, age);
        if (fades)
            shade = mix(shade, theme.tile, 0.65);
        for (const QRgb rgb = shade.rgb(); filled < end; ++filled)
            shades[filled] = rgb;
    }
}

QRgb CellColours::operator()(Code code) const
{
    QRgb colour = 0;
    fill(code, {&colour, 1});
    return colour;
}

void CellColours::fill(Code first, std::span<QRgb> colours) const
{
    // A million cells come through here for one frame, in no order that a branch could predict.
    const auto pass = [&](auto recolour) {
        for (size_t at = 0; at < colours.size(); ++at)
            colours[at] = recolour(first + at, colours[at]);
    };
    pass([visits = m_visits, popped = m_popped, pushed = m_pushed, frontierEnd = m_frontierEnd,
          shift = m_shift](size_t code, QRgb) {
        const Visit visit = visits[code];
        const Index waiting = Index(visit.entry == Visit::dead) + 2 * Index(visit.entry < pushed) +
                              Index(visit.entry < frontierEnd);
        const Index isDone = 0 - Index(visit.expansion < popped);
        return (isDone & (Shades + (visit.expansion >> shift))) | (~isDone & waiting);
    });
    pass([palette = m_palette.data()](size_t, QRgb place) { return palette[place]; });
    if (m_twoEnded)
        pass([this](size_t code, QRgb colour) {
            const Visit visit = m_visits[code];
            if (visit.entry >= m_pushed || !m_twoEnded[visit.entry].fromTarget)
                return colour;
            return visit.expansion < m_popped ? m_backDone : m_backWaiting;
        });
    for (const auto &[codes, light] :
         {std::pair(m_shortest.get(), m_paleGoal), {m_lit.get(), m_goal}}) {
        if (codes)
            pass([lit = codes->begin(), light = light](size_t code, QRgb colour) {
                return lit[ptrdiff_t(code)] ? light : colour;
            });
    }
    if (!m_fixed.empty())
        pass([fixed = m_fixed.data()](size_t code, QRgb colour) {
            return fixed[code] != 0 ? fixed[code] : colour;
        });
}

} // namespace lockstep::lock
