#include "solvers/lock/sweep.h"

#include "solvers/lock/bitplane.h"

#include <QVarLengthArray>
#include <QtEndian>

#include <algorithm>
#include <bit>

namespace lockstep::lock {
namespace {

using namespace bitplane;

using Slab = std::array<Row, slabRows>;

/// One bit for each slab of a block.
using Slabs = quint32;

/// Adds @p codes to both planes of one block. Setting a bit waits for the last change to its word,
/// and setting a byte does not, so a long list goes through bytes.
void addMany(Row *planes, const QList<Code> &codes)
{
    static constexpr auto places = [] {
        std::array<quint16, codeCount(blockWheels)> table{};
        for (Code code = 0; code < table.size(); ++code) {
            const Cell cell = cellOf<0>(code);
            table[code] =
                quint16(56 * (cell.parity * blockRows + cell.row) + std::countr_zero(cell.bit));
        }
        return table;
    }();
    std::array<quint8, 2 * blockRows * 56> bytes{};
    for (const Code code : codes)
        bytes[places[code]] = 1;
    for (size_t row = 0; row < 2 * blockRows; ++row) {
        Row bits = 0;
        // The product gathers the lowest bit of each of eight bytes in its top byte.
        for (size_t bit = 0; bit < 56; bit += 8)
            bits |= qFromLittleEndian<quint64>(&bytes[56 * row + bit]) * 0x0102040810204080 >>
                    56 << bit;
        planes[row] |= bits;
    }
}

/// Breadth-first search from both ends, a whole layer at a time, over the slabs that are live.
/// @p outerWheels is the number of wheels beyond a block's four.
template <int outerWheels, bool keepsPath>
class Sweep
{
public:
    explicit Sweep(const Problem &problem) : m_problem(problem), m_bits(words), m_due(blocks)
    {
        std::ranges::fill(m_bits, 0);
        std::ranges::fill(m_due, 0);
        if (problem.wheels < blockWheels) {
            // A smaller lock is a corner of one block, walled off from the rest.
            std::fill_n(plane(Dead, 0), 2 * rows, wholeRow);
            for (Code code = 0; code < codeCount(problem.wheels); ++code) {
                const Cell cell = cellOf(code);
                plane(Dead, cell.parity)[cell.row] &= ~cell.bit;
            }
        }
        if (outerWheels == 0 && problem.deadEnds.size() > 1500) {
            addMany(plane(Dead, 0), problem.deadEnds);
            return;
        }
        for (const Code code : problem.deadEnds)
            add(Dead, code);
    }

    std::optional<int> run(const Progress &progress)
    {
        if (has(Dead, m_problem.start) || has(Dead, m_problem.target))
            return -1;
        if (m_problem.start == m_problem.target)
            return 0;
        m_counts = progress.isWatched();
        seed(m_ends[0], FromStart, m_problem.start);
        seed(m_ends[1], FromTarget, m_problem.target);
        for (int layers = 1;; ++layers) {
            End &end = m_ends[m_ends[1].liveSlabs < m_ends[0].liveSlabs];
            const bool met = end.parity == 0 ? advance<0>(end) : advance<1>(end);
            if (met)
                return layers;
            if (end.live.isEmpty())
                return -1;
            if (m_counts && !report(progress, layers))
                return std::nullopt;
        }
    }

    /// Follows run() if that found a way.
    QList<Code> path() const
    {
        if (m_problem.start == m_problem.target)
            return {m_problem.start};
        auto meeting = Code(m_meeting.row * 100);
        while (cellOf(meeting).parity != m_meeting.parity || !(cellOf(meeting).bit & m_meeting.bit))
            ++meeting;
        QList<Code> codes = walkBack(m_ends[0], meeting);
        std::ranges::reverse(codes);
        return codes + walkBack(m_ends[1], meeting).mid(1);
    }

private:
    /// Shaded marks the codes whose depth, halved, is odd. With the parity, that tells a code's
    /// earlier neighbours from its later ones.
    enum Set { Dead, FromStart, FromTarget, Shaded };

    static constexpr size_t blocks = codeCount(outerWheels);
    static constexpr size_t rows = blocks * blockRows;
    static constexpr size_t words = (keepsPath ? 8 : 6) * rows;

    struct Live {
        Code block;
        Slabs slabs;
    };

    using LiveList = QVarLengthArray<Live, 1>;

    struct End {
        Set set = FromStart;
        int parity = 0;
        int depth = 0;
        int liveSlabs = 1;
        LiveList live; ///< Where the last layer gained codes.
    };

    static Cell cellOf(Code code) { return bitplane::cellOf<outerWheels>(code); }

    Row *plane(Set set, int parity) { return &m_bits[(2 * size_t(set) + parity) * rows]; }

    bool has(Set set, Code code) const
    {
        const Cell cell = cellOf(code);
        return m_bits[(2 * size_t(set) + cell.parity) * rows + cell.row] & cell.bit;
    }

    void add(Set set, Code code)
    {
        const Cell cell = cellOf(code);
        plane(set, cell.parity)[cell.row] |= cell.bit;
    }

    void seed(End &end, Set set, Code code)
    {
        add(set, code);
        end.set = set;
        end.parity = cellOf(code).parity;
        end.live.append({code / 10000, Slabs{1} << (code / 1000 % 10)});
    }

    static Slabs withNeighbours(Slabs slabs)
    {
        return (slabs | slabs << 1 | slabs >> 1 | slabs << 9 | slabs >> 9) & 0x3ff;
    }

