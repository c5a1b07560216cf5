#include "solvers/check/recipe.h"

#include "solvers/check/definitions.h"
#include "solvers/check/dialects.h"
#include "solvers/check/fitting.h"

#include <QRegularExpression>

namespace lockstep::check {
namespace {

QMap<QString, QString> harness(const QStringList &names)
{
    static const QMap<QString, QString> all{
#include "harness.inc"
    };
    QMap<QString, QString> files;
    for (const QString &name : names)
        files[name] = all[name];
    return files;
}

/// @p text with @p prefix before each name that @p pattern captures in its code.
QString withPrefix(QString text, const QRegularExpression &pattern, const QString &prefix)
{
    qsizetype shift = 0;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(codeOf(text))) {
        const qsizetype length = match.capturedLength("old");
        text.replace(match.capturedStart("old") + shift, length, prefix);
        shift += prefix.size() - length;
    }
    return text;
}

/// @p text with each loop over a named container reporting its items to the function @p saw. That
/// is how a search is followed that keeps its layers in sets or lists.
QString withWatchedLoops(QString text, const QString &saw)
{
    static const QRegularExpression loop(
        R"(\bfor\s*\((?!\s*(?:const\s+)?char\b)(?:[\w\s<>,&*\[\]]|::){1,80}?\b(\w+)\s*:\s*\w+\s*\))");
    qsizetype shift = 0;
    for (const QRegularExpressionMatch &match : loop.globalMatch(codeOf(text))) {
        // Sites are numbered below zero, where no queue's is.
        const QString call = QStringLiteral(" if (%1(-%2, %3)) {} else ")
                                 .arg(saw, QString::number(match.capturedEnd()), match.captured(1));
        text.insert(match.capturedEnd() + shift, call);
        shift += call.size();
    }
    return text;
}

/// Includes those of the costlier headers whose names @p text uses.
QString headersFor(const QString &text)
{
    static const std::pair<const char *, QRegularExpression> uses[]{
        {"array", QRegularExpression(R"(\barray\b)")},
        {"bitset", QRegularExpression(R"(\bbitset\b)")},
        {"functional", QRegularExpression(R"(\b(function|bind)\b)")},
        {"iostream", QRegularExpression(R"(\b(cin|cout|cerr|clog|ios|ios_base|[io]stream)\b)")},
        {"limits", QRegularExpression(R"(\bnumeric_limits\b)")},
        {"map", QRegularExpression(R"(\b(multi)?map\b)")},
        {"memory", QRegularExpression(R"(\b(unique|shared)_ptr\b|\bmake_(unique|shared)\b)")},
        {"numeric", QRegularExpression(R"(\b(accumulate|iota)\b)")},
        {"set", QRegularExpression(R"(\b(multi)?set\b)")},
        {"sstream", QRegularExpression(R"(stringstream\b)")},
        {"unordered_map", QRegularExpression(R"(\bunordered_(multi)?map\b)")},
        {"unordered_set", QRegularExpression(R"(\bunordered_(multi)?set\b)")}};
    QString includes;
    for (const auto &[header, use] : uses) {
        if (text.contains(use))
            includes += QStringLiteral("#include <%1>\n").arg(header);
    }
    return includes;
}

/// Puts @p text into @p recipe as @p name, with an empty stand-in for each header that it includes.
/// Those are searched last, so they serve only for a header that is not there, such as the
/// learner's own.
void addWithStandIns(Recipe &recipe, const QString &name, QString text, bool hasPrelude)
{
    static const QRegularExpression include(R"(^\h*#\h*include\h*["<]([^">\n]*)[">])",
                                            QRegularExpression::MultilineOption);
    static const QRegularExpression plain(R"(\A(\w[\w+-]*/){0,4}\w[\w.+-]{0,60}\z)");
    for (const QRegularExpressionMatch &match : include.globalMatch(QString(text))) {
        const QString header = match.captured(1);
        const bool isAll = header == u"bits/stdc++.h";
        if (!header.contains(plain) || header == name || recipe.files.size() > 200 ||
            (isAll && hasPrelude))
            blank(text, match.capturedStart(), match.capturedEnd());
        else
            recipe.files["absent/" + header] =
                isAll ? "#pragma once\n#define LOCKSTEP_ALL\n#include \"../../prelude.h\"\n" : "";
    }
    recipe.files[name] = text + u'\n';
    recipe.compile << "-idirafter"
                   << "absent";
}

