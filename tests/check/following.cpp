#include "tests/check/programs.h"

using namespace lockstep;
using namespace lockstep::check;
using namespace lockstep::test;

/// Programs with all sorts of queues are run, and their searches recorded.
class FollowingTest : public QObject
{
    Q_OBJECT

private slots:
    /// Each is right but for a count from one, so one check shows that it builds, that it is
    /// followed, and that the right cause is named.
    void aSearchIsFollowed_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QStringList>("changes");
        QTest::addColumn<bool>("hasPushes");
        const auto row = [](const char *what, const char *name, const QStringList &changes,
                            bool hasPushes) {
            QTest::newRow(what) << name << changes << hasPushes;
        };
        row("a method whose class is in its header", "lock.cpp",
            {"class Solution {\npublic:", "#include \"lock/solution.h\"\n", "int openLock",
             "int puzzles::Solution::openLock", "queue<", "std::queue<", "\n};", "", "step = 0",
             "step = 1"},
            true);
        row("structs in a list", "lock.cpp",
            {"public:", "struct Node { int unused; string code; };\npublic:", "queue<string>",
             "list<Node>", "push(\"0000\")", "push_back({0, \"0000\"})", "front()", "front().code",
             "pop()", "pop_front()", "push(next)", "push_back({1, next})", "step = 0", "step = 1"},
            true);
        row("a set for each layer", "lock.cpp",
            {"queue<string>", "set<string>", "line.push", "line.insert",
             "for (int size = line.size(); size > 0; size--) {",
             "set<string> layer; layer.swap(line); for (const std::string &code : layer) {",
             "string code = line.front();", "", "line.pop();", "", "step = 0", "step = 1"},
            false);
        row("a Java list for each layer", "lock.java",
            {"Queue<String> line = new ArrayDeque", "List<String> line = new ArrayList",
             "for (int size = line.size(); size > 0; size--) {",
             "var layer = line; line = new ArrayList<>(); for (String code : layer) {",
             "String code = line.remove();", "", "step = 0", "step = 1"},
            false);
        row("Python 2 with tests, and LeetCode's modules", "lock.py",
            {") -> int:", "):", "set(deadends)", "copy.copy(set(deadends))", "range(", "xrange(",
             "\"0000\", 0)", "\"0000\", 3 / 2)",
             "class Solution:", "print Solution().openLock([], raw_input())\nclass Solution:"},
            true);
    }

    void aSearchIsFollowed()
    {
        QFETCH(QString, name);
        QFETCH(QStringList, changes);
        QFETCH(bool, hasPushes);
        const Outcome outcome = checked(lock::judge, {name, program(name, changes)});
        const QString message = said(outcome, lock::judge);
        VERIFY_HAS(message, "it returns 2, and the answer is 1");
        VERIFY_HAS(message, "target = \"0001\"");
        const QString &recording = outcome.finding->failure.recording;
        QVERIFY2(recording.contains("-0000") && recording.endsWith("-0001"), qPrintable(recording));
        QCOMPARE(message.contains("the counting"), hasPushes);
    }
};

LOCKSTEP_SUITE(FollowingTest)
#include "following.moc"
