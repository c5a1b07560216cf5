#include "ui/lock/model/solution.h"

#include "solvers/core/text.h"
#include "solvers/core/tr.h"
#include "solvers/lock/reader.h"
#include "solvers/lock/search.h"

#include <QThreadPool>

namespace lockstep::lock {
namespace {

void addStages(QList<Mark> &marks, const Trace &trace, bool labelled)
{
    const bool layered = trace.isLayered();
    for (int stage = 1; size_t(stage) < trace.stages.size(); ++stage) {
        const Step step = stepOfStage(trace, stage);
        if (step > marks.back().step)
            marks.append({step, labelled ? grouped(layered ? stage : trace.stages[stage].first)
                                         : QString()});
    }
    if (finishOf(trace) > marks.back().step)
        marks.append(Mark{finishOf(trace)});
}

void addReplay(QList<Mark> &marks, const Trace &trace)
{
    constexpr qsizetype mostMarks = 24;
    const qsizetype turns = trace.path.size() - 1;
    const qsizetype stride = turns / mostMarks + 1;
    for (qsizetype index = 0; index < turns; index += stride)
        marks.append({finishOf(trace) + 1 + index, index == 0 ? Tr::tr("path") : QString(), 0.42});
    if (turns >= 0)
        marks.append(Mark{lastOf(trace)});
}

/// While the other search runs a line that this one does not, this one stays at its last.
Frame alignedFrame(const Trace &trace, Step step)
{
    step = std::min(step, finishOf(trace));
    while (!happens(trace, step))
        --step;
    return frameAt(trace, step);
}

/// The expansions of @p stage that take @p code. Only a mistaken search has more than one.
QList<Index> expansionsOf(const Trace &trace, int stage, Code code)
{
    QList<Index> found;
    if (size_t(stage) >= trace.stages.size())
        return found;
    const Stage &range = trace.stages[stage];
    for (Index at = range.first; at < std::min(range.first + range.size, trace.size()); ++at) {
        if (trace.expanded(at).code == code)
            found.append(at);
    }
    return found;
}

/// Giving a six-wheel trace's 60 MB back to the system takes most of a frame, so a worker does it.
std::shared_ptr<const Trace> shared(Trace trace)
{
    return {new Trace(std::move(trace)), [](const Trace *spent) {
                QThreadPool *pool = QThreadPool::globalInstance();
                if (spent->problem.wheels < maxTracedWheels || !pool ||
                    !pool->tryStart([spent] { delete spent; }))
                    delete spent;
            }};
}

} // namespace

const QStringList &phaseIds()
{
    static const QStringList ids{"begin", "open", "take",     "test",
                                 "look",  "push", "expanded", "count"};
    return ids;
}

Frame Solution::frame(Step step) const
{
    return rival ? alignedFrame(*trace, step) : frameAt(*trace, step);
}

Frame Solution::rivalFrame(Step step) const
{
    return alignedFrame(*rival, step);
}

std::optional<Step> Solution::firstDifference() const
{
    const auto at = rival ? lock::firstDifference(*trace, *rival) : std::nullopt;
    if (!at)
        return std::nullopt;
    // On to the line whose effect can be seen: in what is taken, what waits, or the counter.
    const bool bothCount = trace->isLayered() && rival->isLayered();
    const auto looksOf = [bothCount](const Frame &frame) {
        const Trace &of = *frame.trace;
        return std::tuple(frame.expansion ? of.expanded(*frame.expansion).code : never,
                          frame.popped, frame.pushed,
                          frame.pushed > 0 ? of.entries[frame.pushed - 1].code : never,
                          frame.isOver(),
                          frame.isOver() ? of.printed
                          : bothCount    ? frame.counter()
                                         : 0);
    };
    const Track steps = track();
    for (Step step = *at == 0 ? 0 : stepOf(*trace, *at - 1, Phase::Take); step < steps.last;) {
        step = steps.stopBeyond(step, 1, 0);
        if (looksOf(frame(step)) != looksOf(rivalFrame(step)))
            return step;
    }
    return std::nullopt;
}

Step Solution::faultStep() const
{
    if (!breach || breach->expansion >= rival->size())
        return finishOf(*rival);
    const Step step = stepOf(*rival, breach->expansion, Phase::Expanded);
    return happens(*rival, step) ? step : finishOf(*rival);
}

QList<Code> Solution::shortestPath(int way) const
{
    if (analysis->answer < 0)
        return {};
    // The next code on a shortest path from @p from, among its neighbours after @p after.
    const auto onward = [this](Code from, std::optional<Code> after) -> std::optional<Code> {
        const Neighbours next(from, problem().wheels);
        const auto found = std::find_if(
            after ? std::ranges::find(next, *after) + 1 : next.begin(), next.end(), [&](Code code) {
                return (*onShortestPath)[code] &&
                       analysis->distances[code] > analysis->distances[from];
            });
        return found == next.end() ? std::nullopt : std::optional(*found);
    };
    QList<Code> path{problem().start};
    for (;; --way) {
        while (const auto next = onward(path.back(), {}))
            path.append(*next);
        qsizetype fork = path.size() - 1;
        while (fork > 0 && !onward(path[fork - 1], path[fork]))
            --fork;
        if (way <= 0 || fork == 0)
            return path;
        path[fork] = *onward(path[fork - 1], path[fork]);
        path.resize(fork + 1);
    }
}

Track Solution::track() const
{
    QList<Mark> marks{{0, QStringLiteral("0")}};
    addStages(marks, *trace, true);
    if (rival)
        addStages(marks, *rival, false);
    else
        addReplay(marks, *trace);

    const auto inEither = [trace = trace, rival = rival](auto stops) {
        return [=](Step step) {
            if (!rival)
                return stops(*trace, step);
            return (step <= finishOf(*trace) && stops(*trace, step)) ||
                   (step <= finishOf(*rival) && stops(*rival, step));
        };
    };
    const auto endsState = [](const Trace &of, Step step) {
        return frameAt(of, step).phase >= Phase::Expanded &&
               frameAt(of, step).phase != Phase::Count && happens(of, step);
    };
    return {marks.back().step,
            marks,
            {{inEither(happens), 900}, {inEither(endsState), 600}, {{}, 1400}},
            2};
}

QJsonObject Solution::positionToJson(Step step) const
{
    const bool ofRival = rival && step > finishOf(*trace);
    const Trace &of = ofRival ? *rival : *trace;
    const Frame frame = frameAt(of, step);
    QJsonObject position;
    if (ofRival)
        position["rival"] = true;
    if (frame.isOver()) {
        if (step >= (rival ? std::max(finishOf(*trace), finishOf(*rival)) : lastOf(of)))
            return {{"end", true}};
        position["path"] = frame.pathIndex;
        return position;
    }
    position["layer"] = frame.stage;
    if (step == stepOfStage(of, frame.stage))
        return position;
    const Index at = frame.phase == Phase::OpenLayer ? frame.popped : frame.popped - 1;
    const Code code = of.expanded(at).code;
    position["code"] = toText(code, problem().wheels);
    position["phase"] = phaseIds()[int(frame.phase)];
    if (frame.phase == Phase::Look || frame.phase == Phase::Push)
        position["neighbour"] = frame.look;
    if (of.visits[code].expansion != at)
        position["repeat"] = int(expansionsOf(of, frame.stage, code).indexOf(at));
    return position;
}

Step Solution::positionFromJson(const QJsonObject &position) const
{
    const Trace &of = rival && position["rival"].toBool() ? *rival : *trace;
    if (position["fault"].toBool() && rival)
        return faultStep();
    if (position["end"].toBool())
        return std::max(lastOf(*trace), rival ? finishOf(*rival) : 0);
    if (position.contains(u"path"))
        return finishOf(of) + 1 + std::max(-1, position["path"].toInt());
    const int stage = std::max(0, position["layer"].toInt());
    const auto code = readCode(position["code"].toString(), problem().wheels);
    if (!code)
        return stepOfStage(of, stage);
    const Index at = position.contains(u"repeat")
                         ? expansionsOf(of, stage, *code).value(position["repeat"].toInt(), never)
                         : of.visits[*code].expansion;
    if (at == never)
        return stepOfStage(of, stage);
    const qsizetype phase = phaseIds().indexOf(position["phase"].toString());
    return stepOf(of, at, phase > 0 ? Phase(phase) : Phase::Expanded,
                  std::clamp(position["neighbour"].toInt(), 0, 2 * problem().wheels - 1));
}

std::optional<Solution> solveLock(const Problem &problem, Strategy strategy,
                                  std::optional<Strategy> rival, const Progress &progress,
                                  const Solution &earlier, Order order)
{
    const Solution known = earlier && earlier.problem() == problem ? earlier : Solution();
    Solution solution{{}, {}, known.analysis, known.onShortestPath};
    if (!known) {
        auto analysis = analyse(problem, progress);
        if (!analysis)
            return std::nullopt;
        std::vector<bool> lit(codeCount(problem.wheels));
        for (const Code code : analysis->onShortestPaths)
            lit[code] = true;
        solution.analysis = std::make_shared<Analysis>(std::move(*analysis));
        solution.onShortestPath = std::make_shared<std::vector<bool>>(std::move(lit));
    }
    const auto traced = [&](Strategy wanted, Order its) -> std::shared_ptr<const Trace> {
        for (const auto &trace : {known.trace, known.rival}) {
            if (trace && trace->strategy == wanted && trace->order == its)
                return trace;
        }
        auto trace = search(problem, wanted, progress, its);
        return trace ? shared(std::move(*trace)) : nullptr;
    };
    if (rival)
        solution.rival = traced(*rival, order);
    solution.trace = traced(strategy, {});
    if (!solution.trace || (rival && !solution.rival))
        return std::nullopt;
    if (rival && isMistake(*rival))
        solution.partsAt = solution.firstDifference();
    // The runner ends with the last report, which should be about the search that is shown.
    const Trace &shown = *solution.trace;
    const qint64 layer = shown.size() == 0 ? 0 : shown.expanded(shown.size() - 1).cost;
    if (!progress.report({1, layer, qint64(shown.entries.size())}))
        return std::nullopt;
    return solution;
}

Solution withRecording(Solution solution, const Failure &failure)
{
    if (auto trace = traceOf(solution.problem(), failure)) {
        solution.breach = firstBreach(*trace, *solution.analysis);
        solution.rival = std::make_shared<Trace>(std::move(*trace));
    }
    return solution;
}

} // namespace lockstep::lock
