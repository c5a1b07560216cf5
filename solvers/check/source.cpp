#include "solvers/check/source.h"

#include "solvers/check/fitting.h"
#include "solvers/core/tr.h"

#include <QCollator>
#include <QDirIterator>
#include <QRegularExpression>
#include <QTextStream>

#include <algorithm>
#include <array>

namespace lockstep::check {
namespace {

std::optional<Language> languageNamed(const QString &path)
{
    static const QHash<QString, Language> suffixes{
        {"cpp", Language::Cpp},    {"cc", Language::Cpp},   {"cxx", Language::Cpp},
        {"c++", Language::Cpp},    {"c", Language::C},      {"py", Language::Python},
        {"py3", Language::Python}, {"java", Language::Java}};
    const auto found = suffixes.constFind(QFileInfo(path).suffix().toLower());
    return found == suffixes.cend() ? std::nullopt : std::optional(*found);
}

bool holds(const QString &text, const char *pattern)
{
    return text.contains(QRegularExpression(pattern, QRegularExpression::MultilineOption));
}

} // namespace

QString nameOf(Language language)
{
    return std::array{"C++", "C", "Python", "Java"}[size_t(language)];
}

std::optional<Language> Source::language() const
{
    const auto named = languageNamed(name);
    const bool isCpp = holds(
        text,
        R"(^\h*(using namespace\b|#\h*include\h*<(\w+|bits/.*)>|public\h*:)|\bstd::\w|\bvector\h*<\h*string)");
    if (named)
        return named == Language::C && isCpp ? Language::Cpp : named;
    if (holds(
            text,
            R"(^\h*def \w+\h*\(|^\h*(for|while|if) .*:\h*\r?$|^(from \w+ )?import [\w, *]+\r?$|^print\()") &&
        !holds(text, R"([;{]\h*\r?\n\h*\})"))
        return Language::Python;
    if (!isCpp && holds(text, R"(^\h*import java|\bString\h*(\[\]|\w+\[\])|\bSystem\.out\b)"))
        return Language::Java;
    if (isCpp || holds(text, R"(^\h*class \w+\s*\{)"))
        return Language::Cpp;
    if (holds(text, R"(^\h*#\h*include\b|\b(int|void)\s+\w+\h*\([^()]*\)\s*\{)"))
        return Language::C;
    return std::nullopt;
}

bool Source::isSolution(const char *function) const
{
    const auto found = text.size() <= maxSourceBytes ? language() : std::nullopt;
    if (found != Language::Python)
        return found && !fit(cleaned(text), *found, function).entry.isEmpty();
    return function ? QString(text).remove(u'_').contains(QStringLiteral("def ") + function,
                                                          Qt::CaseInsensitive)
                    : holds(text, R"(\binput\(|\bstdin\b|\bopen\(0)");
}

Error sourceTooLarge()
{
    return {Tr::tr("A program may have at most %1 KiB.").arg(maxSourceBytes >> 10)};
}

Result<Source> readSource(const QString &path)
{
    QFile file(path);
    if (!file.open(QFile::ReadOnly))
        return Error{Tr::tr("Cannot read “%1”: %2").arg(path, file.errorString())};
    const QByteArray bytes = file.read(maxSourceBytes + 1);
    if (bytes.size() > maxSourceBytes)
        return sourceTooLarge();
    // Bytes that are not UTF-8 are no fault here: they are comments, saved in GBK.
    return Source{path, QTextStream(bytes).readAll()};
}

bool isNamedAsProgram(const QString &path)
{
    return languageNamed(path).has_value();
}

QString leftOutOf(const QStringList &names, int most)
{
    return Tr::tr("Left out %Ln link(s) or file(s) in no known language: %1", nullptr,
                  int(names.size()))
        .arg(names.mid(0, most).join(u", ") + QString(names.size() > most ? "…" : ""));
}

Result<Roll> rollOf(const QStringList &paths)
{
    Roll roll;
    for (const QString &path : paths) {
        const qsizetype first = roll.programs.size();
        if (!QFileInfo(path).isDir())
            roll.programs.append(path);
        // A link that a stranger made could lead to any of the user's files.
        for (QDirIterator each(path, QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot,
                               QDirIterator::Subdirectories);
             QFileInfo(path).isDir() && each.hasNext();) {
            const QFileInfo file = each.nextFileInfo();
            if (file.isDir() && !file.isSymLink())
                continue;
            (isNamedAsProgram(file.fileName()) && !file.isSymLink() ? roll.programs : roll.others)
                .append(file.filePath());
            if (roll.programs.size() > maxPrograms || roll.others.size() > 50 * maxPrograms)
                return Error{
                    Tr::tr(
                        "“%1” holds too many files. At most %Ln program(s) can be checked at once.",
                        nullptr, maxPrograms)
                        .arg(path)};
        }
        QCollator order{QLocale(QLocale::English)};
        order.setNumericMode(true);
        std::sort(roll.programs.begin() + first, roll.programs.end(), order);
    }
    roll.others.sort();
    if (roll.programs.isEmpty())
        return Error{
            Tr::tr("There is no C++, C, Python or Java file in “%1”.").arg(paths.join(u", "))};
    return roll;
}

} // namespace lockstep::check