QString callOf(const Fitting &fitting, bool isCpp)
{
    QStringList scope = fitting.entry;
    const QString name = scope.takeLast();
    const QString function =
        fitting.isMember ? "lockstepObject->" + name : fitting.entry.join(u"::");
    const QString make =
        fitting.isMember
            ? QStringLiteral("auto *lockstepObject = new ::%1(); ").arg(scope.join(u"::"))
            : QString();
    const bool takesList = isCpp && fitting.parameters == 2;
    return QStringLiteral("#undef int\n%1 long lockstepCall(char "
                          "**lockstepWords, int lockstepCount, char *lockstepLast) { %2%3\n"
                          "long lockstepAnswer = %4(%5);\n%6 return lockstepAnswer; }\n")
        .arg(isCpp ? "extern \"C\"" : "", make,
             takesList ? "std::vector<std::string> lockstepList(lockstepWords, lockstepWords + "
                         "lockstepCount); std::string lockstepWord(lockstepLast);"
                       : "",
             function,
             takesList ? "lockstepList, lockstepWord"
                       : "lockstepWords, lockstepCount, lockstepLast",
             fitting.isMember ? "delete lockstepObject;" : "");
}

Recipes native(const Fitting &fitting, bool isCpp, bool isCalled, bool isGuarded)
{
    static const QRegularExpression queues(
        R"((?<![\w.:])(?<old>(std::)?)(?=(queue|deque|list|stack|priority_queue)\s*<))");
    Recipes recipes{isCpp ? "solution.cpp" : "solution.c", {}, fitting.repeatedAt};
    const QString &text = fitting.text;
    const auto add = [&](const QString &before, const QString &body, const QStringList &options) {
        const QString unit = isCpp ? "unit.cpp" : "unit.c";
        Recipe recipe{harness({"prelude.h", "watched.h", "driver.c"}), options, {"./program"}};
        addWithStandIns(recipe, recipes.file, body, !before.isEmpty());
        recipe.files[unit] = QStringLiteral("%1\n#include \"%2\"\n").arg(before, recipes.file) +
                             (isCalled ? callOf(fitting, isCpp) : QString());
        recipe.compile << "-DONLINE_JUDGE"
                       << "-w"
                       << "-pipe"
                       << "-fsigned-char"
                       << "-o"
                       << "program"
                       << "-x" << (isCpp ? "c++" : "c") << unit;
        recipe.compile += isCalled ? QStringList{"driver.c", "-lm"} : QStringList{"-lm"};
        recipe.compile += isGuarded ? QStringList{"-g", "-fsanitize=address,undefined",
                                                  "-fno-sanitize=signed-integer-overflow,shift",
                                                  "-fno-sanitize-recover=all"}
                                    : QStringList{"-O1"};
#ifdef Q_OS_WIN
        recipe.compile << "-static"
                       << "-Wl,--stack,67108864";
#endif
        recipes.ways.append(recipe);
    };
    const QString prelude = "#include \"prelude.h\"\n" + (isCpp ? headersFor(text) : QString());
    const QString all = "#define LOCKSTEP_ALL\n" + prelude;
    const QString opened = isCalled ? "using namespace std;" : "";
    if (!isCpp) {
        add(isCalled ? prelude : QString(), text, {"-std=gnu11"});
        add(isCalled ? "#include <stdbool.h>\n#include <stdlib.h>" : prelude, text,
            {"-std=gnu11", "-fpermissive"});
        return recipes;
    }
    if (isCalled) {
        QString members = "#define LOCKSTEP_MEMBERS";
        for (const QString &name : std::as_const(fitting.members))
            members += QStringLiteral(" LOCKSTEP_MEMBER(%1)").arg(name);
        add(prelude + members + "\n#include \"watched.h\"\n" + opened,
            withWatchedLoops(withPrefix(text, queues, "lockstep_watched::"),
                             "lockstep_watched::saw"),
            {"-std=gnu++2a"});
    } else {
        add({}, text, {"-std=gnu++17"});
    }
    add(all + opened, text, {"-std=gnu++2a"});
    // Newer libraries have names that older programs use for their own, such as `visit` and `size`.
    add(prelude + opened, text, {"-std=gnu++11", "-fpermissive"});
    return recipes;
}

