#include "ui/lock/model/stepquestions.h"

#include "solvers/core/text.h"
#include "solvers/core/tr.h"
#include "ui/lock/model/quiz.h"

#include <algorithm>
#include <cstdlib>

namespace lockstep::lock {
namespace {

std::optional<Question> whatLeaves(const Frame &frame)
{
    const Trace &trace = *frame.trace;
    // In mid-expansion the next to leave a stack may not have joined yet.
    if (frame.popped >= trace.size() || trace.expansions[frame.popped].entry >= frame.pushed ||
        !trace.strategy || trace.hasTwoEnds())
        return std::nullopt;
    const auto nameOf = [&](Index entry) {
        return toText(trace.entries[entry].code, trace.problem.wheels);
    };
    const QString next = nameOf(trace.expansions[frame.popped].entry);
    const bool isQueue = trace.isLayered() && !trace.isStack();
    Question question{
        trace.isStack() ? Tr::tr("Which combination leaves the stack next?")
                        : Tr::tr("Which combination leaves the queue next?"),
        {{next, true}},
        (isQueue
             ? Tr::tr("%1 has waited longest, and a queue lets the oldest combination leave first.")
         : trace.isStack()
             ? Tr::tr("%1 joined last, and a stack lets the newest combination leave first.")
             : Tr::tr("%1 is at the front: nothing that waits has a smaller g + h."))
            .arg(next)};
    const std::vector<Index> waiting = trace.waiting(frame.popped, frame.pushed, 1000);
    const QString behind = isQueue
                               ? Tr::tr("That combination is waiting, but others joined before it.")
                               : Tr::tr("That combination is waiting, but another is ahead of it.");
    for (const size_t place : {waiting.size() - 1, waiting.size() / 2, size_t{1} % waiting.size()})
        question.offer(nameOf(waiting[place]), behind);
    if (frame.popped > 0)
        question.offer(nameOf(trace.expansions[frame.popped - 1].entry),
                       Tr::tr("That combination has left already."));
    question.revealedAt = stepOf(trace, frame.popped, Phase::Take);
    return question.options.size() > 1 ? std::optional(question) : std::nullopt;
}

std::optional<Question> whatJoins(const Frame &frame)
{
    const Trace &trace = *frame.trace;
    const bool isUnderWay = frame.phase >= Phase::Take && frame.phase < Phase::Expanded;
    const Index at = frame.popped - isUnderWay;
    if (at >= trace.size() || !trace.strategy)
        return std::nullopt;
    for (int turn = 0; turn < 2 * trace.problem.wheels; ++turn) {
        const Verdict verdict = trace.verdict(at, turn);
        if (verdict != Verdict::New && verdict != Verdict::Seen && verdict != Verdict::Dead)
            return std::nullopt;
    }
    Question question = whichAreNew(trace, at);
    const bool none = std::ranges::none_of(question.options, &Question::Option::right);
    question.options.append({Tr::tr("None"), none, Tr::tr("At least one of them is new.")});
    if (none)
        question.explanation = Tr::tr("Every neighbour is seen or dead, so nothing joins.");
    return question;
}

Question howFar(const Solution &solution, Step step, Code code)
{
    const Trace &trace = *solution.trace;
    const Problem &problem = trace.problem;
    const QString name = toText(code, problem.wheels);
    const QString start = toText(problem.start, problem.wheels);
    const int distance = solution.analysis->distances[code];
    const QString noWay = Tr::tr("There is no way");
    Question question{
        Tr::tr("What is the least number of turns from %1 to %2?").arg(start, name),
        {{distance < 0 ? noWay : grouped(distance), true}},
        (distance < 0
             ? Tr::tr("Every way from %1 to %2 meets a dead end.")
             : Tr::tr("From %1, breadth-first search finds %2 after %Ln turn(s), and no sooner.",
                      nullptr, distance))
            .arg(start, name)};
    const int direct = freeDistance(problem.start, code, problem.wheels);
    int unwrapped = 0;
    for (int wheel = 0; wheel < problem.wheels; ++wheel)
        unwrapped += std::abs(digitOf(code, wheel, problem.wheels) -
                              digitOf(problem.start, wheel, problem.wheels));
    question.offer(grouped(direct), Tr::tr("That would do if there were no dead ends."));
    question.offer(grouped(unwrapped), Tr::tr("That never wraps between 9 and 0."));
    if (distance >= 0) {
        question.offer(grouped(distance + 1),
                       Tr::tr("That counts the combinations on the way, not the turns."));
        question.offer(grouped(distance + 2), Tr::tr("There is a shorter way."));
    }
    question.offer(noWay, Tr::tr("There is a way."));
    const Index entry = trace.visits[code].entry;
    const bool showsIt = trace.strategy == Strategy::BreadthFirst && entry < Visit::dead;
    question.revealedAt = showsIt ? std::max(step, stepOfPush(trace, entry)) : step;
    return question;
}

} // namespace

QList<Question> stepQuestions(const Solution &solution, Step step, std::optional<Code> subject)
{
    const Frame frame = solution.frame(step);
    QList<Question> questions;
    for (const auto kind : {whatLeaves, whatJoins}) {
        if (const auto question = frame.isOver() ? std::nullopt : kind(frame))
            questions.append(*question);
    }
    questions.insert(subject ? 0 : questions.size(),
                     howFar(solution, step, subject.value_or(solution.problem().target)));
    for (Question &question : questions)
        question.askedAt = step;
    return questions;
}

} // namespace lockstep::lock
