#include "solvers/jigsaw/exam.h"

#include "solvers/core/tr.h"
#include "solvers/jigsaw/counter.h"
#include "solvers/jigsaw/generator.h"
#include "solvers/jigsaw/reader.h"

namespace lockstep::jigsaw {
namespace {

constexpr int mostPieces = 8;

/// The first case. Each mistake that explain() knows gives a count of its own here, and none of
/// them gives 0 or 1, as so many others do.
const Problem &tellingCase()
{
    static const Problem problem{{Piece{{4, 8, 8, 6}}, Piece{{8, 3, 7, 1}}}};
    return problem;
}

/// Pieces whose edges are drawn from @p edges, in no order and with no look-alikes.
Problem drawn(Random &random, int pieces, const QList<int> &edges)
{
    Problem problem;
    while (problem.size() < pieces) {
        for (quint8 &edge : problem.pieces.emplaceBack().edges)
            edge = quint8(edges[random.below(int(edges.size()))]);
        if (hasLookAlikes(problem))
            problem.pieces.removeLast();
    }
    return problem;
}

QList<CaseGroup> cases(quint32 seed)
{
    Random random(seed);
    QList<CaseGroup> groups;
    const auto begin = [&](const char *title) { groups.append(CaseGroup{title, {}}); };
    const auto add = [&](const Problem &problem) { groups.back().inputs.append(toText(problem)); };
    begin(QT_TRANSLATE_NOOP("lockstep::Tr", "Two pieces, every edge and turn"));
    add(tellingCase());
    for (int edge = 1; edge <= edgeKinds; ++edge) {
        // The other edges join nothing.
        const auto idle = quint8(edge % 4 == 1 || edge % 4 == 0 ? 2 : 1);
        add({{Piece{{idle, quint8(edge), idle, idle}}.turned(edge),
              Piece{{idle, idle, idle, quint8(partnerOf(edge))}}.turned(edge / 2)}});
    }
    begin(QT_TRANSLATE_NOOP("lockstep::Tr", "The judge's samples"));
    groups.back().inputs.append("3\n4524 6134 3872");
    begin(QT_TRANSLATE_NOOP("lockstep::Tr", "No chain at all"));
    add(drawn(random, 2, {1, 2, 3, 4}));
    add(drawn(random, 5, {5, 6, 7, 8}));
    for (int pieces = 3; pieces <= 4;) {
        const Problem problem = drawn(random, pieces, {1, 2, 3, 4, 5, 6, 7, 8});
        if (*countChains(problem) == 0) {
            add(problem);
            ++pieces;
        }
    }
    begin(QT_TRANSLATE_NOOP("lockstep::Tr", "Every number of pieces"));
    for (const int pieces : {2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 7})
        add(*generate({.pieces = pieces}, random.seed()));
    begin(QT_TRANSLATE_NOOP("lockstep::Tr", "Edges that repeat"));
    for (const int pieces : {2, 2, 3}) // Two edges make only three different pieces.
        add(drawn(random, pieces, {1, 8}));
    for (const int pieces : {3, 4, 4, 5, 6})
        add(drawn(random, pieces, {2, 7, 4, 5}));
    // Denser ones would take plain backtracking in Python more than a fifth of its limit.
    begin(QT_TRANSLATE_NOOP("lockstep::Tr", "The largest inputs"));
    for (const int wanted : {100, 3000, 15000}) {
        const auto missOf = [wanted](const Problem &problem) {
            return std::abs(int(*countChains(problem)) - wanted);
        };
        QList<Problem> some(40);
        std::ranges::generate(some, [&] {
            return drawn(random, mostPieces,
                         wanted > 3000 ? QList{1, 8, 2, 7, 3, 6} : QList{1, 2, 3, 4, 5, 6, 7, 8});
        });
        add(std::ranges::min(some, {}, missOf));
    }
    return groups;
}

bool allows(const QString &input)
{
    const auto all = read(input);
    return all && all->size() == 1 && all->front().size() >= 2 &&
           all->front().size() <= mostPieces && !hasLookAlikes(all->front());
}

QStringList simpler(const QString &input)
{
    const Problem problem = read(input)->constFirst();
    QStringList inputs;
    if (problem == tellingCase())
        return inputs;
    for (int piece = 0; piece < problem.size() && problem.size() > 2; ++piece)
        inputs.append(toText(Problem{problem.pieces.first(piece) + problem.pieces.mid(piece + 1)}));
    for (int edge = 0; edge < 4 * problem.size() && problem.size() <= 3; ++edge) {
        Problem changed = problem;
        if (std::exchange(changed.pieces[edge / 4].edges[edge % 4], 1) != 1 &&
            !hasLookAlikes(changed))
            inputs.append(toText(changed));
    }
    return inputs;
}

/// What a program counts that tries only the @p turns whose bits are set, and joins edges that
/// @p fit. One that @p breaks leaves a piece at its first turn that joins the row.
qint64 countWith(const Problem &problem, unsigned turns, bool (*fit)(int, int), bool breaks = false,
                 unsigned used = 0, int open = 0)
{
    qint64 count = used + 1 == 1U << problem.size();
    for (int piece = 0; piece < problem.size(); ++piece) {
        for (int turn = 0; turn < turnCount && !(used >> piece & 1); ++turn) {
            const Piece placed = problem.pieces[piece].turned(turn);
            if (!(turns >> turn & 1) || (used != 0 && !fit(open, placed.left())))
                continue;
            count += countWith(problem, turns, fit, breaks, used | 1U << piece, placed.right());
            if (breaks && used != 0)
                break;
        }
    }
    return count;
}

QString explain(const Failure &failure, const QVariantHash &)
{
    bool isNumber = false;
    const qint64 printed = failure.printed.toLongLong(&isNumber);
    const Problem problem = read(failure.input)->constFirst();
    if (!isNumber)
        return failure.printed.isEmpty()
                   ? QString()
                   : Tr::tr("The answer must be a whole number and nothing else.");
    // Whatever passes that case has none of these mistakes, so elsewhere they would fit by chance.
    if (problem != tellingCase())
        return {};
    const auto addUp = [](int one, int other) { return one == partnerOf(other); };
    const auto printsSo = [&](unsigned turns) {
        return countWith(problem, turns, addUp) == printed;
    };
    QStringList fits;
    if (2 * printed == failure.expected.toLongLong())
        fits << Tr::tr("Counting a chain and its half-turn as one gives %1.")
             << Tr::tr("Keeping the pieces in the order given also gives %1.");
    if (printsSo(0b0111))
        fits << Tr::tr("Trying only three of the four turns gives %1.");
    if (countWith(problem, 0b1111, addUp, true) == printed)
        fits << Tr::tr("Leaving a piece at its first turn that fits gives %1.");
    if (printsSo(0b0001))
        fits << Tr::tr("Never turning a piece gives %1.");
    if (countWith(problem, 0b1111, [](int one, int other) { return one == other; }) == printed)
        fits << Tr::tr("Joining equal edges, instead of those that add up to 9, gives %1.");
    return fits.isEmpty() ? QString()
                          : fits.join(u'\n').arg(printed) + u'\n' +
                                Tr::tr("Another mistake may give the same number.");
}

} // namespace

const Exam exam{cases, allows, simpler, explain,
                [](const QString &input) { return input.toLatin1() + '\n'; }};

} // namespace lockstep::jigsaw
