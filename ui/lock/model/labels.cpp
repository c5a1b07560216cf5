#include "ui/lock/model/labels.h"

#include "solvers/core/text.h"
#include "solvers/core/tr.h"

namespace lockstep::lock {

Answer answerOf(const Solution &solution)
{
    const Analysis &analysis = *solution.analysis;
    const Problem &problem = solution.problem();
    if (analysis.answer >= 0) {
        return {Tone::Goal, Tr::tr("Opens in %Ln turn(s)", nullptr, analysis.answer),
                Tr::tr("%1 shortest path(s) · why?", nullptr, pluralOf(analysis.shortestPaths))
                    .arg(toGroupedText(analysis.shortestPaths))};
    }
    const auto walls = int(analysis.seal.size());
    return {Tone::Forbidden, Tr::tr("Stays shut: -1"),
            problem.isDead(problem.start)    ? Tr::tr("The start is a dead end.")
            : problem.isDead(problem.target) ? Tr::tr("The target is a dead end.")
            : analysis.sealsTarget
                ? Tr::tr("The target is sealed in by %Ln dead end(s).", nullptr, walls)
                : Tr::tr("The start is sealed in by %Ln dead end(s).", nullptr, walls)};
}

std::pair<QString, Tone> describe(Verdict verdict, bool isTarget)
{
    switch (verdict) {
    case Verdict::New:
        return isTarget ? std::pair(Tr::tr("target"), Tone::Goal)
                        : std::pair(Tr::tr("new"), Tone::Next);
    case Verdict::Closer:
        return {Tr::tr("closer"), Tone::Next};
    case Verdict::Repeat:
        return {Tr::tr("again"), Tone::Rival};
    case Verdict::Seen:
        return {Tr::tr("seen"), Tone::Plain};
    case Verdict::Dead:
        return {Tr::tr("dead end"), Tone::Forbidden};
    case Verdict::OffTheEnd:
        return {Tr::tr("lost"), Tone::Rival};
    case Verdict::Meets:
        return {Tr::tr("meets"), Tone::Goal};
    case Verdict::NotTried:
        break;
    }
    return {{}, Tone::Plain};
}

QString describe(const Frame &frame, Code code)
{
    const Trace &trace = *frame.trace;
    const QString text = toText(code, trace.problem.wheels);
    if (trace.visits[code].entry == Visit::dead)
        return Tr::tr("%1 · dead end").arg(text);
    if (!frame.hasFound(code))
        return code == trace.problem.target ? Tr::tr("%1 · target").arg(text) : text;
    if (trace.isPartial())
        return text;
    const Entry &entry = trace.entries[frame.entryOf(code)];
    return (entry.fromTarget    ? Tr::tr("%1 · %2 from the target")
            : trace.isLayered() ? Tr::tr("%1 · layer %2")
                                : Tr::tr("%1 · depth %2"))
        .arg(text, grouped(entry.cost));
}

} // namespace lockstep::lock
