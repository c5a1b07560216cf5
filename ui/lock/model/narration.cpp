#include "ui/lock/model/narration.h"

#include "solvers/core/text.h"
#include "solvers/core/tr.h"
#include "solvers/lock/search.h"
#include "ui/document/wording.h"
#include "ui/lock/model/strategies.h"

namespace lockstep::lock {
namespace {

/// The sentences for one frame.
class Narrator
{
public:
    /// @p brief leaves out reasons, when two searches share the room for one.
    Narrator(const Frame &frame, int answer, bool brief)
        : m_frame(frame), m_trace(*frame.trace), m_problem(m_trace.problem), m_answer(answer),
          m_brief(brief), m_code(text(frame.code())), m_target(text(m_problem.target))
    {}

    QString sentence() const
    {
        switch (m_frame.phase) {
        case Phase::Begin:
            return begin();
        case Phase::OpenLayer:
            return openLayer();
        case Phase::Take:
            return take();
        case Phase::Test:
            return m_frame.code() == m_problem.target
                       ? Tr::tr("%1 is the target, so the search stops.").arg(m_code)
                       : Tr::tr("%1 is not the target, so its neighbours are tried.").arg(m_code);
        case Phase::Look:
            return look();
        case Phase::Push:
            return push();
        case Phase::Expanded:
            return expanded();
        case Phase::Count:
            return (is(Strategy::StepPerCode)
                        ? Tr::tr("The counter rises to %1 after a single combination.")
                    : is(Strategy::SizeInLoop)
                        ? Tr::tr(
                              "i has caught up with the queue's size, so the counter rises to %1.")
                        : Tr::tr("The layer is used up, so the counter rises to %1."))
                .arg(grouped(m_frame.counter()));
        case Phase::Finished:
            return m_trace.outcome == Outcome::Opened ? sentences(found(), judgement())
                                                      : sentences(notFound(), judgement());
        case Phase::Replay:
            break;
        }
        return replay();
    }

private:
    QString text(Code code) const { return toText(code, m_problem.wheels); }
    bool is(Strategy strategy) const { return m_trace.strategy == strategy; }
    Index at() const { return m_frame.popped - 1; }
    Code neighbour() const { return m_trace.lookedAt(at(), m_frame.look); }

    QString begin() const
    {
        if (!m_trace.strategy)
            return infoOf({}).summary;
        if (m_trace.seeds == 0)
            return Tr::tr("Before it starts, the search checks the dead ends.");
        if (m_trace.hasTwoEnds())
            return Tr::tr("Two searches start, one from %1 and one from %2.").arg(m_code, m_target);
        if (!m_trace.isLayered())
            return sentences(Tr::tr("The search starts at %1.").arg(m_code),
                             infoOf(m_trace.strategy).summary);
        return Tr::tr("The search for %2 starts with %1 alone in the queue. That is layer 0.")
            .arg(m_code, m_target);
    }

    QString openLayer() const
    {
        const Stage &stage = m_trace.stages[m_frame.stage];
        const auto size = int(stage.size);
        const QString layer = grouped(m_trace.expanded(stage.first).cost);
        if (is(Strategy::Bidirectional)) {
            return (m_trace.expanded(stage.first).fromTarget
                        ? Tr::tr("The target's frontier is the smaller, so its layer %1 goes next, "
                                 "with %Ln combination(s).",
                                 nullptr, size)
                        : Tr::tr("The start's frontier is no larger, so its layer %1 goes next, "
                                 "with %Ln combination(s).",
                                 nullptr, size))
                .arg(layer);
        }
        if (is(Strategy::SizeInLoop))
            return Tr::tr("A round begins. It goes on while i is less than the queue's size, which "
                          "keeps changing.");
        if (is(Strategy::StackForQueue))
            return Tr::tr(
                "The stack holds %Ln combination(s), so this round takes that many, newest first.",
                nullptr, size);
        if (!m_brief && m_frame.hasFound(m_problem.target) && m_frame.stage > 0 &&
            !testsOnJoining(*m_trace.strategy))
            return Tr::tr("Layer %1 holds %Ln combination(s), the target among them. The search "
                          "goes on, because a combination is tested only when it leaves the queue.",
                          nullptr, size)
                .arg(layer);
        return sentences(
            sentences(Tr::tr("The queue now holds layer %1: %Ln combination(s).", nullptr, size)
                          .arg(layer),
                      members()),
            m_brief || !is(Strategy::BreadthFirst)
                ? QString()
                : Tr::tr("Each is %n turn(s) from %1, and no fewer will do.", nullptr,
                         m_frame.stage)
                      .arg(text(m_problem.start)));
    }

    QString take() const
    {
        if (m_trace.expansions[at()].skipped)
            return Tr::tr("%1 leaves the queue again. It was expanded before, so it is skipped.")
                .arg(m_code);
        if (!m_trace.strategy)
            return Tr::tr("%1 is taken next.").arg(m_code);
        if (is(Strategy::AStar)) {
            const int left = freeDistance(m_frame.code(), m_problem.target, m_problem.wheels);
            const qint64 made = m_trace.expanded(at()).cost;
            return Tr::tr("%1 has the least g + h, %2 + %3 = %4, so it leaves the queue.")
                .arg(m_code, grouped(made), grouped(left), grouped(made + left));
        }
        return (m_trace.isStack() ? Tr::tr("%1 leaves the top of the stack.")
                                  : Tr::tr("%1 leaves the front of the queue."))
            .arg(m_code);
    }

