#pragma once

#include "ui/lock/model/lockdocument.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QPushButton;
class QStackedLayout;

namespace lockstep {
class Label;
class Segmented;
} // namespace lockstep

namespace lockstep::lock {

class MapKey;
class MapView;
class QueueView;
class TreeView;

/// The middle of the lock's page: a map or a tree, or two of them side by side.
class Pictures : public QWidget
{
    Q_OBJECT

public:
    explicit Pictures(LockDocument &document);

    MapView &map() const { return *m_sides[0].map; }
    /// The map or the tree, whichever is shown on the left.
    QWidget &view() const;
    void showScenes(const std::array<Scene, 2> &scenes, int milliseconds);
    /// Whether to offer the first lesson.
    void setInvites(bool invites);

signals:
    void menuWanted(lockstep::lock::Code code, QPoint screenPosition);
    void lessonWanted();

protected:
    void resizeEvent(QResizeEvent *) override { arrange(); }

private:
    struct Side {
        QStackedLayout *stack = nullptr;
        MapView *map = nullptr;
        TreeView *tree = nullptr;
        QueueView *queue = nullptr; ///< In a comparison.
    };

    QWidget *makeSide(Side &side, const QString &suffix);
    void showCamera();
    void arrange();

    LockDocument &m_document;

    std::array<Side, 2> m_sides;
    Segmented *m_switch;
    MapKey *m_legend;
    QPushButton *m_fold;
    QPushButton *m_invitation;
    QWidget *m_key = new QWidget;
    QBoxLayout *m_keyLayout = nullptr;
    QBoxLayout *m_layout = nullptr;
    QBoxLayout *m_foot = nullptr;
    QWidget *m_titles;
    Label *m_leftTitle;
    Label *m_rightTitle;
    QPushButton *m_example = nullptr;
    QPushButton *m_difference = nullptr;
    QComboBox *m_rival;
    QWidget *m_right;
    QWidget *m_tools = new QWidget;
};

} // namespace lockstep::lock
