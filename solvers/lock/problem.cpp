#include "solvers/lock/problem.h"

#include <algorithm>
#include <vector>

namespace lockstep::lock {
namespace {

void append(QString &text, Code code, int wheels)
{
    std::array<QChar, maxWheels> digits;
    for (int wheel = wheels - 1; wheel >= 0; --wheel, code /= 10)
        digits[wheel] = QChar(u'0' + code % 10);
    text.append(digits.data(), wheels);
}

} // namespace

int freeDistance(Code from, Code to, int wheels)
{
    int distance = 0;
    for (int wheel = 0; wheel < wheels; ++wheel, from /= 10, to /= 10) {
        const int gap = std::abs(int(from % 10) - int(to % 10));
        distance += std::min(gap, 10 - gap);
    }
    return distance;
}

Problem withWheels(Problem problem, int wheels)
{
    const Code count = codeCount(wheels);
    problem.wheels = wheels;
    problem.start %= count;
    problem.target %= count;
    // A dead end that needs a removed wheel lies outside the smaller lock.
    problem.deadEnds.removeIf([count](Code code) { return code >= count; });
    return problem;
}

QString toText(Code code, int wheels)
{
    QString text;
    append(text, code, wheels);
    return text;
}

QString toText(const QList<Code> &codes, int wheels, QStringView separator)
{
    QString text;
    text.reserve(codes.size() * (wheels + separator.size()));
    for (const Code code : codes) {
        if (!text.isEmpty())
            text += separator;
        append(text, code, wheels);
    }
    return text;
}

QString toText(const Problem &problem)
{
    const int wheels = problem.wheels;
    QString list = toText(problem.deadEnds, wheels, u"\",\"");
    if (!list.isEmpty())
        list = u'"' + list + u'"';
    QString text = QStringLiteral("deadends = [%1], target = \"%2\"")
                       .arg(list, toText(problem.target, wheels));
    if (problem.start != 0)
        text += QStringLiteral(", start = \"%1\"").arg(toText(problem.start, wheels));
    return text;
}

} // namespace lockstep::lock
