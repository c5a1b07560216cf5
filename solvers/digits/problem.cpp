#include "solvers/digits/problem.h"

namespace lockstep::digits {

QString toText(const Problem &problem)
{
    return QStringLiteral("1\n%1 %2")
        .arg(QString::number(problem.from), QString::number(problem.to));
}

} // namespace lockstep::digits
