#include "solvers/check/finding.h"

#include "solvers/core/text.h"
#include "solvers/core/tr.h"

#include <array>

namespace lockstep::check {
namespace {

QString onOneLine(const QString &answers)
{
    return excerpt(answers.simplified());
}

QString detailOf(const Finding &finding, const Exam &exam)
{
    switch (finding.detail) {
    case Finding::NoEntry:
        return exam.function ? Tr::tr("It has no function %1 that takes a list of strings and a "
                                      "string. A program that reads standard input is checked with "
                                      "“lockstep check --command”.")
                                   .arg(exam.function)
                             : Tr::tr("It has no function main. This judge wants a whole program "
                                      "that reads standard input.");
    case Finding::Idle:
        return Tr::tr("It was asleep, or waiting for more input than the judge gives.");
    case Finding::TooMuchOutput:
        return Tr::tr("It was stopped after printing more than a megabyte.");
    case Finding::TooManyThreads:
        return Tr::tr("It was stopped for starting too many processes or threads.");
    case Finding::NoOutput:
        return exam.function ? Tr::tr("It ends the program instead of returning.")
                             : Tr::tr("The judge reads standard output, not a file.");
    case Finding::Prose:
        return Tr::tr("The file begins with words that are not code, such as a name or a message. "
                      "Delete them, or make them a comment.");
    case Finding::None:
        break;
    }
    return {};
}

} // namespace

QString idOf(Verdict verdict)
{
    return std::array{"accepted", "wrong",           "crashed",
                      "too-slow", "too-much-memory", "does-not-compile"}[size_t(verdict)];
}

QString titleOf(Verdict verdict)
{
    return std::array{
        Tr::tr("Accepted"), Tr::tr("Wrong answer"),    Tr::tr("Crashed"),
        Tr::tr("Too slow"), Tr::tr("Too much memory"), Tr::tr("Does not compile")}[size_t(verdict)];
}

QString headlineOf(const Finding &finding, const Exam &exam)
{
    const Failure &failure = finding.failure;
    switch (finding.verdict) {
    case Verdict::Accepted:
        return Tr::tr("Accepted: right on all %Ln case(s)", nullptr, finding.cases);
    case Verdict::Wrong:
        if (failure.printed.isEmpty())
            return Tr::tr("Wrong answer: it prints nothing, and the answer is %1")
                .arg(onOneLine(failure.expected));
        return (exam.function ? Tr::tr("Wrong answer: it returns %1, and the answer is %2")
                              : Tr::tr("Wrong answer: it prints %1, and the answer is %2"))
            .arg(onOneLine(failure.printed), onOneLine(failure.expected));
    case Verdict::TooSlow:
        return Tr::tr("Too slow: no answer within %L1 s").arg(finding.seconds);
    case Verdict::Crashed:
    case Verdict::DoesNotCompile:
        if (finding.line > 0)
            return (finding.verdict == Verdict::Crashed ? Tr::tr("Crashed in line %1")
                                                        : Tr::tr("Does not compile: see line %1"))
                .arg(finding.line);
        break;
    case Verdict::TooMuchMemory:
        break;
    }
    return titleOf(finding.verdict);
}

QString caseOf(const Finding &finding)
{
    if (finding.failure.input.isEmpty())
        return {};
    return Tr::tr("Smallest case found: %1")
        .arg(QString(finding.failure.input).replace(u'\n', QStringLiteral(" ↵ ")));
}

QString causeOf(const Finding &finding, const Exam &exam, const QVariantHash &options)
{
    QStringList said{detailOf(finding, exam)};
    if (finding.passesAlone) {
        said << Tr::tr(
            "It gets this case right alone, and wrong after others, as the judge runs them: a "
            "static or global variable keeps its value, or a variable is never set.");
        if (!finding.before.isEmpty())
            said << Tr::tr("One earlier case is enough: %1").arg(finding.before);
    } else if (!finding.failure.input.isEmpty() && finding.detail == Finding::None &&
               finding.verdict != Verdict::Crashed) {
        said << exam.explain(finding.failure, options);
    }
    if (finding.repeatedAt > 0)
        said << Tr::tr(
                    "The file defines one name more than once. The last, in line %1, was checked.")
                    .arg(finding.repeatedAt);
    said.removeAll(QString());
    return said.join(u'\n');
}

QString messageOf(const Finding &finding, const Exam &exam, const QVariantHash &options)
{
    QStringList lines{headlineOf(finding, exam), caseOf(finding), causeOf(finding, exam, options),
                      finding.words};
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QString printable(QString text)
{
    for (QChar &c : text.remove(u'\r')) {
        const QChar::Category kind = c.category();
        if ((kind == QChar::Other_Control || kind == QChar::Other_Format) && c != u'\n' &&
            c != u'\t')
            c = QChar::ReplacementCharacter;
    }
    return text;
}

} // namespace lockstep::check
