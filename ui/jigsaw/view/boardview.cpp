#include "ui/jigsaw/view/boardview.h"

#include "solvers/core/tr.h"

namespace lockstep::jigsaw {

BoardView::BoardView(QWidget *parent) : Picture("board", Tr::tr("Jigsaw board"), parent)
{
    setFocusPolicy(Qt::StrongFocus);
}

void BoardView::setScene(const Scene &scene, Motion motion)
{
    if (scene.problem != m_scene.problem || scene.board != m_scene.board ||
        scene.offered != m_scene.offered)
        m_glide.start(posesShown(), scene.problem == m_scene.problem ? motion : Motion::None);
    m_scene = scene;
    present(describe(scene.problem, scene.board.placement()));
}

void BoardView::paint(QPainter &painter, const Theme &theme)
{
    if (m_scene.board.size() == 0)
        return;
    const BoardGeometry geometry = boardGeometry();
    drawLegend(painter, QRectF(0, 0, width(), 2 * em()), legend(theme), theme);
    paintTable(painter, geometry, m_scene, theme);
    m_glide.paintPieces(painter, m_scene.problem, posesShown(), geometry.side(), theme,
                        [&] { paintJoins(painter, geometry, m_scene, theme); });
}

QRect BoardView::covered() const
{
    return m_scene.board.size() == 0 ? QRect() : boardGeometry().tray().toRect();
}

BoardGeometry BoardView::boardGeometry() const
{
    return {m_scene.board.size(), QRectF(rect()).adjusted(0, 2 * em(), 0, -3), m_scene.hasTray};
}

QList<Pose> BoardView::posesShown() const
{
    const BoardGeometry geometry = boardGeometry();
    QList<Pose> poses;
    for (int piece = 0; piece < m_scene.board.size(); ++piece)
        poses.append(m_glide.towards(poseOf(m_scene, piece, geometry), piece, {}, geometry.side()));
    return poses;
}

} // namespace lockstep::jigsaw