    QString look() const
    {
        const Look look = m_trace.looksOf(at())[m_frame.look];
        if (look.turn == Look::none)
            return Tr::tr("It goes from %1 to %2, which is not one turn away.")
                .arg(m_code, text(neighbour()));
        const QString turn = (look.turn % 2 == 0 ? Tr::tr("+1 on wheel %1 gives %2.")
                                                 : Tr::tr("−1 on wheel %1 gives %2."))
                                 .arg(QString::number(look.turn / 2 + 1), text(neighbour()));
        return sentences(turn,
                         std::array{Tr::tr("It is new."),
                                    Tr::tr("This way to it is shorter than the one known."),
                                    Tr::tr("It was found before, but nothing says so."),
                                    Tr::tr("It has been seen, so it is skipped."),
                                    Tr::tr("It is a dead end, so it is skipped."),
                                    Tr::tr("This program's wheels do not wrap, so it is lost."),
                                    Tr::tr("The other search has it: they meet."),
                                    QString()}[size_t(look.verdict)]);
    }

    QString push() const
    {
        const bool marks =
            m_trace.strategy && !is(Strategy::NoSeenSet) && !skipsRepeats(*m_trace.strategy);
        const QString joined = m_trace.isStack()
                                   ? Tr::tr("%1 is marked as seen and goes on top of the stack.")
                               : marks ? Tr::tr("%1 is marked as seen and joins the queue.")
                                       : Tr::tr("%1 joins the queue.");
        return sentences(joined.arg(text(neighbour())),
                         neighbour() == m_problem.target ? targetWaits() : QString());
    }

    QString targetWaits() const
    {
        if (m_brief || !m_trace.strategy || testsOnJoining(*m_trace.strategy))
            return {};
        if (m_trace.isStack())
            return Tr::tr("The target is on the stack, but the search goes on until it is taken.");
        return Tr::tr("The target has joined, but the search goes on until it leaves the queue.");
    }

    QString expanded() const
    {
        if (m_trace.expansions[at()].skipped || m_trace.isPartial())
            return take();
        QList<Code> joined;
        QList<Code> repeats;
        QList<Code> dead;
        const auto looks = m_trace.looksOf(at());
        for (int look = 0; size_t(look) < looks.size(); ++look) {
            const Verdict verdict = looks[look].verdict;
            if (joins(verdict) || verdict == Verdict::Dead)
                (verdict == Verdict::Repeat ? repeats
                 : verdict == Verdict::Dead ? dead
                                            : joined)
                    .append(m_trace.lookedAt(at(), look));
        }
        QString said = take();
        if (joined.isEmpty() && repeats.isEmpty())
            said = sentences(said, m_trace.strategy ? Tr::tr("None of its neighbours is new.")
                                                    : Tr::tr("Nothing joins."));
        said = sentences(
            said,
            m_trace.isStack()   ? about(joined, Tr::tr("%1 goes on top."), Tr::tr("%1 go on top."))
            : !m_trace.strategy ? about(joined, Tr::tr("%1 joins."), Tr::tr("%1 join."))
            : is(Strategy::AStar)
                ? about(joined, Tr::tr("%1 joins it."), Tr::tr("%1 join it."))
                : about(joined, Tr::tr("%1 joins at the back."), Tr::tr("%1 join at the back.")));
        said = sentences(said, about(repeats, Tr::tr("%1 joins again."), Tr::tr("%1 join again.")));
        if (!m_brief)
            said = sentences(said,
                             about(dead, Tr::tr("%1 is a dead end."), Tr::tr("%1 are dead ends.")));
        return sentences(said, joined.contains(m_problem.target) ? targetWaits() : QString());
    }

    /// The sentence for one code or for several, with their names; empty for none.
    QString about(const QList<Code> &codes, const QString &one, const QString &several) const
    {
        if (codes.isEmpty())
            return {};
        if (codes.size() == 1)
            return one.arg(text(codes.front()));
        //: Parts the members of a list.
        const QString most = toText(codes.first(codes.size() - 1), m_problem.wheels, Tr::tr(", "));
        return several.arg(Tr::tr("%1 and %2").arg(most, text(codes.back())));
    }

    /// Names the codes of the layer that is about to leave, or its two ends.
    QString members() const
    {
        const auto layer = std::span(m_trace.entries)
                               .subspan(*m_frame.focus(), m_trace.stages[m_frame.stage].size);
        if (layer.size() > 8)
            return Tr::tr("%1 is at the front, and %2 at the back.")
                .arg(m_code, text(layer.back().code));
        QList<Code> codes;
        for (const Entry &entry : layer)
            codes.append(entry.code);
        return about(codes, Tr::tr("It is %1."), Tr::tr("They are %1."));
    }

