#include "solvers/check/table.h"
#include "solvers/digits/judge.h"
#include "solvers/jigsaw/judge.h"
#include "solvers/lock/judge.h"
#include "tests/check/programs.h"

#include <QScopeGuard>
#include <QTemporaryDir>

using namespace lockstep;
using namespace lockstep::check;
using namespace lockstep::test;

class VerdictsTest : public QObject
{
    Q_OBJECT

private slots:
    void programs_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QStringList>("changes");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<QString>("mentions");
        const auto row = [](const char *what, const char *name, const QStringList &changes,
                            const char *verdict, const char *mentions) {
            QTest::newRow(what) << name << changes << verdict << mentions;
        };
        for (const char *name :
             {"lock.cpp", "lock.c", "lock.py", "lock.java", "digits.c", "jigsaw.c"})
            row(name, name, {}, "accepted", "right on all");
        row("prints a false answer", "lock.c",
            {"int code =", "if (!head) puts(\"= 0 77\"); int code ="}, "accepted", "");
        row("leaks", "lock.c",
            {"if (steps[0] < 0)", "static char *volatile lost; memset(lost = malloc(8 << 20), 1, 8 "
                                  "<< 20); if (steps[0] < 0)"},
            "accepted", "");
        row("a mistyped import", "lock.py",
            {"class Solution:", "from collections import dequeue\nclass Solution:"}, "crashed",
            "dequeue");
        row("one way", "lock.cpp", {"turn++", "turn += 2"}, "wrong", "leaves out");
        row("dead ends", "lock.py", {" and new not in dead", ""}, "wrong", "is a dead end");
        row("counts from one", "lock.java", {"step = 0", "step = 1"}, "wrong",
            "Starting the counter at 1 gives 2");
        row("the size in the loop", "lock.cpp",
            {"int size = line.size(); size > 0; size--", "size_t i = 0; i < line.size(); i++"},
            "wrong", "size inside the loop");
        row("from a chat", "lock.cpp",
            {"class Solution {", "Here is mine:\n```cpp\nclass Solution {", "\n};",
             "\n};\n```\nWhy does it fail?"},
            "accepted", "");
        row("no return", "lock.py", {"\n        return -1\n", "\n"}, "wrong", "without a return");
        row("the trap", "digits.c", {" && !leads", ""}, "wrong", "the trap");
        row("a prompt", "digits.c", {"int count,", "printf(\"How many? \"); int count,"}, "wrong",
            "nothing else");
        row("three turns", "jigsaw.c", {"turn < 4", "turn < 3"}, "wrong", "three of the four");
        row("prints for ever", "digits.c", {"int count,", "for (;;) puts(\"7\"); int count,"},
            "wrong", "a megabyte");
        // Only a sanitizer knows the line, and MinGW has none.
        row("a null pointer", "lock.c", {"return steps[code] - 1", "return *(volatile int *)0"},
            "crashed", QSysInfo::kernelType() == u"winnt" ? "Crashed" : "line 8");
        row("an index", "lock.py", {"range(4)", "range(5)"}, "crashed", "line 13");
        row("an exception", "lock.java", {"turn < 8", "turn < 9"}, "crashed", "lock.java:13");
        row("an exit", "lock.c", {"return steps[code] - 1", "exit(0)"}, "crashed",
            "instead of returning");
        row("a semicolon", "lock.cpp", {"line.pop();", "line.pop()"}, "does-not-compile",
            "see line 11");
        row("a colon", "lock.py", {"while line:", "while line"}, "does-not-compile", "see line 7");
        row("a name on top", "lock.cpp", {"class Solution", "\n张三 2023010101\nclass Solution"},
            "does-not-compile", "words that are not code");
        row("a message on top", "lock.py", {"class Solution", "Here is mine:\nclass Solution"},
            "does-not-compile", "words that are not code");
        row("a label on top", "lock.java", {"class Solution", "Name: Li Lei\nclass Solution"},
            "does-not-compile", "words that are not code");
        row("a capital", "lock.py", {"class Solution", "Class Solution"}, "does-not-compile",
            "see line 1\n  File");
        row("another name", "lock.py",
            {"openLock(self, deadends: List[str], target: str)", "solve(self)"}, "does-not-compile",
            "no function openLock");
        row("hoards", "lock.c",
            {"int code =", "for (;;) { static char *volatile lost; memset(lost = malloc(1 << 20), "
                           "1, 1 << 20); } int code ="},
            "too-much-memory", "");
    }

    void programs()
    {
        QFETCH(QString, name);
        QFETCH(QStringList, changes);
        const Judge &judge = judgeOf(name);
        const Outcome outcome = checked(judge, {name, program(name, changes)});
        QVERIFY2(outcome.finding, qPrintable(said(outcome, judge)));
        QTEST(idOf(outcome.finding->verdict), "verdict");
        QFETCH(QString, mentions);
        VERIFY_HAS(said(outcome, judge), mentions);
        const Failure &failure = outcome.finding->failure;
        // One dead end is enough, but for an answer of -1 that needs a wall of eight.
        const int longest = failure.expected == u"-1" ? 85 : 36;
        QVERIFY(failure.input.isEmpty() ||
                (judge.exam.allows(failure.input) && failure.input.size() <= longest));
        QVERIFY(!said(outcome, judge).contains(QDir::tempPath()));
    }

    void anEndlessLoopIsTooSlowAndKeepsItsRecording()
    {
        const Outcome outcome =
            checked(lock::judge, {"a.py", program("lock.py", {"line.popleft()", "line[0]"})},
                    {.seconds = 0.5});
        QCOMPARE(outcome.finding->verdict, Verdict::TooSlow);
        VERIFY_HAS(said(outcome), "takes 0000 again");
    }

    void visualStudiosHabitsAreAccepted()
    {
        const Outcome outcome =
            checked(digits::judge,
                    {"a.c", program("digits-text.c",
                                    {"#include <stdio.h>",
                                     "#include \"stdafx.h\"\n#include <conio.h>", "int main(void)",
                                     "void _tmain(int argc, _TCHAR *argv[])", "int count;",
                                     "__int64 count = -1;", "scanf(\"%d\"", "scanf_s(\"%I64d\"",
                                     "scanf(\"%s %s\", x, y)", "scanf_s(\"%s %s\", x, 16, y, 16)",
                                     "return 0;", "_getch(); return;"})});
        VERIFY_HAS(said(outcome, digits::judge), "Accepted");
    }

    void stateThatOutlivesACaseIsNamed()
    {
        const Outcome outcome =
            checked(lock::judge, {"a.c", program("lock.c", {"int steps[10000] = {0},",
                                                            "static int steps[10000]; int"})});
        QCOMPARE(outcome.finding->verdict, Verdict::Wrong);
        QVERIFY(outcome.finding->passesAlone);
        QVERIFY(lock::judge.exam.allows(outcome.finding->before));
    }

    void theRuleIsTheCallersChoice()
    {
        const Source free{"a.c", program("digits.c", {" && !leads", ""})};
        QCOMPARE(checked(digits::judge, free, {.options = {{"rule", "free"}}}).finding->verdict,
                 Verdict::Accepted);
    }

    void whatIsMissingHereIsNoVerdict()
    {
        const Outcome needy =
            checked(lock::judge, {"a.py", "from no_such_module import deque as Line\n" +
                                              program("lock.py", {"deque(", "Line("})});
        QVERIFY(!needy.finding);
        VERIFY_HAS(said(needy), "no_such_module");

        const QTemporaryDir empty;
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", empty.path().toLocal8Bit());
        const Outcome outcome = checked(lock::judge, {"a.java", program("lock.java")});
        QVERIFY(!outcome.finding);
        VERIFY_HAS(said(outcome), "needs javac");
    }

    void cancellingGivesNothing()
    {
        for (const int reports : {1, 30})
            QVERIFY(!Checker(lock::judge, Sandbox::none())
                         .check({"a.c", program("lock.c")}, stopAt(reports)));
    }

    void aTableHoldsNoFormula()
    {
        Finding finding{
            .program = {}, .verdict = Verdict::Wrong, .failure = {"1\n1 2", "1", "@SUM(A1)"}};
        const QByteArray table =
            toCsv({{"=1+1\".c", finding}, {"-2+3.c", Error{"\x1b[2J"}}}, digits::judge.exam, {});
        VERIFY_HAS(table, "\"'=1+1\"\".c\",\"wrong\"");
        VERIFY_HAS(table, "\"1\",\"'@SUM(A1)\"");
        VERIFY_HAS(table, "\"'-2+3.c\",\"\"");
        QVERIFY(!table.contains('\x1b'));
    }
};

LOCKSTEP_SUITE(VerdictsTest)
#include "verdicts.moc"
