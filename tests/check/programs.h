#pragma once

#include "solvers/check/checker.h"
#include "solvers/digits/judge.h"
#include "solvers/jigsaw/judge.h"
#include "solvers/lock/judge.h"
#include "tests/suite.h"

#include <QFile>

/// Right programs, from which tests make wrong ones.
namespace lockstep::test {

/// The text of @p name in tests/check/programs, with each odd one of @p changes replaced by the
/// next.
inline QString program(const QString &name, const QStringList &changes = {})
{
    QFile file(QStringLiteral(FIXTURES "/../../check/programs/") + name + ".txt");
    if (!file.open(QFile::ReadOnly | QFile::Text))
        qFatal("There is no program %s", qPrintable(name));
    QString text = QString::fromUtf8(file.readAll());
    for (qsizetype at = 0; at + 1 < changes.size(); at += 2) {
        if (!text.contains(changes[at]))
            qFatal("%s does not hold %s", qPrintable(name), qPrintable(changes[at]));
        text.replace(changes[at], changes[at + 1]);
    }
    return text;
}

/// Confined where that is possible. These programs are our own.
inline check::Outcome checked(const Judge &judge, const check::Source &source,
                              const check::Settings &settings = {})
{
    static const auto sandbox = check::Sandbox::open();
    return *check::Checker(judge, sandbox ? *sandbox : check::Sandbox::none(), settings)
                .check(source);
}

inline const Judge &judgeOf(const QString &name)
{
    return name.startsWith(u"lock")     ? lock::judge
           : name.startsWith(u"digits") ? digits::judge
                                        : jigsaw::judge;
}

inline QString said(const check::Outcome &outcome, const Judge &judge = lock::judge)
{
    return outcome.finding ? messageOf(*outcome.finding, judge.exam, {})
                           : outcome.finding.error().message;
}

} // namespace lockstep::test
