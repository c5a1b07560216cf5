#include "ui/lock/model/answermap.h"

#include "solvers/core/text.h"
#include "solvers/core/tr.h"
#include "ui/document/wording.h"

#include <algorithm>

namespace lockstep::lock {

AnswerMap::AnswerMap(const Problem &lock) : problem(lock), answers(codeCount(lock.wheels), unasked)
{
    // The folded map shows what lies two turns round on each wheel, so those come first.
    std::vector<int> keys(answers.size());
    for (Code code = 0; code < answers.size(); ++code) {
        for (Code rest = code; rest > 0; rest /= 10)
            keys[code] |= rest % 10 > 2 && rest % 10 < 8 ? 256 : 0;
        keys[code] += freeDistance(lock.start, code, lock.wheels);
    }
    for (const Code code : lock.deadEnds)
        keys[code] = -1;
    for (Code code = 0; code < answers.size(); ++code) {
        if (keys[code] >= 0)
            order.append(code);
    }
    std::ranges::stable_sort(order, {}, [&](Code code) { return keys[code]; });
}

QList<Code> AnswerMap::nextTargets() const
{
    return isCutOff ? QList<Code>() : order.mid(asked, std::clamp<qsizetype>(asked / 2, 40, 150));
}

void AnswerMap::add(const QStringList &printed)
{
    isCutOff = printed.size() < nextTargets().size();
    for (const QString &text : printed) {
        bool isNumber = false;
        const int number = text.toInt(&isNumber);
        answers[order[asked++]] = isNumber && number > noNumber ? number : noNumber;
    }
}

AnswerMap::Mark AnswerMap::markOf(Code code, const Analysis &analysis) const
{
    const int given = answers[code];
    const int right = std::max(-1, analysis.distances[code]);
    if (given <= noNumber)
        return given == unasked ? Unasked : NoNumber;
    // -1 says that no number of turns is enough.
    return given == right                                  ? Right
           : given == -1 || (right != -1 && given > right) ? TooLarge
                                                           : TooSmall;
}

QString AnswerMap::narration(const Analysis &analysis) const
{
    if (asked == 0 && !isCutOff)
        return Tr::tr("Your program is being asked for every target, with the same dead ends.");
    QList<Code> wrong = order.first(asked);
    wrong.removeIf([&](Code code) { return markOf(code, analysis) == Right; });
    QString said =
        (asked == order.size()
             ? Tr::tr("With these dead ends it is wrong for %1 of all %Ln target(s).", nullptr,
                      int(asked))
             : Tr::tr("With these dead ends it is wrong for %1 of the %Ln target(s) asked so far.",
                      nullptr, int(asked)))
            .arg(grouped(wrong.size()));
    if (!wrong.isEmpty())
        said = sentences(said, Tr::tr("The first is %1.").arg(describe(wrong.front(), analysis)));
    return sentences(said, isCutOff ? Tr::tr("It passed a limit on %1, so the map ends there.")
                                          .arg(toText(order[asked], problem.wheels))
                                    : QString());
}

QString AnswerMap::describe(Code code, const Analysis &analysis) const
{
    const QString name = toText(code, problem.wheels);
    const QString right = QString::number(std::max(-1, analysis.distances[code]));
    switch (markOf(code, analysis)) {
    case Unasked:
        return problem.isDead(code) ? Tr::tr("%1 · dead end").arg(name)
                                    : Tr::tr("%1: the answer is %2").arg(name, right);
    case Right:
        return Tr::tr("%1: it rightly returns %2").arg(name, right);
    case NoNumber:
        return Tr::tr("%1: it gives no number, and the answer is %2").arg(name, right);
    default:
        return Tr::tr("%1: it returns %2, and the answer is %3")
            .arg(name, QString::number(answers[code]), right);
    }
}

} // namespace lockstep::lock
