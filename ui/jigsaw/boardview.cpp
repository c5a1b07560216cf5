#include "ui/jigsaw/boardview.h"

#include "solvers/core/tr.h"

#include <QPixmapCache>

#include <cmath>
#include <numbers>
#include <numeric>

namespace lockstep::jigsaw {

BoardView::BoardView(QWidget *parent) : Picture("board", Tr::tr("Jigsaw board"), parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
}

void BoardView::setScene(const Scene &scene, Motion motion)
{
    const bool sameGame = scene.problem == m_scene.problem && scene.isPlay == m_scene.isPlay;
    if (!sameGame || scene.board != m_scene.board || scene.offered != m_scene.offered) {
        glide(scene.problem == m_scene.problem ? motion : Motion::None);
        // Turning a piece that was picked up changes the board too, but it stays in hand.
        const bool staysInHand =
            sameGame && m_gesture == Gesture::Carrying && m_selected &&
            scene.board ==
                m_scene.board.turned(*m_selected, scene.board.pieces[*m_selected].turn -
                                                      m_scene.board.pieces.at(*m_selected).turn);
        if (!staysInHand) {
            m_gesture = Gesture::None;
            m_target.reset();
            unsetCursor();
        }
    }
    if (!sameGame) {
        m_selected.reset();
        m_cursor.reset();
    }
    m_scene = scene;

    QStringList row;
    const Placement placement = scene.board.placement();
    for (const Slot slot : placement)
        row.append(slot.isEmpty()
                       ? Tr::tr("empty")
                       : letterOf(slot.piece) + u' ' + toText(scene.problem.pieceIn(slot)));
    present(Tr::tr("From the left: %1.").arg(row.join(QStringLiteral(", "))));
}

BoardGeometry BoardView::boardGeometry() const
{
    return {m_scene.board.size(), QRectF(rect()).adjusted(0, 2 * em(), 0, -3), m_scene.hasTray};
}

Pose BoardView::poseShown(int piece) const
{
    Pose pose = poseWanted(piece);
    const qreal side = boardGeometry().side();
    if (m_glide.isRunning()) {
        const qreal left = 1 - m_glide.progress();
        const Pose &from = m_from[piece];
        const QPointF way = from.centre - pose.centre;
        pose.centre += way * left;
        pose.angle +=
            (m_motion == Motion::HalfTurn ? -180 : std::remainder(from.angle - pose.angle, 360.0)) *
            left;
        pose.lift += (from.lift - pose.lift) * left;
        if (m_motion == Motion::HalfTurn)
            pose.centre.ry() +=
                std::clamp(way.x() / 2, -side, side) * std::sin(left * std::numbers::pi);
    }
    if (m_gesture == Gesture::Dragging && m_selected == piece)
        pose.centre = m_pointer - QTransform().rotate(pose.angle).map(m_grip) * side * pose.scale();
    if (const int slot = m_scene.board.pieces[piece].slot;
        m_cheer.isRunning() && slot != Board::inTray) {
        // A wave runs along the finished chain, once it has settled.
        const qreal wave = std::clamp(
            3.0 * m_cheer.progress() - 0.7 - 1.3 * slot / m_scene.board.size(), 0.0, 1.0);
        pose.centre.ry() -= 0.16 * side * std::sin(wave * std::numbers::pi);
    }
    return pose;
}

Scene BoardView::preview() const
{
    Scene scene = m_scene;
    if (const auto piece = pieceInHand()) {
        scene.board = scene.board.turned(*piece, m_turnsInHand)
                          .moved(*piece, m_target.value_or(Board::inTray));
        scene.offered = m_target ? piece : std::nullopt;
    }
    return scene;
}

std::optional<int> BoardView::pieceInHand() const
{
    return m_gesture == Gesture::Dragging || m_gesture == Gesture::Carrying ? m_selected
                                                                            : std::nullopt;
}

void BoardView::celebrate()
{
    // A half-turn is a show of its own.
    if (m_motion != Motion::HalfTurn)
        m_cheer.start(900);
}

void BoardView::paint(QPainter &painter, const Theme &theme)
{
    if (m_scene.board.size() == 0)
        return;
    const BoardGeometry geometry = boardGeometry();
    const Scene shown = m_gesture == Gesture::Carrying && !m_target ? m_scene : preview();
    drawLegend(painter, QRectF(0, 0, width(), 2 * em()), legend(theme), theme);
    paintTable(painter, geometry, shown, theme);

    QList<std::pair<int, Pose>> moving;
    for (int piece = 0; piece < m_scene.board.size(); ++piece) {
        const Pose pose = poseShown(piece);
        if (pose.lift > 0 || pose.centre != poseWanted(piece).centre ||
            std::remainder(pose.angle, 90.0) != 0)
            moving.append({piece, pose});
        else
            paintResting(painter, piece, pose, theme);
    }
    std::ranges::stable_sort(moving, {}, [](const auto &each) { return each.second.lift; });
    paintJoins(painter, geometry, shown, theme);
    for (const auto &[piece, pose] : std::as_const(moving))
        paintPiece(painter, m_scene.problem.pieces.at(piece), piece, pose, geometry.side(), theme);
    paintControls(painter, theme);
}

Pose BoardView::poseWanted(int piece) const
{
    const BoardGeometry geometry = boardGeometry();
    if (pieceInHand() != piece) {
        // A piece that would be swapped out makes way at once.
        return m_gesture == Gesture::Dragging ? geometry.poseOf(preview().board.pieces.at(piece))
                                              : m_scene.poseOf(piece, geometry);
    }
    Pose pose =
        m_target && m_cursor ? preview().poseOf(piece, geometry) : m_scene.poseOf(piece, geometry);
    pose.angle = 90.0 * (m_scene.board.pieces[piece].turn + m_turnsInHand);
    pose.lift = 1;
    return pose;
}

void BoardView::glide(Motion motion)
{
    QList<Pose> poses;
    for (int piece = 0; piece < m_scene.board.size(); ++piece)
        poses.append(poseShown(piece));
    m_from = poses;
    m_motion = motion;
    m_cheer.finish();
    m_glide.start(motion == Motion::None       ? 0
                  : motion == Motion::HalfTurn ? 900
                                               : Tween::usualMilliseconds);
}

void BoardView::paintResting(QPainter &painter, int piece, const Pose &pose, const Theme &theme)
{
    // Twenty outlines take most of a frame to stroke, and all but one or two lie still.
    const qreal side = boardGeometry().side();
    const qreal ratio = devicePixelRatioF();
    const Piece &shape = m_scene.problem.pieces.at(piece);
    const QRect box =
        rectAround(pose.centre * ratio, QSizeF(side, side) * ratio * (1.1 + 2 * tabDepth))
            .toAlignedRect();
    const QPointF centre = pose.centre - QPointF(box.topLeft()) / ratio;
    const QString key =
        QStringLiteral("%1 %2 %3 %4 %5 %6 %7 %8")
            .arg(toText(shape), letterOf(piece), QString::number(qRound(pose.angle / 90) & 3),
                 QString::number(side), QString::number(centre.x()), QString::number(centre.y()),
                 QString::number(ratio), theme.piece.name());
    QPixmap stamp;
    if (!QPixmapCache::find(key, &stamp)) {
        stamp = QPixmap(box.size());
        stamp.setDevicePixelRatio(ratio);
        stamp.fill(Qt::transparent);
        QPainter onStamp(&stamp);
        onStamp.setRenderHint(QPainter::Antialiasing);
        paintPiece(onStamp, shape, piece, {centre, pose.angle}, side, theme);
        onStamp.end();
        QPixmapCache::insert(key, stamp);
    }
    painter.drawPixmap(QPointF(box.topLeft()) / ratio, stamp);
}

void BoardView::paintControls(QPainter &painter, const Theme &theme) const
{
    const BoardGeometry geometry = boardGeometry();
    const qreal side = geometry.side();
    if (m_cursor)
        drawBox(painter, rectAround(cursorCentre(*m_cursor), QSizeF(side, side) * 1.36),
                0.12 * side, Qt::NoBrush, {theme.done, 2.5});
    if (!m_selected || m_gesture == Gesture::Dragging)
        return;
    for (const int direction : {-1, 1})
        paintTurnButton(painter, geometry.turnButton(poseShown(*m_selected).centre, direction),
                        direction, theme);
}

} // namespace lockstep::jigsaw
