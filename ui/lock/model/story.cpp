#include "ui/lock/model/story.h"

#include "solvers/core/tr.h"

namespace lockstep::lock {
namespace {

QString abridged(const QList<Code> &codes, int wheels, QStringView separator)
{
    if (codes.size() <= 12)
        return toText(codes, wheels, separator);
    return toText(codes.first(4), wheels, separator) + separator.toString() + u'…' +
           separator.toString() + toText(codes.last(4), wheels, separator);
}

QString verdictOnTarget(const Scene &scene)
{
    const Solution &solution = scene.solution;
    const Analysis &analysis = *solution.analysis;
    if (analysis.answer >= 0) {
        return Tr::tr("It has %1 shortest path(s). The one drawn is %2.", nullptr,
                      pluralOf(analysis.shortestPaths))
            .arg(toGroupedText(analysis.shortestPaths),
                 abridged(scene.path, solution.problem().wheels, u" → "));
    }
    return (analysis.sealsTarget ? Tr::tr("These dead ends seal the target in: %1.")
                                 : Tr::tr("These dead ends seal the start in: %1."))
        .arg(abridged(analysis.seal, solution.problem().wheels, u" "));
}

} // namespace

QStringList story(const Scene &scene, Code code, bool hidesFuture)
{
    const Trace &trace = *scene.frame.trace;
    const int wheels = trace.problem.wheels;
    const QString name = toText(code, wheels);
    const Index entry =
        scene.frame.hasFound(code) ? scene.frame.entryOf(code) : trace.visits[code].entry;
    const int distance = scene.solution.analysis->distances[code];
    if (hidesFuture && entry != Visit::dead && !scene.frame.hasFound(code))
        return {Tr::tr("The search has not found %1 yet.").arg(name)};

    QStringList lines;
    if (entry == Visit::dead)
        lines.append(Tr::tr("%1 is a dead end.").arg(name));
    else if (distance < 0)
        lines.append(Tr::tr("%1 cannot be reached from the start.").arg(name));
    else
        lines.append(Tr::tr("%1 is %Ln turn(s) from the start.", nullptr, distance).arg(name));
    if (!scene.explains && entry < Visit::dead && trace.entries[entry].parent != never) {
        lines.append(Tr::tr("It is discovered by %1, along %2.")
                         .arg(toText(trace.entries[trace.entries[entry].parent].code, wheels),
                              abridged(trace.pathTo(entry), wheels, u" → ")));
    } else if (entry == never && distance >= 0) {
        lines.append(Tr::tr("The search ends before it gets there."));
    }
    if (scene.explains)
        lines.append(verdictOnTarget(scene));
    return lines;
}

} // namespace lockstep::lock
