#include "ui/lock/model/listings.h"
#include "solvers/core/text.h"
#include "solvers/lock/search.h"
#include "tests/solvers/lockreference.h"
#include "tests/suite.h"
#include "ui/document/language.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace lockstep;
using namespace lockstep::test;
using namespace lockstep::lock;

namespace {

/// Each line of pseudocode in Python. A line that is not here fails the test.
const QHash<QString, QString> meanings{
    {"if start is dead: return -1", "if start in dead: return -1"},
    {"if either end is dead: return -1", "if start in dead or target in dead: return -1"},
    {"if start is target: return 0", "if start == target: took(start); return 0"},
    {"(the start is not checked)", "pass"},
    {"queue = [start]; step = 0", "queue = [start]; step = 0"},
    {"queue = [start]; g[start] = 0", "queue = [(start, 0)]; g = {start: 0}; before = set()"},
    {"stack = [start]; g[start] = 0", "stack = [start]; g = {start: 0}"},
    {"A = [start]; B = [target]; step = 0", "A = [start]; B = [target]; step = 0"},
    {"seen = {start}", "seen = {start}"},
    {"seen = {}", "seen = set()"},
    {"A has seen start, and B target", "seens = [{start}, {target}]"},
    {"while queue is not empty:", "while queue:"},
    {"while stack is not empty:", "while stack:"},
    {"while neither is empty:", "while A and B:"},
    {"queue = the shorter, or else A",
     "queue, seen, other = (B, *seens[::-1]) if len(B) < len(A) else (A, *seens)"},
    {"repeat size(queue) times:", "for _ in range(len(queue)):"},
    {"take x from the front", "x = took(queue.pop(0))"},
    {"take x from the back", "x = took(queue.pop())"},
    {"take x from the top", "x = took(stack.pop())"},
    {"take x with the least g + h", "best = min(queue[::-1], key=lambda e: (e[1] + h(e[0], "
                                    "target), -e[1])); queue.remove(best); x = took(best[0])"},
    {"if x was taken before: skip", "if x in before or before.add(x): continue"},
    {"if x is seen: skip; else add it", "if x in seen or seen.add(x): continue"},
    {"if x is target: return step", "if x == target: return step"},
    {"if x is target: return g[x]", "if x == target: return g[x]"},
    {"if y is target: return step + 1", "if y == target: return step + 1"},
    {"for y in neighbours(x):", "for y in neighbours(x):"},
    {"if the other has seen y:", "if y in other:"},
    {"if y is dead or seen: skip", "if y in dead or y in seen: continue"},
    {"if y is dead: skip", "if y in dead: continue"},
    {"if y is dead or no nearer: skip", "if y in dead or (y in g and g[y] <= g[x] + 1): continue"},
    {"add y to seen", "seen.add(y)"},
    {"add y to this queue's seen", "seen.add(y)"},
    {"add y at the back", "queue.append(y)"},
    {"g[y] = g[x] + 1; add y", "g[y] = g[x] + 1; queue.append((y, g[y]))"},
    {"g[y] = g[x] + 1; put y on top", "g[y] = g[x] + 1; stack.append(y)"},
    {"step = step + 1", "step += 1"},
    {"return step + 1", "return step + 1"},
    {"return -1", "return -1"},
    {"neighbours(x):", "def neighbours(x):"},
    {"each wheel +1, then -1",
     "turns = [(i, int(x[i]) + d) for i in range(len(x)) for d in (1, -1)]"},
    {"9 + 1 is 0, and 0 - 1 is 9", "return [x[:i] + str(c % 10) + x[i + 1:] for i, c in turns]"},
    {"nothing is past 9 or 0",
     "return [x[:i] + str(c) + x[i + 1:] for i, c in turns if 0 <= c <= 9]"},
    {"if y is seen: skip", "if y in seen: continue"},
    {"queue = [start]; step = 1", "queue = [start]; step = 1"},
    {"if y is target: return step", "if y == target: return step"},
    {"for i = 0; i < size(queue); i++:", "for _ in takewhile(lambda i: i < len(queue), count()):"},
    {"each wheel, one way only", "turns = [(i, int(x[i]) + 1) for i in range(len(x))]"},
    {"all wheels but one, both ways",
     "turns = [(i, int(x[i]) + d) for i in range(len(x) - 1) for d in (1, -1)]"},
    {"", ""}};

// Each frame reads a lock a line: start, target and dead ends. %1 is the search, %2 the function
// after it.
const char *const pythonFrame = R"(import sys
from collections import deque
from itertools import count, takewhile
def took(x):
  taken.append(x); return x
def h(x, y):
  return sum(min((int(a) - int(b)) % 10, (int(b) - int(a)) % 10) for a, b in zip(x, y))
def search(start, target, *dead):
%1
%2
for line in sys.stdin:
  taken = []
  print(search(*line.split()), *taken)
)";
const char *const cppFrame = R"(#include <iostream>
#include <iterator>
#include <queue>
#include <set>
#include <sstream>
using namespace std;
%2
int search(string start, string target, set<string> dead) { %1 }
int main() { for (string line, a, b; getline(cin, line);) { istringstream in(line); in >> a >> b;
  cout << search(a, b, set<string>(istream_iterator<string>(in), {})) << endl; } })";
