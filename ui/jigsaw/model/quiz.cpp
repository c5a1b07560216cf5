#include "ui/jigsaw/model/quiz.h"

#include "solvers/core/tr.h"

namespace lockstep::jigsaw {
namespace {

QString nameOf(const Problem &problem, Slot slot)
{
    return Tr::tr("%1 as %2").arg(letterOf(slot.piece), toText(problem.pieceIn(slot)));
}

/// @p placed is a Place event in any slot but the first.
Question whichFits(const Trace &trace, Index placed)
{
    const Problem &problem = trace.problem;
    const Event &event = trace.events[placed];
    const int edge = problem.pieceIn(trace.events[event.parent].slot()).right();
    const QString needed = QString::number(partnerOf(edge));
    Question question;
    question.prompt =
        Tr::tr("Which piece and turn fits slot %1? Each reads top, right, bottom, left.")
            .arg(event.place + 1);
    question.options = {{nameOf(problem, event.slot()), true}};
    question.explanation = Tr::tr("The row ends in %1, and %2 has %3 on its left.")
                               .arg(QString::number(edge), nameOf(problem, event.slot()), needed);

    const auto offerFirst = [&](auto tempting, const QString &whyNot) {
        const Placement row = trace.placementAt(event.parent);
        for (int index = 0; index < turnCount * problem.size(); ++index) {
            const Slot slot{index / turnCount, index % turnCount};
            const Piece piece = problem.pieceIn(slot);
            if (std::ranges::count(row, slot.piece, &Slot::piece) == 0 &&
                piece.left() != partnerOf(edge) && tempting(piece))
                return question.offer(nameOf(problem, slot), whyNot);
        }
    };
    offerFirst([&](Piece piece) { return piece.left() == edge; },
               Tr::tr("Equal edges do not join: they must add up to 9."));
    offerFirst([&](Piece piece) { return piece.right() == partnerOf(edge); },
               Tr::tr("That has %1 on its right, not on its left.").arg(needed));
    offerFirst([&](Piece piece) { return piece.left() + edge == 10; },
               Tr::tr("Those edges add up to 10, not 9."));
    offerFirst([&](Piece piece) { return piece.top() == partnerOf(edge); },
               Tr::tr("The first digit is the top; the left edge is the last."));
    question.askedAt = event.parent + Step{1};
    question.revealedAt = placed + Step{1};
    return question;
}

/// @p placed is a Place event whose branch is recorded to its end or to a chain.
Question canItBeFinished(const Trace &trace, Index placed)
{
    const Event &event = trace.events[placed];
    const auto find = std::ranges::upper_bound(trace.finds, placed);
    const bool possible = find != trace.finds.end() && *find < event.takenBack;
    Question question = Question::yesOrNo(
        Tr::tr("Can this start be finished, using every piece?"), possible,
        possible ? Tr::tr("The loose pieces can follow it, one join after another.")
                 : Tr::tr("Every way on gets stuck, so backtracking takes the last piece back."));
    question.askedAt = placed + Step{1};
    question.revealedAt = (possible ? *find : event.takenBack) + Step{1};
    return question;
}

} // namespace

QList<Question> stepQuestions(const Solution &solution, Step step)
{
    const Event *event = solution.filling ? nullptr : solution.eventAt(step);
    if (!event || !solution.eventAt(step + 1))
        return {};
    const Trace &trace = *solution.trace;
    const auto index = Index(step - 1);
    if (event->kind == Event::Try && event->place > 0) {
        const int edge = trace.problem.pieceIn(trace.placementAt(index)[event->place - 1]).right();
        const int offered = trace.problem.pieceIn(event->slot()).left();
        Question question = Question::yesOrNo(
            Tr::tr("Does %1 join the row?").arg(nameOf(trace.problem, event->slot())),
            offered == partnerOf(edge),
            Tr::tr("The two edges make %1 + %2 = %3, and a join needs 9.")
                .arg(edge)
                .arg(offered)
                .arg(edge + offered));
        question.askedAt = step;
        question.revealedAt = step + 1;
        return {question};
    }
    if (event->kind != Event::Place || event->place + 1 == trace.problem.size())
        return {};
    QList<Question> questions;
    const std::vector<Index> children = trace.childrenOf(index);
    const auto fits = std::ranges::find(children, Event::Place,
                                        [&](Index child) { return trace.events[child].kind; });
    if (fits != children.end() && whichFits(trace, *fits).options.size() > 1)
        questions.append(whichFits(trace, *fits));
    if (event->takenBack != never || (!trace.finds.empty() && index < trace.finds.back()))
        questions.append(canItBeFinished(trace, index));
    return questions;
}

Question question(const Solution &solution, int number)
{
    const Trace &trace = *solution.trace;
    const std::vector<Index> &joined = solution.askable->joined;
    const auto &starts = solution.askable->starts;
    Random random{quint32(number)};
    const auto pick = [&](const std::vector<Index> &among) {
        return among[size_t(random.below(int(among.size())))];
    };
    const bool noStarts = starts[0].empty() && starts[1].empty();
    if (!joined.empty() && (number % 2 == 0 || noStarts)) {
        if (Question fits = whichFits(trace, pick(joined)); fits.options.size() > 1 || noStarts)
            return fits;
    }
    if (noStarts)
        return canItBeFinished(
            trace, pick(trace.places)); // Nothing joins, so every start is recorded whole.
    const bool possible = starts[0].empty() || (!starts[1].empty() && number / 2 % 2 == 1);
    return canItBeFinished(trace, pick(starts[possible]));
}

} // namespace lockstep::jigsaw
