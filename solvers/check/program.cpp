#include "solvers/check/program.h"

#include "solvers/check/definitions.h"
#include "solvers/check/fitting.h"
#include "solvers/core/text.h"
#include "solvers/core/tr.h"

#include <QDateTime>
#include <QRegularExpression>

namespace lockstep::check {
namespace {

constexpr Limits compilerLimits{.seconds = 30, .bytes = qint64{1} << 30};

/// A program that any working toolchain compiles.
QString canaryOf(Language language)
{
    return std::array{
        "#include <string>\nint main() {}", "#include <stdio.h>\nint main() {}", "",
        "class Main { public static void main(String[] words) {} }"}[size_t(language)];
}

/// Whether another way of building could mend what the compiler @p said.
bool isAboutSyntax(const QByteArray &said)
{
    static const QRegularExpression first("error: (.*)");
    return first.match(QString::fromUtf8(said))
        .captured(1)
        .contains(QRegularExpression(
            "^(expected (.,. or )?.[;}]. |.[;)]. expected|stray|missing term|reached end)"));
}

/// What is missing before the first word of @p line is missing from the end of an earlier one.
int lineOfSlip(int line, const QByteArray &said, const QString &text)
{
    static const QRegularExpression missing(
        R"(error: (?:expected (?:'[,;)]'(?: or )?)+ before '(.+?)')?)");
    const QString next = missing.match(QString::fromUtf8(said)).captured(1);
    const QStringList lines = codeOf(cleaned(text)).split(u'\n');
    if (next.isEmpty() || !lines.value(line - 1).trimmed().startsWith(next))
        return line;
    while (--line > 1 && lines[line - 1].trimmed().isEmpty()) {
    }
    return line;
}

/// Whether @p line is the first that holds anything, and reads as a name or a sentence.
bool opensWithProse(const QString &text, int line)
{
    static const QRegularExpression prose(
        R"(\A(\s*+)(?!(Class|Def|From|Import|Using|Public|Package)\b)[\p{Lu}\p{Lo}\d][^\n;{}()=]*+\n)");
    const auto match = prose.match(cleaned(text));
    return match.hasMatch() && match.captured(1).count(u'\n') + 1 == line;
}

} // namespace

void sweepScratch()
{
    const uint user = QFileInfo(QDir::homePath()).ownerId();
    for (const QFileInfo &folder :
         QDir::temp().entryInfoList({"lockstep-check-??????"}, QDir::Dirs | QDir::NoSymLinks)) {
        if (folder.ownerId() == user &&
            folder.lastModified().addDays(1) < QDateTime::currentDateTime())
            QDir(folder.filePath()).removeRecursively();
    }
}

Program::Program(std::shared_ptr<Bench> bench, Source source)
    : m_bench(std::move(bench)), m_source(std::move(source)),
      m_language(isCommand() ? std::nullopt : m_source.language()),
      m_folder(QDir::temp().filePath("lockstep-check-XXXXXX"))
{
    m_limits.seconds = m_bench->seconds.value_or(isNative()                     ? 2
                                                 : m_language == Language::Java ? 4
                                                                                : 10);
    if (m_language == Language::Java)
        m_limits.bytes *= 2; // Its heap has a limit of its own.
}

Result<Finding> Program::build(const Progress &progress, bool isGuarded)
{
    Finding finding{.program = m_source.name, .seconds = m_limits.seconds};
    if (isCommand()) {
        m_toolchain.view = m_bench->toolchains.viewFor(m_source.command);
        return finding;
    }
    if (m_source.text.size() > maxSourceBytes)
        return sourceTooLarge();
    if (!m_language)
        return Error{Tr::tr("This is not a program in C++, C, Python or Java. Any other language "
                            "is checked with “lockstep check --command”.")};
    if (!m_folder.isValid())
        return Error{Tr::tr("Cannot write “%1”: %2").arg(QDir::tempPath(), m_folder.errorString())};
    const auto toolchain = m_bench->toolchains.of(*m_language);
    if (!toolchain)
        return toolchain.error();
    m_toolchain = *toolchain;
    m_limits.reservesMemory = isGuarded;
    const Recipes recipes = recipesFor(m_source.text, *m_language, exam().function, isGuarded);
    m_file = recipes.file;
    finding.repeatedAt = recipes.repeatedAt;
    QByteArray said;
    for (qsizetype way = 0; way < recipes.ways.size(); ++way) {
        const auto result = compile(recipes.ways[way], progress);
        if (!result)
            return result.error();
        if (result->first) {
            m_run = recipes.ways[way].run;
            return finding;
        }
        // The second way has every header and none of our queues, so its words are the truest.
        // An old compiler, such as Dev-C++'s, knows only the last way's standard.
        said = way < 2 || said.contains("unrecognized command") ? result->second : said;
        if (isAboutSyntax(result->second) && (way > 0 || isNative()))
            break;
    }
    finding.verdict = Verdict::DoesNotCompile;
    finding.detail = recipes.ways.isEmpty() ? Finding::NoEntry : Finding::None;
    quote(said, finding);
    finding.line = lineOfSlip(finding.line, said, m_source.text);
    if (opensWithProse(m_source.text, finding.line))
        finding.detail = Finding::Prose;
    if (said.contains("UT_hash_handle"))
        return Error{Tr::tr("It uses uthash, which LeetCode supplies and this computer lacks. On "
                            "Debian and Ubuntu: sudo apt install uthash-dev")};
    if (finding.line == 0 && !recipes.ways.isEmpty()) {
        const auto canary =
            compile(recipesFor(canaryOf(*m_language), *m_language, nullptr).ways.front(), progress);
        if (!canary || !canary->first)
            return Error{Tr::tr("%1 does not work here, even on an empty program. It says: %2")
                             .arg(m_toolchain.program, finding.words)};
    }
    return finding;
}

Command Program::command(bool records) const
{
    View view = m_toolchain.view;
    Command command{m_toolchain.program, m_run.mid(1)};
    if (isCommand()) {
#ifdef Q_OS_WIN
        const QStringList words = QProcess::splitCommand(m_source.command);
        command = {words.value(0), words.mid(1), QDir::currentPath()};
#else
        // Inside, ~ would be the scratch folder.
        command = {"/bin/sh",
                   {"-c", QString(m_source.command).replace(" ~/", " '" + QDir::homePath() + "'/")},
                   QDir::currentPath()};
#endif
    } else {
        view.readable.append(m_folder.path());
        command.folder = m_bench->sandbox.confines() ? QString() : m_folder.path();
        if (!m_run.front().isEmpty())
            command.program = m_run.front().startsWith(u"./")
                                  ? m_folder.filePath(m_run.front().sliced(2))
                                  : QFileInfo(m_toolchain.program).dir().filePath(m_run.front());
        command.arguments.replaceInStrings(QRegularExpression(R"(^\./)"), m_folder.path() + u'/');
    }
    if (records)
        command.arguments.append("record");
    return m_bench->sandbox.around(command, view, m_limits,
                                   {"PYTHONHASHSEED=0",
                                    "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1",
                                    "UBSAN_OPTIONS=print_stacktrace=1"});
}

void Program::quote(const QByteArray &said, Finding &finding) const
{
    constexpr qsizetype mostLines = 12;
    QString text = printable(QString::fromUtf8(said));
    for (const QString &folder :
         {m_folder.path() + u'/', QDir::toNativeSeparators(m_folder.path() + u'/')})
        text.remove(folder);
    static const QRegularExpression ours(
        R"(^In file included from unit.*\n|^\S+: In (member )?function.*\n|^Traceback \(most.*\n|^    +[~^]+\n|^  File "driver\.py".*\n(    .*\n)*|^\tat (LockstepDriver|java\.base/(jdk\.internal|java\.lang)\.reflect).*\n|import java\.util\.\*; import java\.util\.concurrent.*java\.math\.\*; | if \(lockstep_watched::saw\([^()]*\)\) \{\} else |lockstep_watched::|Lockstep(Driver\.|(?=Pair)))",
        QRegularExpression::MultilineOption);
    QStringList lines = text.remove(ours).split(u'\n', Qt::SkipEmptyParts);
    // A compiler's first words matter, and a crash's last.
    const bool compiles = finding.verdict == Verdict::DoesNotCompile;
    const QRegularExpression place(QRegularExpression::escape(m_file) +
                                   (compiles && m_language != Language::Python
                                        ? R"(:(\d+):(\d+:)? +(fatal )?(error|required from))"
                                        : R"((?::|", line )(\d+))"));
    const qsizetype sanitizer =
        lines.indexOf(QRegularExpression(".*(ERROR: AddressSanitizer|runtime error): .*"));
    if (!compiles && sanitizer < 0)
        lines = lines.mid(std::max<qsizetype>(0, lines.size() - mostLines - 2));
    for (const QString &line : lines.mid(std::max<qsizetype>(0, sanitizer))) {
        if (const auto match = place.match(line);
            match.hasMatch() && !m_file.isEmpty() &&
            (finding.line == 0 || m_language == Language::Python))
            finding.line = match.captured(1).toInt();
    }
    if (sanitizer >= 0)
        lines = QStringList(lines[sanitizer].remove(
            QRegularExpression(R"(^=+\d+=+ERROR: | on (unknown )?address.*| 0x[0-9a-f]+)")));
    // What then goes wrong in our own file only follows from the learner's error.
    if (const qsizetype own = lines.indexOf(QRegularExpression(R"(unit\.c(pp)?:.*)"));
        finding.line > 0 && own > lines.indexOf(QRegularExpression(".*error.*")))
        lines.resize(own);
    for (QString &line : lines)
        line.truncate(200);
    const QString name = printable(QFileInfo(m_source.name).fileName());
    finding.words = lines.mid(0, compiles ? mostLines : -1).join(u'\n');
    if (!name.isEmpty() && !m_file.isEmpty())
        finding.words.replace(m_file, name);
}

Result<std::pair<bool, QByteArray>> Program::compile(const Recipe &recipe, const Progress &progress)
{
    for (auto file = recipe.files.cbegin(); file != recipe.files.cend(); ++file) {
        QFile out(m_folder.filePath(file.key()));
        QDir().mkpath(QFileInfo(out).path());
        if (!out.open(QFile::WriteOnly) || out.write(file->toUtf8()) < 0 || !out.flush())
            return Error{Tr::tr("Cannot write “%1”: %2").arg(out.fileName(), out.errorString())};
    }
    View view = m_toolchain.view;
    view.writable = m_folder.path();
    Process compiler(m_bench->sandbox.around({m_toolchain.program, recipe.compile, m_folder.path()},
                                             view, compilerLimits, {"LC_ALL=C", "LANGUAGE="}),
                     compilerLimits);
    compiler.closeInput();
    const End end = compiler.wait(progress);
    if (end == End::Exited)
        return std::pair(compiler.exitCode() == 0, compiler.output() + compiler.errors());
    if (end == End::NotStarted)
        return Error{Tr::tr("%1 does not work here, even on an empty program. It says: %2")
                         .arg(m_toolchain.program, QString::fromUtf8(compiler.errors()))};
    return Error{Tr::tr("The compiler was stopped: it may take %1 s and 1 GiB.")
                     .arg(compilerLimits.seconds)};
}

} // namespace lockstep::check