const char *const javaFrame = R"(import java.util.*;
class Main { %2
int search(String start, String target, List<String> dead) { %1 }
public static void main(String[] args) { for (var in = new Scanner(System.in); in.hasNextLine();) {
  var w = List.of(in.nextLine().split(" "));
  System.out.println(new Main().search(w.get(0), w.get(1), w.subList(2, w.size()))); } } })";

#ifdef Q_OS_WIN
const char *const python = "python";
#else
const char *const python = "python3";
#endif

QString programOf(const char *frame, const Listing &listing)
{
    QStringList parts(1);
    for (const CodeLine &line : listing.lines) {
        QString text = line.text;
        if (listing.language == u"Pseudocode")
            text.replace(text.trimmed(), meanings.value(text.trimmed(), "unknown line"));
        if (line.text.isEmpty())
            parts.append(QString());
        else
            parts.back() += (parts.size() == 1 ? "  " : "") + text + u'\n';
    }
    return QString(frame).arg(parts[0], parts.value(1));
}

QString output(const QString &program, const QStringList &arguments, const QString &input = {})
{
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    process.write(input.toUtf8());
    process.closeWriteChannel();
    return process.waitForFinished(300'000) ? QString::fromUtf8(process.readAll()).remove(u'\r')
                                            : program + ": " + process.errorString();
}

/// Locks on which @p strategy ends soon, and what it prints on them, with all it takes if wanted.
std::pair<QString, QString> trialOf(Strategy strategy, bool withTakes)
{
    Random random(5);
    QString input;
    QString expected;
    for (int round = 0; round < 60; ++round) {
        Problem problem = randomLock(1 + round % 3, 40, random);
        if (strategy == Strategy::NoSeenSet && size_t(bruteForce(problem)) > 6)
            continue;
        const Trace trace = *search(problem, strategy);
        input +=
            toText(QList{problem.start, problem.target} + problem.deadEnds, problem.wheels, u" ") +
            u'\n';
        expected += QString::number(trace.printed);
        for (Index at = 0; withTakes && at < trace.size(); ++at)
            expected += u' ' + toText(trace.expanded(at).code, problem.wheels);
        expected += u'\n';
    }
    return {input, expected};
}

} // namespace

class ListingTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { applyLanguage("en"); }

    void eachPseudocodeTakesAndPrintsWhatItsSearchDoes()
    {
        for (int index = 0; index < strategyCount; ++index) {
            const auto [input, expected] = trialOf(Strategy(index), true);
            QVERIFY(expected.count(u'\n') > 15);
            const QString program =
                programOf(pythonFrame, listingsOf(Strategy(index)).constFirst());
            const QString printed = output(python, {"-c", program}, input);
            QVERIFY2(printed == expected,
                     qPrintable(QString::number(index) + u' ' + printed.left(300)));
        }
    }

    void theTemplateIsRightInEachLanguage()
    {
        const auto [input, expected] = trialOf(Strategy::BreadthFirst, false);
        const QList<Listing> listings = listingsOf(Strategy::BreadthFirst);
        const QTemporaryDir folder;
        const auto saved = [&](const char *name, const QString &text) {
            return writeFile(folder.filePath(name), text.toUtf8()) ? folder.filePath(name)
                                                                   : QString();
        };
        QCOMPARE(output("g++", {"-std=c++17", saved("a.cpp", programOf(cppFrame, listings[1])),
                                "-o", folder.filePath("a")}),
                 "");
        QCOMPARE(output(folder.filePath("a"), {}, input), expected);
        QCOMPARE(
            output("java",
                   {"-XX:-PrintWarnings", saved("Main.java", programOf(javaFrame, listings[2]))},
                   input),
            expected);
        QCOMPARE(output(python, {"-c", programOf(pythonFrame, listings[3])}, input), expected);
    }
};

LOCKSTEP_SUITE(ListingTest)
#include "listings.moc"
