#include "solvers/check/fitting.h"

#include "solvers/check/definitions.h"
#include "solvers/check/dialects.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace lockstep::check {
namespace {

using Definitions = QList<Definition>;

QString plain(const QString &name)
{
    return name.section(u':', -1).toLower().remove(u'_');
}

QSet<QString> wordsIn(const QString &code)
{
    static const QRegularExpression word(R"(\w++)");
    QSet<QString> words;
    for (const QRegularExpressionMatch &match : word.globalMatch(code))
        words.insert(match.captured());
    return words;
}

QStringList pathOf(const Definitions &all, int index)
{
    QStringList path;
    for (; index >= 0; index = all[index].parent)
        path = all[index].name.split("::", Qt::SkipEmptyParts) + path;
    return path;
}

/// Returns the line of the last definition that had a namesake, or 0.
int dropNamesakes(QString &text)
{
    const Definitions all = definitionsIn(text);
    QHash<QString, int> latest;
    qsizetype kept = -1;
    for (int index = 0; index < all.size(); ++index) {
        const Definition &each = all[index];
        if (each.kind == Definition::Namespace || each.name.isEmpty() ||
            each.header.startsWith(u"template"))
            continue;
        const QString key = QStringLiteral("%1 %2 ").arg(each.parent).arg(each.branch) +
                            (each.kind == Definition::Class || each.name == u"main"
                                 ? each.name
                                 : QString(each.header).remove(u' '));
        if (const int earlier = latest.value(key, -1); earlier >= 0) {
            blank(text, all[earlier].begin, all[earlier].end);
            kept = each.name == u"main" ? kept : each.begin;
        }
        latest[key] = index;
    }
    return kept < 0 ? 0 : int(text.first(kept).count(u'\n')) + 1;
}

/// The last of the likeliest, or -1.
int findEntry(const Definitions &all, const QString &wanted)
{
    static const QRegularExpression signature(
        R"(\bint \w+ ?\([^,()]*[sS]tring ?(>|\[|\w+\[)[^,()]*,[^,()]*[sS]tring\b[^,()]*\))");
    int best = -1;
    int bestScore = 1;
    for (int index = 0; index < all.size(); ++index) {
        const Definition &each = all[index];
        const bool isMain = wanted == u"main";
        const bool fits = isMain || each.parameters == 2 ||
                          (each.parameters == 3 && each.header.contains(u"char"));
        if (each.kind != Definition::Function || !fits)
            continue;
        const QString name = plain(each.name);
        const int byName = name == wanted ? 8 : isMain ? 0 : name.contains(wanted) ? 4 : 0;
        const bool isTyped = !isMain && each.header.contains(signature);
        const bool isJudged =
            each.parent >= 0 && all[each.parent].name == (isMain ? "Main" : "Solution");
        if (const int score = byName + 2 * isTyped + ((byName > 0 || isTyped) && isJudged);
            score >= bestScore) {
            best = index;
            bestScore = score;
        }
    }
    return best;
}

/// Drops `main`, and whatever else calls the entry or stands alone, unless the rest names it.
void dropTests(QString &text, const Definitions &all, int entry)
{
    const QString code = codeOf(text);
    const QString called = all[entry].name.section(u':', -1);
    const bool mayLackHeaders = text.contains(QRegularExpression(R"(#\h*include\h*")"));
    QString rest = code;
    QMultiHash<QString, std::pair<int, QSet<QString>>> doubtful;
    qsizetype covered = 0;
    for (int index = 0; index < all.size(); ++index) {
        const Definition &each = all[index];
        const bool holdsEntry = each.begin <= all[entry].begin && all[entry].end <= each.end;
        if (holdsEntry || each.begin < covered || each.kind == Definition::Namespace ||
            each.name.isEmpty() || each.name.contains(u':'))
            continue;
        const QSet<QString> words = wordsIn(code.sliced(each.begin, each.end - each.begin));
        const bool isFree = each.kind == Definition::Function && each.parent < 0;
        if (each.name == u"main" || words.contains(called) || (isFree && mayLackHeaders) ||
            (each.kind == Definition::Class && words.contains("main"))) {
            doubtful.insert(each.name, {index, words});
            blank(rest, each.begin, covered = each.end);
        }
    }
    for (QStringList named = wordsIn(rest).values(); !named.isEmpty();) {
        const QString name = named.takeLast();
        while (name != u"main" && doubtful.contains(name))
            named += doubtful.take(name).second.values();
    }
    for (const auto &[index, words] : std::as_const(doubtful))
        blank(text, all[index].begin, all[index].end);
}

QStringList membersIn(const QString &text)
{
    static const QRegularExpression declared(R"(\b([A-Za-z_]\w*+)\s*+(?:\[\w*\]\s*)?[,;=])");
    QString code = codeOf(text);
    const Definitions all = definitionsIn(text);
    for (const Definition &each : all) {
        if (each.kind == Definition::Function)
            blank(code, each.begin, each.end);
    }
    QStringList names;
    for (const Definition &each : all) {
        if (each.kind != Definition::Class || each.name == u"Solution" ||
            each.end - each.begin > 2000)
            continue;
        for (const QRegularExpressionMatch &match :
             declared.globalMatch(code.sliced(each.begin, each.end - each.begin)))
            names.append(match.captured(1));
    }
    static const QRegularExpression reserved(
        "^(int|string|default|delete|const|nullptr|NULL|true|false|operator|char|long|bool)$");
    names.removeIf([](const QString &name) { return name.contains(reserved); });
    names.removeDuplicates();
    return names.mid(0, 24);
}

/// Declares the class of @p entry, by its methods in @p text, if that was left in a header.
void declareOwner(QString &text, const Definitions &all, int entry)
{
    QStringList scopes = all[entry].name.split("::", Qt::SkipEmptyParts);
    if (scopes.size() < 2)
        return;
    const QString prefix = all[entry].name.chopped(scopes.takeLast().size());
    const QString owner = scopes.takeLast();
    if (std::ranges::any_of(all, [&](const Definition &each) {
            return each.kind != Definition::Function && each.name.section(u':', -1) == owner;
        }))
        return;
    QString declaration = QStringLiteral("struct %1 { ").arg(owner);
    qsizetype first = text.size();
    for (const Definition &each : all) {
        if (each.kind == Definition::Function && each.name.startsWith(prefix)) {
            declaration += QString(each.header).remove(prefix) + "; ";
            first = std::min(first, each.begin);
        }
    }
    declaration += "}; ";
    while (!scopes.isEmpty())
        declaration = QStringLiteral("namespace %1 { %2} ").arg(scopes.takeLast(), declaration);
    text.insert(first, declaration);
}

/// One file may then hold every class, in no package, with only the imports that exist.
void loosenJava(QString &text)
{
    static const QRegularExpression foreign(
        R"(\b(package|import(?!\s+(static\s+)?javax?\.))\s[\w.*\s]*+;)");
    static const QRegularExpression exported(R"(\bpublic\b)");
    const QString code = codeOf(text);
    for (const QRegularExpressionMatch &match : foreign.globalMatch(code))
        blank(text, match.capturedStart(), match.capturedEnd());
    for (const Definition &each : definitionsIn(text)) {
        const auto match =
            exported.match(code.sliced(each.begin, std::min<qsizetype>(each.end - each.begin, 500))
                               .section(u'{', 0, 0));
        if (each.parent < 0 && each.kind == Definition::Class && match.hasMatch())
            blank(text, each.begin + match.capturedStart(), each.begin + match.capturedEnd());
    }
}

} // namespace

QString cleaned(QString text)
{
    static const QRegularExpression lineEnd("\r\n?");
    static const QRegularExpression space(QStringLiteral("[\u00a0\u2002\u2003\u3000]"));
    static const QRegularExpression nothing(QStringLiteral("[\u200b\ufeff\x1a]|^```[\\w+#]*\\h*$"),
                                            QRegularExpression::MultilineOption);
    text.replace(lineEnd, "\n").replace(space, " ");
    // Words round one fenced block are a chat's. A block that is the lesser part is in a comment.
    static const QRegularExpression fenced(R"(^```[\w+#]*\h*\n.*?^```\h*$)",
                                           QRegularExpression::MultilineOption |
                                               QRegularExpression::DotMatchesEverythingOption);
    if (const auto block = fenced.match(text); 2 * block.capturedLength() > text.size())
        text = QString(text.first(block.capturedStart()).count(u'\n'), u'\n') + block.captured();
    return text.remove(nothing);
}

Fitting fit(const QString &text, Language language, const char *function)
{
    Fitting fitting{text};
    if (language == Language::Java)
        loosenJava(fitting.text);
    else
        fitting.text = asStandardC(text);
    fitting.repeatedAt = dropNamesakes(fitting.text);
    const Definitions all = definitionsIn(fitting.text);
    const int entry = findEntry(all, plain(function ? function : "main"));
    if (entry < 0)
        return fitting;
    const int owner = all[entry].parent;
    fitting.entry = pathOf(all, entry);
    fitting.parameters = all[entry].parameters;
    fitting.isMember =
        all[entry].name.contains(u':') || (owner >= 0 && all[owner].kind == Definition::Class);
    if (function) {
        dropTests(fitting.text, all, entry);
        fitting.members = membersIn(fitting.text);
        declareOwner(fitting.text, all, entry);
    }
    return fitting;
}

} // namespace lockstep::check
