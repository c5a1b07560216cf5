#pragma once

#include "ui/lock/model/scene.h"
#include "ui/paint/legend.h"

namespace lockstep::lock {

/// The colour of each code at one frame.
class CellColours
{
public:
    CellColours(const Scene &scene, const Frame &frame, const Theme &theme);

    QRgb operator()(Code code) const
    {
        if (!m_fixed.empty() && m_fixed[code] != 0)
            return m_fixed[code];
        const Visit visit = m_visits[code];
        if (m_lit && (*m_lit)[code])
            return m_goal;
        if (m_shortest && (*m_shortest)[code])
            return m_paleGoal;
        if (m_twoEnded && visit.entry < m_pushed && m_twoEnded[visit.entry].fromTarget)
            return visit.expansion < m_popped ? m_backDone : m_backWaiting;
        if (visit.expansion < m_popped)
            return m_shades[visit.expansion >> m_shift];
        if (visit.entry < m_pushed)
            return visit.entry < m_frontierEnd ? m_now : m_next;
        return visit.entry == Visit::dead ? m_dead : m_empty;
    }

private:
    const Visit *m_visits;
    const Entry *m_twoEnded; ///< The entries, if some grew from the target.
    std::shared_ptr<const std::vector<bool>> m_lit, m_shortest;
    Index m_popped, m_pushed, m_frontierEnd;
    QRgb m_empty, m_dead, m_now, m_next, m_goal, m_paleGoal, m_backDone, m_backWaiting;
    std::vector<QRgb>
        m_fixed; ///< By code, if any cell has a colour that the search does not change.
    std::vector<QRgb> m_shades; ///< By expansion, shifted right by m_shift.
    int m_shift = 0;
};

/// For what waits in the queue that grows from the target.
QColor paleRival(const Theme &theme);

/// Every mark that the map, or else the tree, can show in this scene's run.
QList<LegendItem> legendOf(const Scene &scene, bool isTree, const Theme &theme);

} // namespace lockstep::lock
