#include "solvers/check/dialects.h"

#include "solvers/check/definitions.h"

#include <QRegularExpression>

#include <utility>

namespace lockstep::check {
namespace {

QRegularExpression inLines(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::MultilineOption);
}

/// Matches @p pattern outside Python's comments and strings.
QRegularExpression inPython(const QString &pattern)
{
    static const QString literal =
        R"re("""[\s\S]*?"""|'''[\s\S]*?'''|"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+')re";
    return inLines(QStringLiteral("(?(DEFINE)(?<literal>%1))(?:#.*|(?&literal))(*SKIP)(*FAIL)|%2")
                       .arg(literal, pattern));
}

} // namespace

QString unindented(QString text)
{
    static const auto firstStatement = inLines(R"(^(\h*+)[^#\n])");
    const QString indent = firstStatement.match(text).captured(1);
    return indent.isEmpty() ? text : text.remove(inLines(u'^' + indent));
}

QString asPython3(QString text)
{
    static const auto coding = inLines(R"(^\h*#.*coding[:=].*)");
    // What it prints ends with the line, unless a bracket is open.
    static const auto print =
        inPython(R"((?:^|[:;])\h*\Kprint\b\h*+(?![(=,.]))"
                 R"(((?:(?&literal)|([[({](?:[^][(){}]|(?3))*+[])}])|[^][(){}\n#;"'])++))");
    static const auto oldName =
        inPython(R"(\b(xrange|raw_input|has_key|iteritems)\(|\bsys\.maxint\b)");
    static const auto newSyntax =
        inPython(R"(\)\h*->|\bimport annotations\b|\bnonlocal\b|\b(xrange|raw_input)\h*=)");
    // LeetCode begins a Python 2 solution so, and a Python 3 one with annotations.
    static const auto oldTemplate = inPython(R"(^class Solution\(object\))");
    static const std::pair<QRegularExpression, QString> changes[]{
        {print, R"(print(\2))"},
        {inPython(R"(\bprint\(>>\h*([\w.]+)\h*,\h*((?:(?&literal)|[^\n#;"'])*)\))"),
         R"(print(\3, file=\2))"},
        {inPython(R"((?<![\w.])(map|filter|zip)\()"), R"((lambda *parts: list(\2(*parts)))()"},
        {inPython(R"(\bxrange\b)"), "range"},
        {inPython(R"((?<![\w.])input\(\))"), "eval(input())"},
        {inPython(R"(\braw_input\b)"), "input"},
        {inPython(R"(\.has_key\b)"), ".__contains__"},
        {inPython(R"(\.iter(items|keys|values)\b)"), R"(.\2)"},
        {inPython(R"(\bsys\.maxint\b)"), "sys.maxsize"},
        {inLines(R"((?:^|\G)(?: {8})*+\K {0,7}\t)"), QString(8, u' ')}};
    text.remove(coding);
    const bool looksOld = text.contains(print) || text.contains(oldName) ||
                          (text.contains(oldTemplate) && !text.contains(u"input("));
    if (!looksOld || text.contains(newSyntax))
        return text;
    static const auto trueDivision = inPython(R"(\b__future__\b.*\bdivision\b)");
    static const auto slash = inPython(R"((?<!/)/(?!/))");
    if (!text.contains(trueDivision))
        text.replace(slash, "//");
    for (const auto &[pattern, replacement] : changes)
        text.replace(pattern, replacement);
    return text;
}

QString asStandardC(QString text)
{
    static const QRegularExpression wide(R"((%[-\d]*)I64)");
    static const QRegularExpression windowsMain(R"(\b_tmain\b)");
    static const QRegularExpression windowsChar(R"(\b_TCHAR\b)");
    static const QRegularExpression voidMain(R"(\Avoid\s+main\b)");
    // Not one in a lambda, which returns for itself.
    static const QRegularExpression bareReturn(
        R"(\]\s*(?:\([^{};]*\)[\w\s>-]*)?(\{(?:[^{}]++|(?1))*+\})(*SKIP)(*FAIL)|\breturn(\s*);)");
    text.replace(wide, R"(\1ll)").replace(windowsMain, "main").replace(windowsChar, "char");
    // A judge has no keyboard, whereas on Windows these would wait for a key.
    static const QRegularExpression pause(
        R"re((?<![\w:])((std)?::)?system\h*\(\h*"(?i:pause)[^"\n]*"\h*\))re");
    static const QRegularExpression key(R"((?<![\w=])(?<!int |char )_?getch\h*\(\h*\)(?=\h*;))");
    text.replace(pause, "0");
    if (text.contains(u"conio.h"))
        text.replace(key, "0");
    const QList<Definition> all = definitionsIn(text);
    for (auto each = all.crbegin(); each != all.crend(); ++each) {
        if (each->parent >= 0 || !each->header.contains(voidMain))
            continue;
        QString body = text.sliced(each->begin, each->end - each->begin);
        text.replace(each->begin, each->end - each->begin,
                     body.replace(0, 4, "int").replace(bareReturn, R"(return 0\2;)"));
    }
    return text;
}

} // namespace lockstep::check