    QString found() const
    {
        if (m_trace.hasTwoEnds())
            return Tr::tr(
                       "The two searches meet next to %1. Together their paths make %Ln turn(s).",
                       nullptr, m_trace.printed)
                .arg(m_code);
        if (is(Strategy::BreadthFirst) && !m_brief)
            return Tr::tr("The target %1 leaves the queue in layer %2. No earlier layer held it, "
                          "so the answer is %2.")
                .arg(m_target, grouped(m_trace.printed));
        return Tr::tr("It reaches %1 after %Ln expansion(s), and prints %2.", nullptr,
                      int(m_trace.size()))
            .arg(m_target, QString::number(m_trace.printed));
    }

    QString notFound() const
    {
        const auto size = int(m_trace.size());
        switch (m_trace.outcome) {
        case Outcome::StartDead:
            return Tr::tr("The start %1 is a dead end, so the lock is jammed before any turn. "
                          "It prints -1.")
                .arg(m_code);
        case Outcome::TargetDead:
            return Tr::tr(
                       "The target %1 is a dead end, so it can never join the queue. It prints -1.")
                .arg(m_target);
        case Outcome::Unfinished:
            return Tr::tr("The recording ends after %Ln expansion(s), with no answer.", nullptr,
                          size);
        case Outcome::Stopped:
            return Tr::tr("It stops after %Ln expansion(s), and prints %1.", nullptr, size)
                .arg(m_trace.printed);
        case Outcome::Capped:
            return Tr::tr("It is stopped at the cap of %1 pushes. A judge would report that it ran "
                          "out of time or memory.")
                .arg(grouped(pushCap));
        default:
            if (m_trace.isStack())
                return Tr::tr("The stack ran dry after %Ln combination(s) without reaching %1. It "
                              "prints -1.",
                              nullptr, size)
                    .arg(m_target);
            return Tr::
                tr("The queue ran dry after %Ln combination(s) without reaching %1. It prints -1.",
                   nullptr, size)
                    .arg(m_target);
        }
    }

    QString judgement() const
    {
        if (m_trace.outcome == Outcome::Capped || m_trace.outcome == Outcome::Unfinished ||
            is(Strategy::BreadthFirst))
            return {};
        if (m_answer >= 0 && m_trace.path.size() - 1 > m_answer)
            return Tr::tr("Its path is not shortest: the right answer is %1.").arg(m_answer);
        return m_trace.printed == m_answer
                   ? Tr::tr("That is the right answer.")
                   : Tr::tr("That is wrong: the answer is %1.").arg(m_answer);
    }

    QString replay() const
    {
        const auto turns = int(m_trace.path.size() - 1);
        if (m_frame.isOpen())
            return sentences(
                Tr::tr("The lock opens at %1 after %Ln turn(s).", nullptr, turns).arg(m_code),
                judgement());
        if (m_frame.pathIndex == 0)
            return Tr::
                tr("Each combination remembers the one that found it. That gives a path from %1.")
                    .arg(m_code);
        return Tr::tr("Turn %1 of %2 takes %3 to %4.")
            .arg(grouped(m_frame.pathIndex), grouped(turns),
                 text(m_trace.path[m_frame.pathIndex - 1]), m_code);
    }

    const Frame &m_frame;
    const Trace &m_trace;
    const Problem &m_problem;
    int m_answer;
    bool m_brief;
    QString m_code;
    QString m_target;
};

} // namespace

QString narration(const Solution &solution, Step step)
{
    if (solution.breach && step == solution.faultStep())
        return describe(*solution.breach, *solution.rival, *solution.analysis);
    const auto said = [&](const Frame &frame) {
        const QString sentence =
            Narrator(frame, solution.analysis->answer, bool(solution.rival)).sentence();
        const StrategyInfo info = infoOf(frame.trace->strategy);
        // These go wrong by what they do not do, so the step itself would read as a right one.
        const auto strategy = frame.trace->strategy;
        const bool omits = strategy == Strategy::OneTooMany || strategy == Strategy::SizeInLoop ||
                           strategy == Strategy::OneWay || strategy == Strategy::MissesWheel;
        const bool sumsUp = step == 0 || (omits && step == solution.partsAt);
        return solution.rival ? Tr::tr("%1: %2").arg(info.title, sumsUp ? info.summary : sentence)
                              : sentence;
    };
    const QString first = said(solution.frame(step));
    return solution.rival ? first + u'\n' + said(solution.rivalFrame(step)) : first;
}

QString passage(const Solution &solution, Step from, Step to)
{
    if (solution.rival || solution.trace->strategy != Strategy::BreadthFirst)
        return Tr::tr("The search goes on.");
    const Frame first = solution.frame(from);
    if (solution.frame(to).pushed == first.pushed)
        return Tr::tr("Layer %1 is leaving the queue, and nothing joins it.").arg(first.stage);
    return Tr::tr("Layer %1 is leaving the queue, and layer %2 is joining it.")
        .arg(first.stage)
        .arg(first.stage + 1);
}

} // namespace lockstep::lock
