#include "app/arguments.h"

#include "app/commands.h"
#include "app/console.h"
#include "app/progressline.h"
#include "solvers/check/table.h"
#include "solvers/core/text.h"
#include "solvers/core/tr.h"
#include "ui/document/feedback.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QSaveFile>

namespace lockstep::app {
namespace {

using namespace check;

Settings settingsOf(const Arguments &arguments)
{
    Settings settings{.options = arguments.options()};
    if (arguments.has("seed"))
        settings.seed = arguments.seed();
    if (arguments.has("time-limit")) {
        settings.seconds = arguments.value("time-limit").toDouble();
        if (!(settings.seconds >= 0.05 && settings.seconds <= 600))
            arguments.refuse(Tr::tr("--time-limit takes 0.05 to 600 seconds, not “%1”.")
                                 .arg(excerpt(arguments.value("time-limit"))));
    }
    return settings;
}

Sandbox sandboxOf(const Arguments &arguments)
{
    const auto sandbox = arguments.has("trust") ? Sandbox::none() : Sandbox::open();
    if (!sandbox)
        fail(ExitCode::Failure, sandbox.error().message + u'\n' +
                                    Tr::tr("Nothing was run. With --trust, programs run "
                                           "unconfined, and can do whatever you can."));
    return *sandbox;
}

QStringList programsOf(const Arguments &arguments)
{
    if (arguments.files().isEmpty() != arguments.has("command"))
        arguments.refuse(Tr::tr("Name files or folders to check, or else give --command."));
    if (arguments.has("command"))
        return {};
    for (const QString &path : arguments.files()) {
        if (!QFileInfo::exists(path))
            arguments.refuse(Tr::tr("There is no file or folder “%1”.").arg(printable(path)));
    }
    const Roll roll = require(rollOf(arguments.files()));
    if (!roll.others.isEmpty())
        note(printable(leftOutOf(roll.others, 20)));
    return roll.programs;
}

QList<Outcome> run(const Checker &checker, const QStringList &programs, const QString &command)
{
    ProgressLine line([&](const Report &report) {
        return programs.size() > 1
                   ? Tr::tr("Checked %1 of %Ln program(s)", nullptr, int(programs.size()))
                         .arg(report.states)
                   : Tr::tr("Checking…");
    });
    return programs.isEmpty()
               ? QList{checker.check({command, {}, command}, line.progress()).value()}
               : checker.checkAll(programs, line.progress()).value();
}

/// A line for each: its name, its verdict, and the first of its reasons.
void printTable(const QList<Outcome> &outcomes, const Exam &exam)
{
    const auto nameOf = [](const Outcome &outcome) {
        return printable(outcome.name).replace(u'\n', u' ');
    };
    qsizetype width = 0;
    for (const Outcome &outcome : outcomes)
        width = std::clamp<qsizetype>(nameOf(outcome).size(), width, 50);
    for (const Outcome &outcome : outcomes) {
        const auto &finding = outcome.finding;
        const QString said = finding ? headlineOf(*finding, exam)
                                     : Tr::tr("Not checked: %1").arg(finding.error().message);
        const QString input = finding ? finding->failure.input.simplified() : QString();
        printLine(QStringLiteral("%1  %2  %3")
                      .arg(nameOf(outcome).leftJustified(width), printable(said).simplified(),
                           input.size() > 70 ? input.first(70) + u'…' : input)
                      .trimmed()
                      .toUtf8());
    }
    printLine(summaryOf(outcomes).toUtf8());
}

} // namespace

void checkPrograms(const QStringList &words)
{
    const Arguments arguments(
        {"check",
         Tr::tr("Builds and runs programs, confined, and finds the smallest case that each gets "
                "wrong."),
         true,
         {{"command", Tr::tr("Check this command instead. It reads the judge's input."), "CMD"},
          {"json", Tr::tr("Print one object for each program.")},
          {"csv", Tr::tr("Write the table to this file too."), "OUT"},
          {"feedback", Tr::tr("Write a lesson for each program that fails into this folder."),
           "FOLDER"},
          {"seed", Tr::tr("Another seed gives other cases. Default: 1."), "N"},
          {"time-limit",
           Tr::tr("Processor seconds for one case. Default: 2 for C and C++, 4 for Java, else 10."),
           "S"},
          {"trust", Tr::tr("Run them unconfined.")},
          Arguments::languageOption()},
         &Judge::readOptions,
         Tr::tr("Programs in C++, C, Python or Java, or folders of them.")},
        words);
    arguments.applyLanguageOption();
    const Judge &judge = *arguments.puzzle().judge;
    const Settings settings = settingsOf(arguments);
    const QStringList programs = programsOf(arguments);
    // A class takes minutes, so a table that cannot be written is found out first.
    if (QSaveFile trial(arguments.value("csv"));
        arguments.has("csv") && !trial.open(QIODevice::WriteOnly))
        fail(ExitCode::Failure,
             Tr::tr("Cannot write “%1”: %2").arg(trial.fileName(), trial.errorString()));
    const Checker checker(judge, sandboxOf(arguments), settings);
    const QList<Outcome> outcomes = run(checker, programs, arguments.value("command"));

    if (arguments.has("json")) {
        for (const Outcome &outcome : outcomes)
            printLine(QJsonDocument(toJson(outcome, judge.exam, settings.options))
                          .toJson(QJsonDocument::Compact));
    } else if (outcomes.size() > 1) {
        printTable(outcomes, judge.exam);
    } else if (outcomes.front().finding) {
        printLine(messageOf(*outcomes.front().finding, judge.exam, settings.options).toUtf8());
    }
    if (arguments.has("csv"))
        require(writeFile(arguments.value("csv"), toCsv(outcomes, judge.exam, settings.options)),
                ExitCode::Failure);
    if (arguments.has("feedback"))
        note(Tr::tr(
            "Wrote %Ln lesson(s).", nullptr,
            require(writeFeedback(arguments.value("feedback"), outcomes, judge, settings.options),
                    ExitCode::Failure)));
    if (const auto unchecked =
            std::ranges::find_if(outcomes, [](const Outcome &each) { return !each.finding; });
        unchecked != outcomes.end())
        fail(ExitCode::Failure,
             printable(Tr::tr("“%1” could not be checked. %2")
                           .arg(unchecked->name, unchecked->finding.error().message)));
    if (std::ranges::any_of(outcomes, [](const Outcome &each) {
            return each.finding->verdict != Verdict::Accepted;
        }))
        fail(ExitCode::NotAccepted, {});
}

} // namespace lockstep::app
