#pragma once

#include <QRegularExpression>
#include <QStringList>

namespace lockstep::test {

struct Mutant {
    QString text;
    QString line; ///< The one that was changed, as it is now.
};

/// Every program that differs from the C program @p text by one slip: an operator, a constant, or
/// a lost statement or condition. Some do not compile, and some are still right.
inline QList<Mutant> mutantsOf(const QString &text)
{
    // What stands beside && or ||, with any brackets that it opens closed again.
    static const QString operand = R"(((?:[^()&|=?;]|[=!<>]=|\((?-1)\))+))";
    static const std::pair<QString, QStringList> slips[]{
        {" < ", {" <= ", " > "}},
        {" <= ", {" < "}},
        {" > ", {" >= ", " < "}},
        {" == ", {" != ", " <= ", " >= "}},
        {" != ", {" == "}},
        {R"( \+ )", {" - "}},
        {" - ", {" + "}},
        {R"( \* | % )", {" / "}},
        {" / ", {" % "}},
        {R"( [+*/]= )", {" = "}},
        {R"( \+= )", {" -= "}},
        {R"(\+\+)", {"--", ""}},
        {"--", {"++", ""}},
        {" && ", {" || "}},
        {R"( \|\| )", {" && "}},
        {"!(?!=)", {""}},
        {R"(\babs\b)", {""}},
        {R"(\bcontinue\b)", {"break"}},
        {R"(\bwhile\b)", {"if"}},
        {R"(\bif (\((?:[^()]|(?1))*\)))", {"if (0)", "if (1)"}},
        {R"( (?:&&|\|\|) )" + operand, {""}},
        {R"((?<=\(|= ))" + operand + R"( (?:&&|\|\|) )", {""}},
        {R"(^\s+(?!int|char|long|static|for|if|else|\}).*;$)", {";"}}};
    static const QRegularExpression number(R"((?<![\w%"])\d+(?![\w"]))");
    QList<Mutant> mutants;
    const QStringList lines = text.split(u'\n');
    for (qsizetype at = 0; at < lines.size(); ++at) {
        QStringList changed;
        const auto add = [&](const QRegularExpressionMatch &match, const QString &words) {
            changed << QString(lines[at]).replace(match.capturedStart(), match.capturedLength(),
                                                  words);
        };
        for (const auto &[pattern, replacements] : slips) {
            for (const auto &match : QRegularExpression(pattern).globalMatch(lines[at])) {
                for (const QString &words : replacements)
                    add(match, words);
            }
        }
        for (const auto &match : number.globalMatch(lines[at])) {
            for (const int step : {-1, 1})
                add(match, QString::number(match.captured().toInt() + step));
        }
        changed.removeDuplicates();
        for (const QString &line : std::as_const(changed)) {
            QStringList all = lines;
            all[at] = line;
            mutants.append({all.join(u'\n'), line.trimmed()});
        }
    }
    return mutants;
}

} // namespace lockstep::test
