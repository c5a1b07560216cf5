#include "app/arguments.h"

#include "app/console.h"
#include "app/puzzles.h"
#include "solvers/core/text.h"
#include "solvers/core/tr.h"
#include "ui/document/language.h"
#include "ui/document/lesson.h"

#include <QRandomGenerator>

#include <limits>

namespace lockstep::app {
namespace {

/// Qt's first line would put the options before the command, where they do not work.
QString helpText(const QCommandLineParser &parser, const Syntax &syntax)
{
    const QString usage = syntax.takesFile ? Tr::tr("Usage: lockstep %1 PUZZLE [FILE] [options]")
                                           : Tr::tr("Usage: lockstep %1 PUZZLE [options]");
    const QString forLesson =
        syntax.takesLesson
            ? Tr::tr("       lockstep %1 LESSON.lockstep [options]").arg(syntax.command) + u'\n'
            : QString();
    return usage.arg(syntax.command) + u'\n' + forLesson +
           parser.helpText().section(u'\n', 1).trimmed();
}

} // namespace

std::optional<Puzzle> puzzleNamed(QStringView name)
{
    for (const Puzzle &puzzle : puzzles()) {
        if (name == QLatin1String(puzzle.judge->id))
            return puzzle;
    }
    return std::nullopt;
}

QString puzzleNames()
{
    QStringList names;
    for (const Puzzle &puzzle : puzzles())
        names.append(puzzle.judge->id);
    return QLocale().createSeparatedList(names);
}

Arguments::Arguments(const Syntax &syntax, const QStringList &words) : m_command(syntax.command)
{
    m_parser.setApplicationDescription(syntax.description);
    m_parser.addPositionalArgument("PUZZLE", Tr::tr("The puzzles are %1.").arg(puzzleNames()));
    if (syntax.takesFile)
        m_parser.addPositionalArgument(
            "FILE", syntax.files.isEmpty()
                        ? Tr::tr("A judge's text. Standard input if missing or -.")
                        : syntax.files);
    m_parser.addOptions(syntax.options);
    QList<std::pair<QString, Option>> puzzleOptions;
    for (const Puzzle &puzzle : syntax.puzzleOptions ? puzzles() : QList<Puzzle>()) {
        for (const Option &option : (puzzle.judge->*syntax.puzzleOptions)()) {
            const QStringList valueNames{{}, "N", option.name.toUpper()};
            m_parser.addOption({option.name, option.help, valueNames[option.kind]});
            puzzleOptions.append({puzzle.judge->id, option});
        }
    }
    m_parser.addOption({{"h", "help"}, Tr::tr("Show this help.")});

    if (!m_parser.parse(QStringList("lockstep") + words))
        refuse(m_parser.errorText());
    if (has("help")) {
        printLine(helpText(m_parser, syntax).toUtf8());
        finish();
    }

    const QStringList given = m_parser.positionalArguments();
    if (given.isEmpty())
        refuse(Tr::tr("Name a puzzle. The puzzles are %1.").arg(puzzleNames()));
    const auto puzzle = puzzleNamed(given.front());
    if (!puzzle && syntax.takesLesson && isLesson(given.front())) {
        m_lesson = given.front();
        if (given.size() > 1)
            refuse(Tr::tr("“%1” is one argument too many.").arg(excerpt(given[1])));
        return;
    }
    if (!puzzle) {
        refuse(Tr::tr("“%1” is not a puzzle. The puzzles are %2.")
                   .arg(excerpt(given.front()), puzzleNames()));
    }
    m_puzzle = *puzzle;
    if (const int most = syntax.takesFile ? 2 : 1; given.size() > most && syntax.files.isEmpty())
        refuse(Tr::tr("“%1” is one argument too many.").arg(excerpt(given[most])));
    for (const auto &[owner, option] : std::as_const(puzzleOptions)) {
        if (has(option.name) && owner != given.front())
            refuse(Tr::tr("--%1 is only for the puzzle “%2”.").arg(option.name, owner));
        if (has(option.name))
            takeOption(option);
    }
}

void Arguments::takeOption(const Option &option)
{
    const QString word = value(option.name);
    if (option.kind == Option::Word && !option.words.contains(word))
        refuse(Tr::tr("--%1 takes one of %2, not “%3”.")
                   .arg(option.name, option.words.join(u", "), excerpt(word)));
    m_options[option.name] = option.kind == Option::Number ? QVariant(*number(option.name)) : word;
}

std::optional<int> Arguments::number(const QString &option) const
{
    if (!has(option))
        return std::nullopt;
    return int(wholeNumber(option, std::numeric_limits<int>::max()));
}

QCommandLineOption Arguments::seedOption()
{
    return {"seed", Tr::tr("The same seed gives the same result everywhere. Default: a fresh one."),
            "N"};
}

quint32 Arguments::seed() const
{
    // A fresh one must fit the field of the window's worksheet dialog.
    return has("seed") ? wholeNumber("seed", std::numeric_limits<quint32>::max())
                       : QRandomGenerator::global()->bounded(std::numeric_limits<int>::max());
}

QCommandLineOption Arguments::outputOption(const QString &description)
{
    return {QStringList{"o", "output"}, description, "OUT"};
}

QString Arguments::output() const
{
    if (!has("output"))
        refuse(Tr::tr("Name the file to write with -o."));
    return value("output");
}

QCommandLineOption Arguments::paperOption()
{
    return {"paper", Tr::tr("The size of the pages. Default: a4."), "a4|letter", "a4"};
}

QPageSize::PageSizeId Arguments::paper() const
{
    const QString paper = value("paper").toLower();
    if (paper != u"a4" && paper != u"letter")
        refuse(Tr::tr("The paper is a4 or letter, not “%1”.").arg(excerpt(paper)));
    return paper == u"a4" ? QPageSize::A4 : QPageSize::Letter;
}

QCommandLineOption Arguments::languageOption()
{
    return {"language", Tr::tr("The language of the text. Default: the system's."), "en|zh"};
}

void Arguments::applyLanguageOption() const
{
    const QString language = value("language");
    if (has("language") && !QStringList{"en", "zh", "zh_CN"}.contains(language))
        refuse(Tr::tr("The language is en or zh, not “%1”.").arg(excerpt(language)));
    applyLanguage(language);
}

void Arguments::refuse(const QString &reason) const
{
    fail(ExitCode::BadInput, reason + u'\n' + Tr::tr("See “lockstep %1 --help”.").arg(m_command));
}

quint32 Arguments::wholeNumber(const QString &option, quint32 most) const
{
    bool isNumber = false;
    const quint32 number = value(option).toUInt(&isNumber);
    if (!isNumber || number > most) {
        refuse(Tr::tr("--%1 needs a whole number that is neither negative nor above %2, not “%3”.")
                   .arg(option, QString::number(most), excerpt(value(option))));
    }
    return number;
}

} // namespace lockstep::app
