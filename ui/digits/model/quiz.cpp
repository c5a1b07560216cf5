#include "ui/digits/model/quiz.h"

#include "solvers/core/tr.h"
#include "ui/digits/model/narration.h"

namespace lockstep::digits {
namespace {

Question whichWay(const Trace &trace, int place)
{
    const DigitPlan &plan = trace.plans[place];
    const QString longer = Tr::tr("That way takes %n move(s).", nullptr, 10 - plan.moves());
    const QString whyNot =
        plan.isTrapped() ? Tr::tr("That way passes 0, and a leading zero freezes.") : longer;
    Question question;
    question.prompt =
        Tr::tr("The %1 digit must go from %2 to %3. Which way round?")
            .arg(placeName(place), QString::number(plan.from), QString::number(plan.to));
    question.options = {{Tr::tr("By +1"), plan.way == Way::Up, whyNot},
                        {Tr::tr("By −1"), plan.way == Way::Down, whyNot}};
    question.explanation =
        plan.isTrapped()
            ? Tr::tr("The shorter way would freeze the first digit at 0, so it takes %n move(s).",
                     nullptr, plan.moves())
            : Tr::tr("The shorter way round takes %n move(s).", nullptr, plan.moves());
    question.askedAt = trace.movesBefore(place);
    question.revealedAt = question.askedAt + 1; // More would give later answers away.
    question.keepsOrder = true;
    return question;
}

Question howMany(const Trace &trace)
{
    int straight = 0;
    int upwards = 0;
    int kept = 0;
    for (int place = 0; place < trace.plans.size(); ++place) {
        const DigitPlan &plan = trace.plans[place];
        straight += std::abs(plan.to - plan.from);
        upwards += plan.movesGoing(Way::Up);
        kept += place < lengthOf(trace.problem.to) ? plan.moves() : 0;
    }
    Question question;
    question.prompt =
        Tr::tr("How many moves turn %1 into %2?")
            .arg(QString::number(trace.problem.from), QString::number(trace.problem.to));
    question.options = {{QString::number(trace.answer), true}};
    question.explanation =
        Tr::tr("Each digit takes its shortest allowed way, which makes %n move(s) in all.", nullptr,
               trace.answer);
    question.offer(QString::number(trace.otherAnswer),
                   Tr::tr("That is the answer under the other rule."));
    question.offer(QString::number(kept), Tr::tr("That forgets to turn the extra digits to 0."));
    question.offer(QString::number(straight), Tr::tr("That never wraps between 9 and 0."));
    question.offer(QString::number(upwards), Tr::tr("That only ever turns by +1."));
    question.offer(QString::number(trace.answer + 1),
                   Tr::tr("That counts the numbers on the way, not the moves."));
    question.revealedAt = trace.answer;
    return question;
}

Question isItPossible(const Trace &trace)
{
    const bool possible = trace.answer >= 0;
    const QString why =
        possible
            ? Tr::tr("The target is no longer than the start, so each of its digits has a wheel.")
            : Tr::tr(
                  "The target is longer, and no move adds a digit: 9 wraps to 0 without a carry.");
    return Question::yesOrNo(
        Tr::tr("Can %1 be turned into %2?")
            .arg(QString::number(trace.problem.from), QString::number(trace.problem.to)),
        possible, why);
}

} // namespace

QList<Question> stepQuestions(const Trace &trace, Step step)
{
    if (step == 0 && trace.answer < 0)
        return {isItPossible(trace)};
    if (step >= trace.moves.size())
        return {};
    QList<Question> questions;
    const int place = trace.moves[step].place;
    if (trace.movesBefore(place) == step && trace.plans[place].moves() != 5)
        questions.append(whichWay(trace, place));
    const int left = trace.answer - int(step);
    Question question{
        Tr::tr("How many more moves turn %1 into %2?")
            .arg(QString::number(trace.path[step]), QString::number(trace.problem.to)),
        {{QString::number(left), true}},
        Tr::tr("Each digit takes its shortest allowed way, which makes %n move(s) in all.", nullptr,
               left)};
    question.offer(QString::number(trace.answer), Tr::tr("That counts the moves already made."));
    question.offer(QString::number(left + 1),
                   Tr::tr("That counts the numbers on the way, not the moves."));
    question.offer(QString::number(trace.movesBefore(place + 1) - step),
                   Tr::tr("That counts only one digit."));
    question.askedAt = step;
    question.revealedAt = trace.answer;
    return questions << question;
}

Question question(const Trace &trace, int number)
{
    QList<Question> questions;
    for (auto place = int(trace.plans.size()) - 1; place >= 0; --place) {
        const DigitPlan &plan = trace.plans[place];
        // Five either way has no one right answer.
        if (plan.moves() > 0 && plan.moves() != 5 && questions.size() < 3)
            questions.prepend(whichWay(trace, place));
    }
    questions.prepend(isItPossible(trace));
    if (trace.answer >= 0)
        questions.append(howMany(trace));
    return questions.at(number % questions.size());
}

} // namespace lockstep::digits
