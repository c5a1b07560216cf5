#pragma once

#include "ui/lock/model/scene.h"
#include "ui/paint/legend.h"

namespace lockstep::lock {

/// The colour of each code at one frame.
class CellColours
{
public:
    CellColours(const Scene &scene, const Frame &frame, const Theme &theme);

    QRgb operator()(Code code) const;
    /// Fills @p colours with those of the codes from @p first on.
    void fill(Code first, std::span<QRgb> colours) const;

private:
    /// The places in m_palette. The shades of done cells follow, by expansion shifted by m_shift.
    enum { Empty, Dead, Next, Now, Shades };

    const Visit *m_visits;
    const Entry *m_twoEnded; ///< The entries, if some grew from the target.
    std::shared_ptr<const std::vector<bool>> m_lit, m_shortest;
    Index m_popped, m_pushed, m_frontierEnd;
    QRgb m_goal, m_paleGoal, m_backDone, m_backWaiting;
    std::vector<QRgb> m_palette;
    int m_shift = 0;
    /// By code, if any cell has a colour that the search does not change.
    std::vector<QRgb> m_fixed;
};

/// For what waits in the queue that grows from the target.
QColor paleRival(const Theme &theme);

/// Every mark that the map, or else the tree, can show in this scene's run.
QList<LegendItem> legendOf(const Scene &scene, bool isTree, const Theme &theme);

} // namespace lockstep::lock
