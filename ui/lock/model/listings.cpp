#include "ui/lock/model/listings.h"

#include "solvers/core/tr.h"

namespace lockstep::lock {
namespace {

enum Tag { Guard, Begin, Seen, Size, Take, Test, Each, Check, Note, Push, Count, Dry };

using Lines = QList<CodeLine>;

CodeLine line(int depth, const QString &text, int tag = -1)
{
    return {QString(qsizetype{2} * depth, u' ') + text, tag};
}

Lines untagged(const QString &text)
{
    Lines lines;
    for (const QString &each : text.split(u'\n'))
        lines.append({each});
    return lines;
}

Lines layered()
{
    return {line(0, Tr::tr("if start is dead: return -1"), Guard),
            line(0, Tr::tr("queue = [start]; step = 0"), Begin),
            line(0, Tr::tr("seen = {start}"), Seen),
            line(0, Tr::tr("while queue is not empty:")),
            line(1, Tr::tr("repeat size(queue) times:"), Size),
            line(2, Tr::tr("take x from the front"), Take),
            line(2, Tr::tr("if x is target: return step"), Test),
            line(2, Tr::tr("for y in neighbours(x):"), Each),
            line(3, Tr::tr("if y is dead or seen: skip"), Check),
            line(3, Tr::tr("add y to seen"), Note),
            line(3, Tr::tr("add y at the back"), Push),
            line(1, Tr::tr("step = step + 1"), Count),
            line(0, Tr::tr("return -1"), Dry)};
}

Lines withNeighbours(const Lines &search, bool wraps = true)
{
    const QString edge =
        wraps ? Tr::tr("9 + 1 is 0, and 0 - 1 is 9") : Tr::tr("nothing is past 9 or 0");
    return search + Lines{{},
                          line(0, Tr::tr("neighbours(x):")),
                          line(1, Tr::tr("each wheel +1, then -1")),
                          {line(1, edge).text, wraps ? -1 : Each, !wraps}};
}

Lines cpp()
{
    return Lines{line(0, "if (dead.count(start)) return -1;", Guard),
                 line(0, "queue<string> q; q.push(start);", Begin),
                 line(0, "set<string> seen{start};", Seen),
                 line(0, "for (int step = 0; !q.empty();) {"),
                 line(1, "for (int n = q.size(); n > 0; --n) {", Size),
                 line(2, "string x = q.front(); q.pop();", Take),
                 line(2, "if (x == target) return step;", Test),
                 line(2, "for (string y : neighbours(x))", Each),
                 line(3, "if (!dead.count(y) &&", Check),
                 line(5, "seen.insert(y).second)", Check),
                 line(4, "q.push(y);", Push),
                 line(1, "}"),
                 line(1, "++step;", Count),
                 line(0, "}"),
                 line(0, "return -1;", Dry)} +
           untagged(R"(
vector<string> neighbours(string x) {
  vector<string> all;
  for (char &c : x) {
    char old = c;
    for (int d : {1, 9}) {
      c = '0' + (old - '0' + d) % 10;
      all.push_back(x);
    }
    c = old;
  }
  return all;
})");
}

Lines java()
{
    return Lines{line(0, "if (dead.contains(start)) return -1;", Guard),
                 line(0, "var q = new ArrayDeque<String>();", Begin),
                 line(0, "var seen = new HashSet<String>();", Begin),
                 line(0, "q.add(start); seen.add(start);", Begin),
                 line(0, "for (int step = 0; !q.isEmpty();) {"),
                 line(1, "for (int n = q.size(); n > 0; n--) {", Size),
                 line(2, "String x = q.poll();", Take),
                 line(2, "if (x.equals(target)) return step;", Test),
                 line(2, "for (String y : neighbours(x))", Each),
                 line(3, "if (!dead.contains(y)", Check),
                 line(5, "&& seen.add(y))", Check),
                 line(4, "q.add(y);", Push),
                 line(1, "}"),
                 line(1, "step++;", Count),
                 line(0, "}"),
                 line(0, "return -1;", Dry)} +
           untagged(R"(
List<String> neighbours(String x) {
  var all = new ArrayList<String>();
  for (int i = 0; i < x.length(); i++)
    for (int d : new int[] {1, 9}) {
      char[] c = x.toCharArray();
      int digit = (c[i] - '0' + d) % 10;
      c[i] = (char) ('0' + digit);
      all.add(new String(c));
    }
  return all;
})");
}

Lines python()
{
    return Lines{line(0, "if start in dead: return -1", Guard),
                 line(0, "q, seen = deque([start]), {start}", Begin),
                 line(0, "step = 0", Begin),
                 line(0, "while q:"),
                 line(1, "for _ in range(len(q)):", Size),
                 line(2, "x = q.popleft()", Take),
                 line(2, "if x == target: return step", Test),
                 line(2, "for y in neighbours(x):", Each),
                 line(3, "if y in dead or y in seen:", Check),
                 line(4, "continue"),
                 line(3, "seen.add(y); q.append(y)", Push),
                 line(1, "step += 1", Count),
                 line(0, "return -1", Dry)} +
           untagged(R"(
def neighbours(x):
  for i in range(len(x)):
    for d in (1, -1):
      c = str((int(x[i]) + d) % 10)
      yield x[:i] + c + x[i + 1:])");
}

Lines fromBothEnds()
{
    return {line(0, Tr::tr("if either end is dead: return -1"), Guard),
            line(0, Tr::tr("if start is target: return 0"), Test),
            line(0, Tr::tr("A = [start]; B = [target]; step = 0"), Begin),
            line(0, Tr::tr("A has seen start, and B target"), Seen),
            line(0, Tr::tr("while neither is empty:")),
            line(1, Tr::tr("queue = the shorter, or else A")),
            line(1, Tr::tr("repeat size(queue) times:"), Size),
            line(2, Tr::tr("take x from the front"), Take),
            line(2, Tr::tr("for y in neighbours(x):"), Each),
            line(3, Tr::tr("if the other has seen y:"), Check),
            line(4, Tr::tr("return step + 1")),
            line(3, Tr::tr("if y is dead or seen: skip"), Check),
            line(3, Tr::tr("add y to this queue's seen"), Note),
            line(3, Tr::tr("add y at the back"), Push),
            line(1, Tr::tr("step = step + 1"), Count),
            line(0, Tr::tr("return -1"), Dry)};
}

Lines aStar()
{
    return {line(0, Tr::tr("if start is dead: return -1"), Guard),
            line(0, Tr::tr("queue = [start]; g[start] = 0"), Begin),
            line(0, Tr::tr("while queue is not empty:")),
            line(1, Tr::tr("take x with the least g + h"), Take),
            line(1, Tr::tr("if x was taken before: skip")),
            line(1, Tr::tr("if x is target: return g[x]"), Test),
            line(1, Tr::tr("for y in neighbours(x):"), Each),
            line(2, Tr::tr("if y is dead or no nearer: skip"), Check),
            line(2, Tr::tr("g[y] = g[x] + 1; add y"), Push),
            line(0, Tr::tr("return -1"), Dry)};
}

Lines depthFirst()
{
    return {line(0, Tr::tr("if start is dead: return -1"), Guard),
            line(0, Tr::tr("stack = [start]; g[start] = 0"), Begin),
            line(0, Tr::tr("seen = {start}"), Seen),
            line(0, Tr::tr("while stack is not empty:")),
            line(1, Tr::tr("take x from the top"), Take),
            line(1, Tr::tr("if x is target: return g[x]"), Test),
            line(1, Tr::tr("for y in neighbours(x):"), Each),
            line(2, Tr::tr("if y is dead or seen: skip"), Check),
            line(2, Tr::tr("add y to seen"), Note),
            line(2, Tr::tr("g[y] = g[x] + 1; put y on top"), Push),
            line(0, Tr::tr("return -1"), Dry)};
}

Lines mistaken(Strategy mistake)
{
    Lines lines = layered();
    const auto find = [&](Tag tag) {
        return std::ranges::find(std::as_const(lines), int(tag), &CodeLine::tag) - lines.cbegin();
    };
    const auto spoil = [&](Tag tag, int depth, const QString &text) {
        lines[find(tag)] = {line(depth, text).text, tag, true};
    };
    switch (mistake) {
    case Strategy::MarkOnLeaving:
        spoil(Seen, 0, Tr::tr("seen = {}"));
        lines.removeAt(find(Note));
        lines.insert(find(Test),
                     {line(2, Tr::tr("if x is seen: skip; else add it")).text, -1, true});
        break;
    case Strategy::NoSeenSet:
        lines.removeAt(find(Seen));
        lines.removeAt(find(Note));
        spoil(Check, 3, Tr::tr("if y is dead: skip"));
        break;
    case Strategy::NoDeadStartCheck:
        spoil(Guard, 0, Tr::tr("(the start is not checked)"));
        break;
    case Strategy::TestOnJoining:
    case Strategy::OneTooFew:
        lines.removeAt(find(Test));
        lines.insert(find(Push) + 1, {line(3, mistake == Strategy::OneTooFew
                                                  ? Tr::tr("if y is target: return step")
                                                  : Tr::tr("if y is target: return step + 1"))
                                          .text,
                                      Test, true});
        break;
    case Strategy::StepPerCode:
        spoil(Count, 2, Tr::tr("step = step + 1"));
        break;
    case Strategy::StackForQueue:
        spoil(Take, 2, Tr::tr("take x from the back"));
        break;
    case Strategy::IgnoresDeadEnds:
        lines.removeAt(find(Guard));
        spoil(Check, 3, Tr::tr("if y is seen: skip"));
        break;
    case Strategy::OneTooMany:
        spoil(Begin, 0, Tr::tr("queue = [start]; step = 1"));
        break;

    case Strategy::SizeInLoop:
        spoil(Size, 1, Tr::tr("for i = 0; i < size(queue); i++:"));
        break;
    case Strategy::NoWraparound:
    case Strategy::OneWay:
    case Strategy::MissesWheel:
        lines[find(Each)].faulty = true; // The function that it calls is often out of view.
        break;
    default:
        break;
    }
    lines = withNeighbours(lines, mistake != Strategy::NoWraparound);
    if (mistake == Strategy::OneWay || mistake == Strategy::MissesWheel)
        lines[lines.size() - 2] = {line(1, mistake == Strategy::OneWay
                                               ? Tr::tr("each wheel, one way only")
                                               : Tr::tr("all wheels but one, both ways"))
                                       .text,
                                   Each, true};
    return lines;
}

} // namespace

QList<Listing> listingsOf(std::optional<Strategy> strategy)
{
    if (!strategy)
        return {Listing()};
    const QString pseudocode = Tr::tr("Pseudocode");
    if (strategy == Strategy::BreadthFirst)
        return {{pseudocode, withNeighbours(layered())},
                {"C++", cpp()},
                {"Java", java()},
                {"Python", python()}};
    if (strategy == Strategy::Bidirectional)
        return {{pseudocode, withNeighbours(fromBothEnds())}};
    return {
        {pseudocode, isMistake(*strategy)
                         ? mistaken(*strategy)
                         : withNeighbours(strategy == Strategy::AStar ? aStar() : depthFirst())}};
}

QStringList codeLanguages()
{
    return {"pseudocode", "c++", "java", "python"};
}

int runningTag(const Frame &frame)
{
    const Trace &trace = *frame.trace;
    if (trace.seeds == 0)
        return Guard;
    if (!frame.isOver())
        return std::array{Begin, Size, Take, Test, Check, Push, Each, Count}[size_t(frame.phase)];
    if (trace.outcome == Outcome::Opened)
        return trace.hasTwoEnds() ? Check : Test;
    return trace.outcome == Outcome::Capped ? Push : Dry;
}

QString variablesAt(const Frame &frame)
{
    const Trace &trace = *frame.trace;
    const auto size = [&] {
        return trace.strategy == Strategy::SizeInLoop ? frame.waiting()
                                                      : trace.stages[frame.stage].size;
    };
    if (frame.phase == Phase::OpenLayer)
        return Tr::tr("step = %1, size = %2").arg(frame.counter()).arg(size());
    if (!frame.expansion)
        return trace.isLayered() ? Tr::tr("step = %1").arg(frame.counter()) : QString();
    const Entry &entry = trace.expanded(*frame.expansion);
    const QString code = toText(entry.code, trace.problem.wheels);
    if (!trace.isLayered())
        return Tr::tr("x = %1, g = %2").arg(code, QString::number(entry.cost));
    return Tr::tr("step = %1, size = %2, x = %3")
        .arg(QString::number(frame.counter()), QString::number(size()), code);
}

} // namespace lockstep::lock
