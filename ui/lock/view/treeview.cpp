#include "ui/lock/view/treeview.h"

#include "solvers/core/tr.h"
#include "ui/lock/model/labels.h"

#include <QMouseEvent>

namespace lockstep::lock {

TreeView::TreeView(const QString &name, QWidget *parent)
    : Picture(name, Tr::tr("Search tree"), parent)
{
    setFocusPolicy(Qt::StrongFocus);
}

void TreeView::setScene(const Scene &scene)
{
    m_scene = scene;
    present(scene.solution ? describe(scene.frame, scene.selected.value_or(scene.frame.code()))
                           : QString());
}

TreeLayout TreeView::treeLayout() const
{
    return m_scene.solution ? layOutTree(m_scene, rect(), em()) : TreeLayout();
}

void TreeView::paint(QPainter &painter, const Theme &theme)
{
    if (m_scene.solution)
        paintTree(painter, treeLayout(), m_scene, theme);
}

void TreeView::mousePressEvent(QMouseEvent *event)
{
    const TreeLayout layout = treeLayout();
    if (const auto *node = layout.nodeAt(event->position()))
        emit selected(m_scene.frame.trace->entries[node->entry].code);
}

void TreeView::keyPressEvent(QKeyEvent *event)
{
    const QPointF direction = arrowDirection(*event);
    const TreeLayout layout = treeLayout();
    const auto *from = m_scene.solution ? layout.nodeOf(m_scene.focus().value_or(never)) : nullptr;
    if (direction.isNull() || !from || !(event->modifiers() & Qt::ShiftModifier))
        return Picture::keyPressEvent(event);
    const auto &entries = m_scene.frame.trace->entries;
    const TreeLayout::Node *nearest = from;
    qreal least = qInf();
    for (const TreeLayout::Node &node : layout.nodes) {
        const QPointF offset = node.rect.center() - from->rect.center();
        const bool related =
            entries[node.entry].parent == from->entry || entries[from->entry].parent == node.entry;
        const qreal distance =
            100 * std::abs(offset.x()) + (related ? 0 : 1 + std::abs(offset.y()));
        if (QPointF::dotProduct(offset, direction) > 1 && distance < least) {
            least = distance;
            nearest = &node;
        }
    }
    emit selected(entries[nearest->entry].code);
}

} // namespace lockstep::lock
