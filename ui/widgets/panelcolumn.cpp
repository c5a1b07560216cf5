#include "ui/widgets/panelcolumn.h"

#include "ui/widgets/card.h"
#include "ui/widgets/controls.h"

#include <QCoreApplication>
#include <QScopedValueRollback>

namespace lockstep {

namespace {

/// A scroll area gives wrapping content its preferred height; this one takes the least.
class Content : public QWidget
{
public:
    int heightForWidth(int width) const override
    {
        return layout()->hasHeightForWidth() ? layout()->totalMinimumHeightForWidth(width)
                                             : layout()->totalMinimumSize().height();
    }
};

} // namespace

PanelColumn::PanelColumn(QWidget *parent) : QScrollArea(parent)
{
    auto *content = new Content;
    m_layout = column({}, content);
    m_layout->addStretch(0);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void PanelColumn::add(FoldPanel *panel, int stretch, bool onTop)
{
    m_layout->insertWidget(onTop ? 0 : m_layout->count() - 1, panel);
    m_slots.append({panel, stretch});
    connect(panel, &FoldPanel::toggled, this, [this, panel](bool open) {
        arrange();
        if (m_restoring)
            return;
        emit changed();
        if (open)
            makeRoomFor(panel);
    });
    arrange();
}

void PanelColumn::setApplies(FoldPanel *panel, bool applies)
{
    Slot &slot = *std::ranges::find(m_slots, panel, &Slot::panel);
    if (std::exchange(slot.applies, applies) != applies)
        arrange();
}

void PanelColumn::setHidesFolded(bool hides)
{
    m_hidesFolded = hides;
    arrange();
}

void PanelColumn::reveal(const QString &name)
{
    makeRoomFor(findChild<FoldPanel *>(name));
}

bool PanelColumn::showsAny() const
{
    return std::ranges::any_of(m_slots, [](const Slot &slot) { return !slot.panel->isHidden(); });
}

QSize PanelColumn::sizeHint() const
{
    return {width(), m_layout->hasHeightForWidth()
                         ? m_layout->totalHeightForWidth(viewport()->width())
                         : m_layout->totalSizeHint().height()};
}

bool PanelColumn::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize)
        updateGeometry();
    return QScrollArea::viewportEvent(event);
}

QStringList PanelColumn::openNames() const
{
    QStringList names;
    for (const Slot &slot : m_slots) {
        if (slot.panel->isOpen())
            names.append(slot.panel->objectName());
    }
    names.sort();
    return names;
}

void PanelColumn::setOpenNames(const QStringList &names)
{
    const QScopedValueRollback restoring(m_restoring, true);
    for (const Slot &slot : std::as_const(m_slots))
        slot.panel->setOpen(names.contains(slot.panel->objectName()));
}

void PanelColumn::arrange()
{
    int stretches = 0;
    for (const Slot &slot : std::as_const(m_slots)) {
        const bool open = slot.applies && slot.panel->isOpen();
        slot.panel->setVisible(open || (slot.applies && !m_hidesFolded));
        m_layout->setStretchFactor(slot.panel, open ? slot.stretch : 0);
        stretches += open ? slot.stretch : 0;
    }
    m_layout->setStretch(m_layout->count() - 1, stretches == 0);
    emit rearranged();
}

void PanelColumn::makeRoomFor(FoldPanel *panel)
{
    std::stable_partition(m_slots.begin(), m_slots.end(),
                          [panel](const Slot &slot) { return slot.panel != panel; });
    QList<Slot> order = m_slots;
    std::stable_partition(order.begin(), order.end(),
                          [](const Slot &slot) { return slot.stretch > 0; });
    const auto overflows = [this] {
        // Sizes are cached until the layouts have had their events.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        return widget()->heightForWidth(width()) > height();
    };
    for (const Slot &slot : std::as_const(order)) {
        if (isVisible() && slot.panel != panel && slot.applies && overflows())
            slot.panel->setOpen(false);
    }
}

} // namespace lockstep
