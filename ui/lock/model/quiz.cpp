#include "ui/lock/model/quiz.h"

#include "solvers/core/text.h"
#include "solvers/core/tr.h"

#include <QSet>

namespace lockstep::lock {
namespace {

QString text(const Trace &trace, Code code)
{
    return toText(code, trace.problem.wheels);
}

Question between(Question question, Step askedAt, Step revealedAt)
{
    question.askedAt = askedAt;
    question.revealedAt = revealedAt;
    return question;
}

/// How many layers are expanded to their end.
int wholeLayers(const Trace &trace)
{
    return int(trace.stages.size()) - 1;
}

std::optional<Question> nextToLeave(const Trace &trace, int round)
{
    // Early on, the queue is short enough to be seen whole.
    const Index choices = std::min<Index>(trace.size(), 2 * trace.problem.wheels + 3);
    if (choices < 2)
        return std::nullopt;
    const Index at = Index(1 + 2 * round) % (choices - 1);
    const Code next = trace.expanded(at + 1).code;
    const auto waiting = trace.waiting(at + 1, trace.expansions[at].pushed, 1000);
    const Index nearest = std::ranges::min(waiting, {}, [&](Index entry) {
        return freeDistance(trace.entries[entry].code, trace.problem.target, trace.problem.wheels);
    });
    Question question{
        Tr::tr("%1 has just been expanded. Which combination leaves the queue next?")
            .arg(text(trace, trace.expanded(at).code)),
        {{text(trace, next), true}},
        Tr::tr("%1 has waited longest, and a queue lets the oldest combination leave first.")
            .arg(text(trace, next))};
    question.offer(text(trace, trace.entries[waiting.back()].code),
                   Tr::tr("That combination joined last; a stack would take it."));
    question.offer(
        text(trace, trace.entries[nearest].code),
        Tr::tr("That combination looks nearest to the target, but a queue does not look."));
    question.offer(text(trace, trace.problem.start),
                   Tr::tr("That combination was seen, so it never joins again."));
    question.offer(text(trace, trace.entries[waiting[waiting.size() / 2]].code),
                   Tr::tr("That combination is waiting, but others joined before it."));
    return between(question, stepOf(trace, at, Phase::Expanded),
                   stepOf(trace, at + 1, Phase::Take));
}

std::optional<Question> newNeighbours(const Trace &trace, int round)
{
    QList<Index> fruitful;
    for (Index at = 0; at < std::min<Index>(trace.size(), 60); ++at) {
        if (trace.expansions[at].pushed > trace.pushedBefore(at))
            fruitful.append(at);
    }
    if (fruitful.isEmpty())
        return std::nullopt;
    return whichAreNew(trace, fruitful[(3 + 7 * round) % fruitful.size()]);
}

std::optional<Question> layerSize(const Trace &trace, int round)
{
    if (wholeLayers(trace) < 1)
        return std::nullopt;
    // Only on the grid of one or two wheels can more than the first layer be counted off the map.
    const int layer = trace.problem.wheels > 2 ? 0 : (1 + round) % std::min(wholeLayers(trace), 3);
    const Stage &stage = trace.stages[layer];
    const Index size = trace.stages[layer + 1].size;
    const qint64 turns = qint64{2} * trace.problem.wheels;
    QSet<Code> dead;
    for (Index at = stage.first; at < stage.first + stage.size; ++at) {
        for (const Code next : Neighbours(trace.expanded(at).code, trace.problem.wheels)) {
            if (trace.visits[next].entry == Visit::dead)
                dead.insert(next);
        }
    }
    Question question{Tr::tr("Layer %1 holds %Ln combination(s). How large is the next layer?",
                             nullptr, int(stage.size))
                          .arg(layer),
                      {{grouped(size), true}},
                      Tr::tr("Of the %1 turns tried, only %Ln reach(es) a combination that is "
                             "neither seen nor dead.",
                             nullptr, int(size))
                          .arg(grouped(turns * stage.size))};
    question.offer(grouped(size + dead.size()), Tr::tr("That counts dead ends too."));
    question.offer(grouped(turns * stage.size),
                   Tr::tr("That counts every turn, as if nothing were ever seen."));
    question.offer(
        grouped((turns - 1) * stage.size),
        Tr::tr(
            "That drops one turn for each combination, but seen combinations are not so regular."));
    question.offer(grouped(stage.first + stage.size + size),
                   Tr::tr("That counts the earlier layers too."));
    return between(question, stepOfStage(trace, layer), stepOfStage(trace, layer + 1));
}

std::optional<Question> wholeLayer(const Trace &trace, int round)
{
    if (trace.problem.wheels > 2 || wholeLayers(trace) < 1)
        return std::nullopt;
    const int layer = (1 + round) % wholeLayers(trace);
    Question question{
        Tr::tr("Layer %1 is orange. Mark every combination of the next layer, in any order.")
            .arg(layer),
        {},
        Tr::tr("Layer %1, now orange, is every combination one turn from layer %2 that was neither "
               "seen nor dead.")
            .arg(QString::number(layer + 1), QString::number(layer))};
    for (Code code = 0; code < codeCount(trace.problem.wheels); ++code) {
        const Index entry = trace.visits[code].entry;
        const int cost = entry < Visit::dead ? int(trace.entries[entry].cost) : layer + 2;
        question.options.append(
            {text(trace, code), cost == layer + 1,
             (entry == Visit::dead ? Tr::tr("%1 is a dead end.")
              : cost <= layer      ? Tr::tr("%1 has been seen.")
                                   : Tr::tr("%1 is not next to an orange combination."))
                 .arg(text(trace, code))});
    }
    question.onPicture = question.keepsOrder = true;
    return between(question, stepOfStage(trace, layer), stepOfStage(trace, layer + 1));
}

} // namespace

Question whichAreNew(const Trace &trace, Index at)
{
    const Code code = trace.expanded(at).code;
    const Neighbours neighbours(code, trace.problem.wheels);
    Question question{(trace.isStack()
                           ? Tr::tr("%1 leaves the stack. Pick every neighbour that is new.")
                           : Tr::tr("%1 leaves the queue. Pick every neighbour that is new."))
                          .arg(text(trace, code)),
                      {},
                      {}};
    QList<Code> fresh;
    for (int turn = 0; turn < neighbours.size(); ++turn) {
        const Verdict verdict = trace.verdict(at, turn);
        const QString name = text(trace, neighbours[turn]);
        const bool waits = trace.visits[neighbours[turn]].expansion > at;
        question.options.append(
            {name, verdict == Verdict::New,
             (verdict == Verdict::Dead ? Tr::tr("%1 is a dead end.")
              : waits ? Tr::tr("%1 is already waiting: a combination is marked when it joins.")
                      : Tr::tr("%1 has already been expanded."))
                 .arg(name)});
        if (verdict == Verdict::New)
            fresh.append(neighbours[turn]);
    }
    question.explanation =
        (trace.isStack()
             ? Tr::tr("Only these are neither seen nor dead, so they go on the stack: %1.")
             : Tr::tr("Only these are neither seen nor dead, so they join the queue: %1."))
            .arg(toText(fresh, trace.problem.wheels, u" "));
    question.keepsOrder = true;
    return between(question, stepOf(trace, at, Phase::Test), stepOf(trace, at, Phase::Expanded));
}

Question question(const Trace &trace, int number)
{
    QList<std::optional<Question> (*)(const Trace &, int)> kinds;
    for (const auto kind : {wholeLayer, newNeighbours, nextToLeave, layerSize}) {
        if (kind(trace, 0))
            kinds.append(kind);
    }
    if (kinds.isEmpty())
        return {Tr::tr("This search ends at once, so there is nothing to ask. Try another lock."),
                {},
                {}};
    return kinds[number % kinds.size()](trace, number / int(kinds.size())).value_or(Question());
}

} // namespace lockstep::lock
