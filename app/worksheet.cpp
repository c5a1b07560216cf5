#include "ui/export/worksheet.h"
#include "app/arguments.h"
#include "app/commands.h"
#include "app/console.h"
#include "solvers/core/text.h"
#include "solvers/core/tr.h"

#include <QDir>
#include <QFileInfo>

namespace lockstep::app {

namespace {

bool isSameFile(const QString &one, const QString &other)
{
    const auto resolved = [](const QString &path) {
        const QFileInfo file(path);
        return file.exists() ? file.canonicalFilePath()
                             : file.dir().canonicalPath() + u'/' + file.fileName();
    };
    return resolved(one) == resolved(other);
}

} // namespace

void worksheet(const QStringList &words)
{
    const Arguments arguments(
        {.command = "worksheet",
         .description = Tr::tr("Writes pages of problems, followed by an answer key."),
         .takesFile = true,
         .options = {Arguments::outputOption(Tr::tr("The PDF file to write.")),
                     {"key", Tr::tr("A PDF file of its own for the answer key."), "KEY"},
                     {"count", Tr::tr("How many problems. Default: 6, or all of the file's."), "N"},
                     Arguments::paperOption(),
                     Arguments::seedOption(),
                     Arguments::languageOption()},
         .files = Tr::tr(
             "Your own problems, as a judge's text; - is standard input. Default: new ones.")},
        words);
    arguments.applyLanguageOption();
    if (arguments.files().size() > 1)
        arguments.refuse(
            Tr::tr("“%1” is one argument too many.").arg(excerpt(arguments.files().at(1))));
    const Puzzle &puzzle = arguments.puzzle();
    Worksheet sheet{puzzle.makeDocument()->outline().title, puzzle.exercise};
    const auto count = arguments.number("count");
    sheet.count = count.value_or(sheet.count);
    sheet.seed = arguments.seed();
    if (sheet.count < 1 || sheet.count > Worksheet::mostProblems)
        arguments.refuse(
            Tr::tr("A worksheet has 1 to %n problem(s).", nullptr, Worksheet::mostProblems));
    const QPageSize::PageSizeId paper = arguments.paper();
    const QString path = arguments.output();
    const QString key = arguments.value("key");
    for (const QString &each : {path, arguments.has("key") ? key : path}) {
        if (!each.endsWith(u".pdf", Qt::CaseInsensitive))
            arguments.refuse(Tr::tr("“%1” must end in .pdf.").arg(excerpt(each)));
    }
    if (!key.isEmpty() && isSameFile(path, key))
        arguments.refuse(Tr::tr("The worksheet and its key need different files."));
    if (!arguments.file().isEmpty()) {
        if (arguments.has("seed"))
            arguments.refuse(Tr::tr("--seed is for new problems, and these come from a file."));
        const Cases cases = require(puzzle.judge->read(readInput(arguments.file()), {}));
        sheet = require(
            Worksheet::on(sheet.puzzleTitle, cases, count.value_or(cases.count), puzzle.exerciseOn)
                .value());
    }
    require(sheet.write(path, paper, {}, key).value(), ExitCode::Failure);
}

} // namespace lockstep::app
