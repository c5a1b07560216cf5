#include "solvers/check/definitions.h"

#include <QRegularExpression>

#include <optional>

namespace lockstep::check {
namespace {

/// Where the comment or literal that begins at @p at ends, or @p at if none does.
qsizetype endOfQuoted(const QString &text, qsizetype at)
{
    const auto past = [&](const QString &closer, qsizetype from) {
        const qsizetype found = text.indexOf(closer, from);
        return found < 0 ? text.size() : found + closer.size();
    };
    const QStringView rest = QStringView(text).sliced(at);
    if (rest.startsWith(u"//"))
        return past("\n", at);
    if (rest.startsWith(u"/*"))
        return past("*/", at + 2);
    if (rest.startsWith(u"\"\"\""))
        return past("\"\"\"", at + 3);
    if (const qsizetype open = rest.startsWith(u"R\"") ? rest.left(18).indexOf(u'(') : -1; open > 0)
        return past(u')' + rest.sliced(2, open - 2).toString() + u'"', at + open);
    const bool partsDigits = rest[0] == u'\'' && at > 0 && text[at - 1].isDigit();
    if ((rest[0] != u'"' && rest[0] != u'\'') || partsDigits)
        return at;
    qsizetype end = at + 1;
    while (end < text.size() && text[end] != rest[0] && text[end] != u'\n')
        end += text[end] == u'\\' ? 2 : 1;
    return std::min(end + 1, text.size());
}

struct Code {
    QString text;
    QList<std::pair<qsizetype, int>> branches{{0, 0}}; ///< Each from where it begins.
};

Code withoutDirectives(QString text)
{
    for (qsizetype at = 0; at < text.size();) {
        const qsizetype end = endOfQuoted(text, at);
        blank(text, at, end);
        at = std::max(end, at + 1);
    }
    static const QRegularExpression directive(R"(^\h*+#\h*(\w*)\h*(0\h*$)?(?:[^\n\\]++|\\\n?)*+)",
                                              QRegularExpression::MultilineOption);
    Code code{text};
    QList<int> open{0};
    qsizetype hiddenDepth = 0;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : directive.globalMatch(text)) {
        const QString word = match.captured(1);
        blank(code.text, hiddenDepth > 0 ? done : match.capturedStart(), match.capturedEnd());
        done = match.capturedEnd();
        if ((word.startsWith(u"el") || word == u"endif") && open.size() > 1) {
            hiddenDepth = hiddenDepth == open.size() ? 0 : hiddenDepth;
            open.removeLast();
        }
        if (word.startsWith(u"if") || word == u"else" || word == u"elif")
            open.append(int(code.branches.size()));
        if (word == u"if" && match.hasCaptured(2) && hiddenDepth == 0)
            hiddenDepth = open.size();
        code.branches.append({done, open.back()});
    }
    return code;
}

int countParameters(QStringView list)
{
    int depth = 0;
    int count = 0;
    for (const QChar c : list) {
        depth += int(c == u'(' || c == u'<') - int(c == u')' || c == u'>');
        if (depth <= 0)
            break;
        if (count == 0 ? c.isLetter() : depth == 1 && c == u',')
            ++count;
    }
    return count;
}

std::optional<Definition> classify(QString header)
{
    static const QRegularExpression extras(
        R"(@\w++(\h*\([^()]*\))?|__attribute__\h*\(\(.*?\)\)|\btemplate\h*<[^<>]*>)");
    static const QRegularExpression scope(
        R"(\b(namespace|extern|class|struct|interface|record)\b ?([\w:]*\w)?)");
    static const QRegularExpression function(R"(([\w:~]++) ?\()");
    Definition found{Definition::Function, {}, header, 0, 0, -1, 0};
    header = header.left(2000).remove(extras);
    const qsizetype open = header.indexOf(u'(');
    if (header.left(open).contains(u'=') || header.startsWith(u"enum") || header.startsWith(u',') ||
        header.left(open).contains(u"operator"))
        return std::nullopt;
    if (const auto match = scope.match(header);
        match.hasMatch() &&
        (open < 0 || (match.captured(1) == u"record" && match.capturedEnd() < open + 1 &&
                      match.hasCaptured(2)))) {
        const bool isClass = match.captured(1) != u"namespace" && match.captured(1) != u"extern";
        // In "struct Node origin{0, 0}", the braces belong to a variable.
        static const QRegularExpression variable(R"(\A [*&]?\w+(\[\w*\])*\z)");
        const QString rest = header.sliced(match.capturedEnd());
        if (match.captured(1) == u"struct" && rest != u" final" && rest.contains(variable))
            return std::nullopt;
        found.kind = isClass ? Definition::Class : Definition::Namespace;
        found.name = match.captured(2);
        return found;
    }
    const auto match = function.match(header);
    if (!match.hasMatch())
        return std::nullopt;
    found.name = match.captured(1);
    found.parameters = countParameters(QStringView(header).sliced(match.capturedEnd() - 1));
    return found;
}

qsizetype endOfBlock(const QString &code, qsizetype at)
{
    for (int depth = 0; at < code.size();) {
        depth += int(code[at] == u'{') - int(code[at] == u'}');
        if (++at; depth == 0)
            break;
    }
    return at;
}

} // namespace

void blank(QString &text, qsizetype begin, qsizetype end)
{
    if (begin < end)
        std::replace_if(
            text.begin() + begin, text.begin() + end, [](QChar c) { return c != u'\n'; }, u' ');
}

QString codeOf(const QString &text)
{
    return withoutDirectives(text).text;
}

QList<Definition> definitionsIn(const QString &text)
{
    static const QRegularExpression labels(R"(\A(\s*+(public|private|protected)\s*+:(?!:))*+\s*+)");
    constexpr int deepest = 16;
    const auto [code, branches] = withoutDirectives(text);
    QList<Definition> all;
    QList<int> open{-1};
    for (qsizetype at = 0, begin = 0; at < code.size(); ++at) {
        if (code[at] == u'{') {
            begin += labels.match(code.sliced(begin, at - begin)).capturedLength();
            auto found = open.size() < deepest
                             ? classify(code.sliced(begin, at - begin).simplified())
                             : std::nullopt;
            const bool isScope = found && found->kind != Definition::Function;
            if (!isScope)
                at = endOfBlock(code, at) - 1;
            if (found) {
                found->begin = begin;
                found->end = isScope ? code.size() : at + 1;
                found->parent = open.back();
                found->branch = std::ranges::upper_bound(branches, begin, {},
                                                         &std::pair<qsizetype, int>::first)[-1]
                                    .second;
                all.append(*found);
            }
            if (isScope)
                open.append(int(all.size()) - 1);
        } else if (code[at] == u'}' && open.size() > 1) {
            all[open.takeLast()].end = at + 1;
        } else if (code[at] != u';' && code[at] != u'}') {
            continue;
        }
        begin = at + 1;
    }
    return all;
}

} // namespace lockstep::check