Recipes java(Fitting fitting, bool isCalled)
{
    static const QRegularExpression queues(
        R"(\bnew\s+(?<old>(java\.util\.)?)(?=(LinkedList|ArrayDeque|PriorityQueue|Stack)\b))");
    static const QRegularExpression pairs(R"((?<![\w.])(?<old>(javafx\.util\.)?)(?=Pair\b))");
    static const QRegularExpression ownQueue(
        R"(\bclass\s+(LinkedList|ArrayDeque|PriorityQueue|Stack)\b)");
    static const QRegularExpression ownPair(R"(\b(class|record|interface)\s+Pair\b)");
    Recipes recipes{"Solution.java", {}, fitting.repeatedAt};
    QString text = fitting.text;
    if (!fitting.isMember) {
        text = "class Solution { " + text + "\n}";
        fitting.entry.prepend("Solution");
    }
    const QString method = fitting.entry.takeLast();
    const QString owner = fitting.entry.join(u'$');
    const auto add = [&](const QString &body) {
        Recipe recipe{isCalled ? harness({"LockstepDriver.java"}) : QMap<QString, QString>(),
                      {"-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-Xmx700m",
                       "-J-XX:-UsePerfData", "-J-Duser.language=en", "-proc:none", "-nowarn",
                       "-Xmaxerrs", "5", "-encoding", "UTF-8", "-cp", ".", "-d", "."},
                      {"java", "-XX:+UseSerialGC", "-XX:ActiveProcessorCount=1",
                       "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData",
                       "-XX:MaxJavaStackTraceDepth=12", "-Xmx400m", "-Xss64m",
                       "-Dfile.encoding=UTF-8", "-cp", "./"}};
        recipe.files[recipes.file] =
            (isCalled ? "import java.util.*; import java.util.concurrent.*; import "
                        "java.util.function.*; import java.util.stream.*; import java.math.*; "
                      : "") +
            body;
        recipe.compile += recipe.files.keys();
        recipe.run += isCalled ? QStringList{"LockstepDriver", owner, method} : QStringList{owner};
        recipes.ways.append(recipe);
    };
    if (isCalled && !codeOf(text).contains(ownPair))
        text = withPrefix(text, pairs, "Lockstep");
    if (isCalled && !codeOf(text).contains(ownQueue))
        add(withWatchedLoops(withPrefix(text, queues, "LockstepDriver."), "LockstepDriver.saw"));
    add(text);
    return recipes;
}

Recipes python(const QString &text, const char *function)
{
    const char *const parse = "import sys; sys.tracebacklimit = 0; "
                              "compile(open('solution.py').read(), 'solution.py', 'exec')";
    Recipe recipe{function ? harness({"driver.py"}) : QMap<QString, QString>(),
                  {"-s", "-X", "utf8", "-c", parse},
                  {{}, "-s", "-B", "-X", "utf8"}};
    recipe.files["solution.py"] = text;
    recipe.run += function ? QStringList{"./driver.py", "./solution.py", function}
                           : QStringList{"./solution.py"};
    return {"solution.py", {recipe}};
}

} // namespace

Recipes recipesFor(const QString &text, Language language, const char *function, bool isGuarded)
{
    const QString clean = cleaned(text);
    if (language == Language::Python)
        return python(asPython3(unindented(clean)), function);
    Fitting fitting = fit(clean, language, function);
    if (fitting.entry.isEmpty()) {
        // A slip of a brace can hide it, and then the compiler has more to say than we have.
        const QString name = function ? function : "main";
        if (!codeOf(clean).contains(name))
            return {};
        fitting.isMember = language != Language::C;
        fitting.entry = fitting.isMember ? QStringList{function ? "Solution" : "Main", name}
                                         : QStringList{name};
        fitting.parameters = 2;
    }
    if (language == Language::Java)
        return java(fitting, function);
    return native(fitting, language == Language::Cpp, function, isGuarded);
}

} // namespace lockstep::check
