#pragma once

#include "ui/lock/solution.h"
#include "ui/widgets/draw.h"

namespace lockstep::lock {

/// What the map or the tree shows. It keeps its frame's trace alive.
struct Scene {
    Solution solution;
    Frame frame;
    QList<Code> path = {};
    bool pathIsGoal = false;
    std::optional<Code> current = {}; ///< Marked with its neighbours.
    std::optional<Code> selected = {};
    bool explains = false;  ///< Lights all shortest paths, or the dead ends that seal the way.
    QList<Code> right = {}; ///< A learner's picks, or a hint.
    QList<Code> wrong = {};
    bool isPlay = false;

    /// A search at @p frame, with its current code and path.
    static Scene of(const Solution &solution, const Frame &frame);
    /// A learner's @p trail, with no search.
    static Scene ofPlay(const Solution &solution, const QList<Code> &trail);

    /// The tree, and the Why panel, centre on this entry.
    std::optional<Index> focus() const;
    QList<LegendItem> legend(const Theme &theme) const;
};

/// The colour of each code at one frame.
class CellColours
{
public:
    CellColours(const Scene &scene, const Frame &frame, const Theme &theme);

    QRgb operator()(Code code) const
    {
        const Visit visit = m_visits[code];
        if (m_lit && (*m_lit)[code])
            return m_goal;
        if (visit.expansion < m_popped)
            return m_shades[visit.expansion >> m_shift];
        if (visit.entry < m_pushed)
            return visit.entry < m_frontierEnd ? m_now : m_next;
        return visit.entry == Visit::dead ? m_dead : m_empty;
    }

private:
    const Visit *m_visits;
    std::shared_ptr<const std::vector<bool>> m_lit;
    Index m_popped, m_pushed, m_frontierEnd;
    QRgb m_empty, m_dead, m_now, m_next, m_goal;
    std::vector<QRgb> m_shades; ///< By expansion, shifted right by m_shift.
    int m_shift = 0;
};

} // namespace lockstep::lock
