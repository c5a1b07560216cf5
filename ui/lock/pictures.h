#pragma once

#include "ui/lock/lockfilm.h"

#include <QWidget>

class QComboBox;
class QStackedLayout;

namespace lockstep {
class Label;
class Segmented;
} // namespace lockstep

namespace lockstep::lock {

class LegendView;
class MapView;
class TreeView;

/// The middle of the lock's page: a map or a tree, or two of them side by side.
class Pictures : public QWidget
{
    Q_OBJECT

public:
    explicit Pictures(QWidget *parent = nullptr);

    MapView &map() const { return *m_sides[0].map; }
    /// The map or the tree, whichever is shown on the left.
    QWidget &view() const;
    bool showsTree() const { return m_tree; }
    void setShowsTree(bool tree);
    void setCamera(const Camera &camera);

    /// @p right is the rival's scene, if there is one. Play and some questions need the map.
    void setScenes(const Scene &left, const std::optional<Scene> &right, Step step,
                   int milliseconds, bool allowsTree);
    void setRival(Strategy rival);
    void clearRival();
    /// The buttons below a comparison.
    void setShowsTools(bool shown);

signals:
    void clicked(lockstep::lock::Code code);
    void selected(lockstep::lock::Code code);
    void menuWanted(lockstep::lock::Code code, QPoint screenPosition);
    void rivalChosen(lockstep::lock::Strategy rival);
    void viewChanged();
    void differenceWanted();
    void exampleWanted();

private:
    struct Side {
        QStackedLayout *stack = nullptr;
        MapView *map = nullptr;
        TreeView *tree = nullptr;
    };

    QWidget *makeSide(Side &side, const QString &suffix);

    std::array<Side, 2> m_sides;
    Segmented *m_switch;
    LegendView *m_legend;
    QWidget *m_titles;
    Label *m_leftTitle;
    QComboBox *m_rival;
    QWidget *m_right;
    QWidget *m_tools = new QWidget;
    bool m_tree = false;
};

} // namespace lockstep::lock
