#include "ui/lock/model/frame.h"

#include <algorithm>

namespace lockstep::lock {
namespace {

// An expansion's steps: OpenLayer, Take, Test, a Look and a Push for each neighbour, Expanded
// and Count.
constexpr int firstLook = 3;

Step strideOf(const Trace &trace)
{
    return firstLook + 4 * trace.problem.wheels + 2;
}

void decode(const Trace &trace, Step offset, Frame &frame)
{
    const Step fromEnd = strideOf(trace) - offset;
    if (offset < firstLook) {
        frame.phase = Phase(int(Phase::OpenLayer) + offset);
    } else if (fromEnd <= 2) {
        frame.phase = fromEnd == 2 ? Phase::Expanded : Phase::Count;
        frame.looksKnown = 2 * trace.problem.wheels;
    } else {
        frame.phase = (offset - firstLook) % 2 == 0 ? Phase::Look : Phase::Push;
        frame.look = int(offset - firstLook) / 2;
        frame.looksKnown = frame.look + 1;
    }
}

} // namespace

std::optional<Index> Frame::focus() const
{
    if (phase == Phase::OpenLayer)
        return trace->expansions[popped].entry;
    return expansion ? std::optional(trace->expansions[*expansion].entry) : std::nullopt;
}

Code Frame::code() const
{
    if (phase == Phase::Replay)
        return trace->path[pathIndex];
    return focus() ? trace->entries[*focus()].code : trace->problem.start;
}

QList<Code> Frame::path() const
{
    if (phase == Phase::Replay)
        return trace->path.first(pathIndex + 1);
    if (phase == Phase::Finished)
        return trace->path;
    // A depth-first path can have half a million turns, of which few are drawn.
    constexpr Index mostCodes = 2000;
    return expansion && phase != Phase::OpenLayer ? trace->pathTo(*focus(), mostCodes)
                                                  : QList<Code>();
}

Index Frame::frontierEnd() const
{
    if (!trace->strategy && expansion && trace->isByDepth) {
        const auto known = std::span(trace->entries).first(pushed);
        return Index(std::ranges::partition_point(
                         known, [depth = trace->expanded(*expansion).cost](
                                    const Entry &entry) { return entry.cost <= depth; }) -
                     known.begin());
    }
    if (!trace->isLayered() || trace->stages.empty())
        return pushed;
    return trace->pushedBefore(trace->stages[stage].first);
}

Index Frame::entryOf(Code code) const
{
    const auto later = std::ranges::lower_bound(trace->shortcuts, std::pair(code, pushed));
    const bool hasShortcut = later != trace->shortcuts.begin() && later[-1].first == code;
    return hasShortcut ? later[-1].second : trace->visits[code].entry;
}

qint64 Frame::counter() const
{
    if (isOver() && trace->outcome == Outcome::Opened && trace->strategy != Strategy::Bidirectional)
        return trace->printed - (trace->strategy == Strategy::TestOnJoining);
    const bool counted = phase == Phase::Count || (isOver() && trace->outcome != Outcome::Opened &&
                                                   trace->outcome != Outcome::Capped);
    if (trace->strategy == Strategy::StepPerCode)
        return phase <= Phase::OpenLayer || counted ? popped : popped - 1;
    return stage + (counted && popped > 0) + (trace->strategy == Strategy::OneTooMany);
}

Step stepOf(const Trace &trace, Index expansion, Phase phase, int look)
{
    const Step first = 1 + expansion * strideOf(trace);
    if (phase <= Phase::Test)
        return first + int(phase) - int(Phase::OpenLayer);
    if (phase <= Phase::Push)
        return first + firstLook + Step{2} * look + (phase == Phase::Push);
    return first + strideOf(trace) - (phase == Phase::Expanded ? 2 : 1);
}

Step stepOfStage(const Trace &trace, int stage)
{
    if (stage <= 0)
        return 0;
    if (size_t(stage) >= trace.stages.size())
        return finishOf(trace);
    const Index first = trace.stages[stage].first;
    return trace.isLayered() ? stepOf(trace, first, Phase::OpenLayer)
                             : stepOf(trace, first - 1, Phase::Expanded);
}

Step stepOfPush(const Trace &trace, Index entry)
{
    if (entry < trace.seeds)
        return 0;
    const auto during = std::ranges::partition_point(
        trace.expansions, [entry](Expansion each) { return each.pushed <= entry; });
    const int look = trace.entries[entry].look;
    return stepOf(trace, Index(during - trace.expansions.begin()),
                  look == Look::none ? Phase::Expanded : Phase::Push, look);
}

Step finishOf(const Trace &trace)
{
    return stepOf(trace, trace.size(), Phase::OpenLayer);
}

Step lastOf(const Trace &trace)
{
    return finishOf(trace) + trace.path.size();
}

Frame frameAt(const Trace &trace, Step step)
{
    Frame frame{.trace = &trace, .pushed = trace.seeds};
    if (step <= 0)
        return frame;

    Index at = trace.size();
    if (step >= finishOf(trace)) {
        frame.pathIndex = int(std::min(step, lastOf(trace)) - finishOf(trace)) - 1;
        frame.phase = frame.pathIndex < 0 ? Phase::Finished : Phase::Replay;
    } else {
        at = Index((step - 1) / strideOf(trace));
        decode(trace, (step - 1) % strideOf(trace), frame);
    }
    frame.stage = trace.stageOf(at);
    frame.pushed = trace.pushedBefore(at);
    const bool between = frame.isOver() || frame.phase == Phase::OpenLayer;
    frame.popped = between ? at : at + 1;
    if (frame.popped > 0)
        frame.expansion = frame.popped - 1;
    if (between) {
        frame.looksKnown = frame.expansion ? 2 * trace.problem.wheels : 0;
        return frame;
    }
    const int looksPushed = frame.looksKnown - (frame.phase == Phase::Look);
    while (frame.pushed < trace.expansions[at].pushed &&
           (trace.entries[frame.pushed].look < looksPushed || frame.phase >= Phase::Expanded))
        ++frame.pushed;
    return frame;
}

bool happens(const Trace &trace, Step step)
{
    if (step <= 0 || step >= finishOf(trace))
        return step <= lastOf(trace);
    const auto at = Index((step - 1) / strideOf(trace));
    Frame frame;
    decode(trace, (step - 1) % strideOf(trace), frame);
    const Stage &stage = trace.stages[trace.stageOf(at)];
    const auto looks = trace.looksOf(at);
    const bool layered = trace.isLayered();
    const bool brokeOff = at + 1 == trace.size() &&
                          (trace.outcome == Outcome::Opened || trace.outcome == Outcome::Capped);
    switch (frame.phase) {
    case Phase::OpenLayer:
        return layered && stage.first == at;
    case Phase::Test:
        return trace.strategy && !testsOnJoining(*trace.strategy) &&
               trace.strategy != Strategy::Bidirectional && !trace.expansions[at].skipped;
    case Phase::Look:
        return size_t(frame.look) < looks.size();
    case Phase::Push:
        return size_t(frame.look) < looks.size() && joins(looks[frame.look].verdict);
    case Phase::Expanded:
        return !brokeOff;
    case Phase::Count:
        return layered && !brokeOff &&
               (trace.strategy == Strategy::StepPerCode || at + 1 == stage.first + stage.size);
    default:
        return true;
    }
}

} // namespace lockstep::lock