    /// The slabs that one turn can reach from @p live.
    LiveList around(const LiveList &live)
    {
        if constexpr (outerWheels == 0)
            return {{0, withNeighbours(live.front().slabs)}};
        LiveList due;
        const auto wake = [&](Code block, Slabs slabs) {
            if (m_due[block] == 0)
                due.append({block, 0});
            m_due[block] |= slabs;
        };
        for (const auto [block, slabs] : live) {
            wake(block, withNeighbours(slabs));
            for (const Code next : Neighbours(block, outerWheels))
                wake(next, slabs);
        }
        std::ranges::sort(due, {}, &Live::block); // Memory is fastest in order.
        for (Live &each : due)
            each.slabs = std::exchange(m_due[each.block], 0);
        return due;
    }

    /// Adds a layer to @p end. Returns whether it touches the other end.
    template <int parity>
    bool advance(End &end)
    {
        const LiveList due = around(end.live);
        end.live.clear();
        end.liveSlabs = 0;
        end.parity = 1 - parity;
        ++end.depth;
        for (const auto [block, slabs] : due) {
            const Neighbours others(block, outerWheels);
            Slabs gained = 0;
            for (Slabs left = slabs; left != 0; left &= left - 1) {
                const int slab = std::countr_zero(left);
                const auto [grew, met] = advanceSlab<parity>(end, block, size_t(slab), others);
                if (met)
                    return true;
                gained |= Slabs(grew) << slab;
                end.liveSlabs += grew;
            }
            if (gained != 0)
                end.live.append({block, gained});
        }
        return false;
    }

    template <int parity>
    std::pair<bool, bool> advanceSlab(const End &end, Code block, size_t slab,
                                      const Neighbours &others)
    {
        const size_t first = block * blockRows + slab * slabRows;
        const Row *from = plane(end.set, parity);
        const Row *here = from + first;
        const Row *below = slab == 0 ? here + 9 * slabRows : here - slabRows;
        const Row *above = slab == 9 ? here - 9 * slabRows : here + slabRows;
        const Row *dead = plane(Dead, 1 - parity) + first;
        const Row *theirs =
            plane(end.set == FromStart ? FromTarget : FromStart, 1 - parity) + first;
        Row *ours = plane(end.set, 1 - parity) + first;

        // Setting out the wrap first leaves a straight loop, which the compiler vectorises.
        Slab lower;
        Slab higher;
        for (size_t row = 0; row < slabRows; ++row) {
            lower[row] = here[(row + 9) % slabRows];
            higher[row] = here[(row + 1) % slabRows];
        }
        Slab next;
        Row gained = 0;
        Row shared = 0;
        for (size_t row = 0; row < slabRows; ++row) {
            Row rising = below[row] | lower[row];
            Row falling = above[row] | higher[row];
            for (int turn = 0; turn < 2 * outerWheels; turn += 2) {
                falling |= from[others[turn] * blockRows + slab * slabRows + row];
                rising |= from[others[turn + 1] * blockRows + slab * slabRows + row];
            }
            next[row] = spread<parity>(here[row], rising, falling) & ~(dead[row] | ours[row]);
            gained |= next[row];
            shared |= next[row] & theirs[row];
        }
        if (shared != 0) {
            // The slab stays unmarked, or the two ends' shades would mix where they meet.
            for (size_t row = 0; keepsPath && row < slabRows; ++row) {
                if (const Row both = next[row] & theirs[row])
                    m_meeting = {1 - parity, first + row, both};
            }
            return {true, true};
        }
        for (size_t row = 0; row < slabRows; ++row)
            ours[row] |= next[row];
        if constexpr (keepsPath) {
            for (size_t row = 0; row < slabRows && (end.depth & 2); ++row)
                plane(Shaded, 1 - parity)[first + row] |= next[row];
        }
        if (m_counts) {
            for (const Row row : next)
                m_states += std::popcount(row);
        }
        return {gained != 0, false};
    }

    bool report(const Progress &progress, int layers)
    {
        return progress.report({double(m_states) / codeCount(m_problem.wheels), layers, m_states});
    }

    QList<Code> walkBack(const End &end, Code code) const
    {
        QList<Code> codes{code};
        for (int depth = end.depth - 1; depth >= 0; --depth) {
            const Neighbours neighbours(codes.back(), m_problem.wheels);
            codes.append(*std::ranges::find_if(neighbours, [&](Code before) {
                return has(end.set, before) && has(Shaded, before) == bool(depth & 2);
            }));
        }
        return codes;
    }

    const Problem &m_problem;
    // The judge's lock fits on the stack.
    QVarLengthArray<Row, outerWheels == 0 ? words : 1> m_bits;
    QVarLengthArray<Slabs, 1> m_due;
    std::array<End, 2> m_ends;
    Cell m_meeting{}; ///< Its bit may stand for several codes.
    qint64 m_states = 2;
    bool m_counts = false;
};

/// Calls @p use with a sweep of the right size.
template <bool keepsPath, int outerWheels = 0, typename Use>
auto withSweep(const Problem &problem, Use use)
{
    if constexpr (blockWheels + outerWheels < maxWheels) {
        if (problem.wheels > blockWheels + outerWheels)
            return withSweep<keepsPath, outerWheels + 1>(problem, use);
    }
    Sweep<outerWheels, keepsPath> sweep(problem);
    return use(sweep);
}

} // namespace

std::optional<int> sweepTurns(const Problem &problem, const Progress &progress)
{
    return withSweep<false>(problem, [&](auto &sweep) { return sweep.run(progress); });
}

std::optional<QList<Code>> sweepPath(const Problem &problem, const Progress &progress)
{
    return withSweep<true>(problem, [&](auto &sweep) -> std::optional<QList<Code>> {
        const auto turns = sweep.run(progress);
        if (!turns)
            return std::nullopt;
        return *turns < 0 ? QList<Code>() : sweep.path();
    });
}

} // namespace lockstep::lock
