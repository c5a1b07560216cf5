#pragma once

#include <QScrollArea>

class QVBoxLayout;

namespace lockstep {

class FoldPanel;

/// A column of folding panels. When one opens and they no longer fit, others fold: the large ones
/// first, and of those the ones opened longest ago. It scrolls only as a last resort.
class PanelColumn : public QScrollArea
{
    Q_OBJECT

public:
    explicit PanelColumn(QWidget *parent = nullptr);

    /// While it is open, a panel takes @p stretch shares of the spare height.
    void add(FoldPanel *panel, int stretch, bool onTop = false);
    /// A panel that does not apply to the present mode is neither shown nor folded.
    void setApplies(FoldPanel *panel, bool applies);
    /// For presenting: folded panels take no room at all.
    void setHidesFolded(bool hides);
    bool showsAny() const;
    /// Makes room for an open panel, whose content may have grown.
    void reveal(const QString &name);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {1, 1}; }
    QStringList openNames() const;
    void setOpenNames(const QStringList &names);

signals:
    /// A panel was opened or folded, and not by setOpenNames().
    void changed();
    void rearranged();

protected:
    bool viewportEvent(QEvent *event) override;

private:
    struct Slot {
        FoldPanel *panel;
        int stretch;
        bool applies = true;
    };

    void arrange();
    void makeRoomFor(FoldPanel *panel);

    QVBoxLayout *m_layout;
    QList<Slot> m_slots; ///< Most recently opened last.
    bool m_hidesFolded = false;
    bool m_restoring = false;
};

} // namespace lockstep
