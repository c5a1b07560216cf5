#include "tests/benchmarks/baselines.h"

#include <QVarLengthArray>

#include <bit>
#include <cstring>
#include <vector>

namespace lockstep::bench {
namespace {

using lock::Code;

enum Mark : quint8 { Unseen, Dead, FromStart, FromTarget };

/// A byte for each code and one flat queue. With the number of wheels fixed, the turns unroll and
/// the divisions become multiplications; the judge's lock stays on the stack.
template <int wheels>
class Arrays
{
public:
    explicit Arrays(const lock::Problem &problem) : m_marks(codes), m_queue(codes)
    {
        std::memset(m_marks.data(), Unseen, codes);
        for (const Code code : problem.deadEnds)
            m_marks[code] = Dead;
    }

    int search(Code start, Code target, bool fromBothEnds)
    {
        if (m_marks[start] == Dead || m_marks[target] == Dead)
            return -1;
        if (start == target)
            return 0;
        m_marks[start] = FromStart;
        m_marks[target] = FromTarget;
        // The two queues grow towards each other from the ends of one array.
        Code *first = m_queue.data();
        Code *last = first + codes - 1;
        *first = start;
        *last = target;
        Layer near{first, first + 1};
        Layer far{last, last - 1};
        for (int turns = 1; near.head != near.tail && far.head != far.tail; ++turns) {
            const bool back = fromBothEnds && far.head - far.tail < near.tail - near.head;
            if (back ? expand<-1>(far) : expand<1>(near))
                return turns;
        }
        return -1;
    }

private:
    static constexpr Code codes = lock::codeCount(wheels);

    struct Layer {
        Code *head;
        Code *tail;
    };

    template <int step>
    bool expand(Layer &layer)
    {
        quint8 *marks = m_marks.data();
        Code *tail = layer.tail;
        const auto meets = [&](Code next) {
            const quint8 mark = marks[next];
            if (mark == Unseen) {
                marks[next] = step > 0 ? FromStart : FromTarget;
                *tail = next;
                tail += step;
            }
            return mark == (step > 0 ? FromTarget : FromStart);
        };
        for (const Code *head = layer.head, *end = layer.tail; head != end; head += step) {
            const Code code = *head;
            Code rest = code;
            for (Code place = 1; place < codes; place *= 10, rest /= 10) {
                if (meets(rest % 10 == 9 ? code - 9 * place : code + place) ||
                    meets(rest % 10 == 0 ? code + 9 * place : code - place))
                    return true;
            }
        }
        layer = {layer.tail, tail};
        return false;
    }

    QVarLengthArray<quint8, wheels == 4 ? codes : 1> m_marks;
    QVarLengthArray<Code, wheels == 4 ? codes : 1> m_queue;
};

int search(const lock::Problem &problem, bool fromBothEnds)
{
    const auto run = [&](auto &&arrays) {
        return arrays.search(problem.start, problem.target, fromBothEnds);
    };
    return problem.wheels == 4   ? run(Arrays<4>(problem))
           : problem.wheels == 6 ? run(Arrays<6>(problem))
                                 : run(Arrays<8>(problem));
}

/// Tries only the turns that fit, found through a bit set for each edge.
class Backtracker
{
public:
    explicit Backtracker(const jigsaw::Problem &problem)
    {
        for (int option = 0; option < 4 * problem.size(); ++option) {
            const jigsaw::Piece piece = problem.pieceIn({option / 4, option % 4});
            m_fitting[jigsaw::partnerOf(piece.left())] |= quint64{1} << option;
            m_rightEdges[option] = quint8(piece.right());
        }
    }

    /// Each piece has four bits, one for each turn, so there may be up to 15.
    quint64 count(quint64 options, quint64 loose, int pieces) const
    {
        quint64 chains = 0;
        for (; options != 0; options &= options - 1) {
            const int option = std::countr_zero(options);
            const quint64 rest = loose & ~(quint64{15} << (option & ~3));
            const quint64 next = m_fitting[m_rightEdges[option]] & rest;
            if (pieces == 1)
                ++chains;
            else if (next != 0)
                chains += count(next, rest, pieces - 1);
        }
        return chains;
    }

private:
    std::array<quint64, 9> m_fitting{};
    std::array<quint8, 64> m_rightEdges{};
};

} // namespace

int integerQueue(const lock::Problem &problem)
{
    return search(problem, false);
}

int bidirectional(const lock::Problem &problem)
{
    return search(problem, true);
}

Count backtracking(const jigsaw::Problem &problem)
{
    const quint64 all = (quint64{1} << 4 * problem.size()) - 1;
    return Backtracker(problem).count(all, all, problem.size());
}

Count fullTable(const jigsaw::Problem &problem)
{
    using Counts = std::array<boost::multiprecision::uint128_t, 8>;
    std::vector<std::pair<int, int>> links;
    for (int option = 0; option < 4 * problem.size(); ++option) {
        const jigsaw::Piece piece = problem.pieceIn({option / 4, option % 4});
        links.emplace_back(jigsaw::partnerOf(piece.left()) - 1, piece.right() - 1);
    }
    std::vector<Counts> table;
    table.reserve(size_t{1} << problem.size());
    table.emplace_back().fill(1);
    for (quint32 set = 1; set < quint32{1} << problem.size(); ++set) {
        Counts counts{};
        for (quint32 rest = set; rest != 0; rest &= rest - 1) {
            const int last = std::countr_zero(rest);
            const Counts &before = table[set ^ quint32{1} << last];
            for (size_t turn = 0; turn < 4; ++turn) {
                const auto [follows, ends] = links[4 * size_t(last) + turn];
                counts[ends] += before[follows];
            }
        }
        table.push_back(counts);
    }
    Count total;
    for (const auto &count : table.back())
        total += Count(count);
    return total;
}

} // namespace lockstep::bench
