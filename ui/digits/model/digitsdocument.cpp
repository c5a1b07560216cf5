#include "ui/digits/model/digitsdocument.h"

#include "solvers/core/tr.h"
#include "solvers/digits/judge.h"
#include "ui/digits/model/narration.h"
#include "ui/digits/model/quiz.h"

namespace lockstep::digits {
namespace {

Outline outline()
{
    return {
        Tr::tr("Digits"),
        {Tr::tr("Turn x into y. A move adds or subtracts 1 on one digit; 9 wraps to 0 and 0 to 9. "
                "A leading zero is gone for good. The answer is the fewest moves, or -1 when y is "
                "longer than x (CSU OJ 1958)."),
         Tr::tr("A well-known accepted program adds up each digit's shorter way round, even when "
                "the first digit would pass through 0. Choose the free rule to get its answers."),
         Tr::tr("In Play, click the upper or lower half of a digit or scroll on it, or choose one "
                "with Left and Right and turn it with Up and Down.")},
        {{Tr::tr("Four digits, four ways round"),
          Tr::tr("Three digits take the shorter way. The first may not."), toText({1872, 9105})},
         {Tr::tr("Sample 1: one move"), Tr::tr("A move changes one digit by one."),
          toText({10, 11})},
         {Tr::tr("Sample 2: impossible"),
          Tr::tr("There is no carry, so a number never grows longer."), toText({99, 100})},
         {Tr::tr("Sample 3: two digits"), Tr::tr("Each digit is a small problem of its own."),
          toText({52, 75})},
         {Tr::tr("Wraparound"), Tr::tr("Passing between 9 and 0 is often the shorter way."),
          toText({519, 581})},
         {Tr::tr("Shrinking"), Tr::tr("Leading digits turn to 0, freeze and stay as ghosts."),
          toText({8203, 5})},
         {Tr::tr("The trap"), Tr::tr("The shortcut says 2, but its second move is illegal."),
          toText({1109, 9109})},
         {Tr::tr("Order matters"), Tr::tr("The tens may wrap only while the hundreds cover them."),
          toText({110, 90})}},
        {Mode::Watch, Mode::Play, Mode::Quiz, Mode::Check},
        {{"move", Tr::tr("Move")}, {"digit", Tr::tr("Digit")}},
        0,
        {"tally", "moves", "chart"},
        {{"panels", Key::Words, {"moves", "chart", "tally"}},
         {"rule", Key::Word, {"statement", "free"}},
         {"shortcut", Key::Flag},
         {"trail", Key::Play}},
        {{"end", Key::Flag}, {"move", Key::Number}}};
}

} // namespace

DigitsDocument::DigitsDocument() : DocumentOf(digits::judge, digits::outline) {}

void DigitsDocument::setShowsShortcut(bool shows)
{
    if (std::exchange(m_shortcut, shows) != shows)
        solveFrom({});
}

bool DigitsDocument::isALock() const
{
    const int length = lengthOf(attempt().problem.from);
    return length == lengthOf(attempt().problem.to) && length <= 6;
}

void DigitsDocument::showAsSearch()
{
    if (!isALock())
        return;
    const Problem pair = attempt().problem;
    const int length = lengthOf(pair.from);
    const bool freezes = attempt().rule == Rule::Statement && length > 1;
    const auto asLock = [=] {
        QString dead;
        for (Number number = 0; freezes && number < placeValues[length - 1]; ++number)
            dead += QString::number(number).rightJustified(length, u'0') + u',';
        return QStringLiteral("deadends = [%1], target = %2, start = %3")
            .arg(dead)
            .arg(pair.to)
            .arg(pair.from);
    };
    emit handedOver("lock", asLock,
                    (freezes
                         ? Tr::tr("This lock is the same problem as turning %1 into %2: every "
                                  "combination with a leading 0 is a dead end. The search tries "
                                  "every way, so no sum can be less than its answer.")
                         : Tr::tr("This lock is the same problem as turning %1 into %2. The search "
                                  "tries every way, so no sum can be less than its answer."))
                        .arg(pair.from)
                        .arg(pair.to));
}

void DigitsDocument::play(Move move)
{
    Attempt next = attempt();
    if (mode() != Mode::Play || !isLegal(next.problem, next.trail.back(), move, next.rule))
        return;
    m_chosenPlace = move.place;
    next.trail.append(moved(next.trail.back(), move));
    change(next);
}

void DigitsDocument::choosePlace(int place)
{
    m_chosenPlace = place;
    emit changed();
}

Scene DigitsDocument::scene() const
{
    if (mode() != Mode::Play)
        return Scene::at(solution(), timeline().position(), isAnswerHidden());
    Scene scene = Scene::ofPlay(attempt().problem, attempt().rule, attempt().trail.back());
    scene.active = std::min(m_chosenPlace, scene.live - 1);
    scene.hint = givenHint().value_or(std::nullopt);
    return scene;
}

Answer DigitsDocument::answer() const
{
    return answerOf(solution().solution);
}

QString DigitsDocument::counter() const
{
    const Step step = timeline().position();
    return isAnswerHidden() ? Tr::tr("move %1").arg(step)
                            : Tr::tr("move %1 of %2").arg(step).arg(solution().last());
}

DigitsDocument::Job DigitsDocument::job()
{
    return [next = attempt(), shortcut = m_shortcut](const Progress &progress) {
        Run run = Run::of(next.problem, next.rule, shortcut);
        return progress.report({1, 0, run.solution.path.size()}) ? std::optional(std::move(run))
                                                                 : std::nullopt;
    };
}

QJsonObject DigitsDocument::problemChanged(const Problem &)
{
    m_shortcut = false;
    return {};
}

QString DigitsDocument::narration() const
{
    if (mode() == Mode::Play)
        return playNarration(attempt().problem, attempt().rule, attempt().trail, bool(givenHint()),
                             isAnswerHidden());
    return digits::narration(solution(), timeline().position(), isAnswerHidden());
}

bool DigitsDocument::isReached() const
{
    if (mode() == Mode::Play)
        return attempt().trail.back() == attempt().problem.to;
    return timeline().position() == solution().last() && !quiz().isOpen();
}

Question DigitsDocument::question(int number) const
{
    return digits::question(solution().solution, number);
}

QList<Question> DigitsDocument::questionsAt(Step step) const
{
    return solution().illegal ? QList<Question>() : stepQuestions(solution().shown, step);
}

void DigitsDocument::saveSetup(QJsonObject &moment) const
{
    if (m_shortcut)
        moment["shortcut"] = true;
}

void DigitsDocument::loadSetup(const QJsonObject &moment)
{
    m_shortcut = moment["shortcut"].toBool() && isWatching();
}

} // namespace lockstep::digits
