#include "ui/jigsaw/view/matview.h"

#include "solvers/core/tr.h"
#include "ui/jigsaw/paint/boardpainter.h"
#include "ui/jigsaw/paint/matpainter.h"

namespace lockstep::jigsaw {

MatView::MatView(QWidget *parent) : Picture("mat", Tr::tr("Jigsaw board"), parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
}

void MatView::setScene(const MatScene &scene, Motion motion)
{
    const bool sameGame =
        scene.problem == m_scene.problem || (scene.isEditing && scene.mat.size == m_scene.mat.size);
    if (scene.problem != m_scene.problem || scene.mat != m_scene.mat) {
        glide(sameGame ? motion : Motion::None);
        m_hand.reset();
        m_shown = scene.mat;
    }
    if (!sameGame)
        m_selected.reset();
    // One piece is chosen at a time: the one that a hint names, or else the user's.
    if (!m_hand && scene.hint && scene.hint != m_scene.hint && !scene.hint->moved.isEmpty())
        m_selected = scene.hint->subject().piece;
    m_scene = scene;
    present(describe(scene.problem, scene.mat.hasRow() ? scene.mat.leading().row : Placement(1)));
}

MatGeometry MatView::matGeometry() const
{
    return {m_scene.mat.size, QRectF(rect()).adjusted(0, 2 * em(), 0, 0)};
}

Pose MatView::poseShown(int piece) const
{
    const qreal side = matGeometry().side();
    const Placement &row = m_scene.mat.strips.constFirst().row;
    const qreal along = m_scene.mat.strips.constFirst().indexOf(piece) / qreal(row.size());
    Pose pose =
        m_glide.towards(poseWanted(piece), piece,
                        m_scene.mat.strips.size() == 1 ? std::optional(along) : std::nullopt, side);
    if (!holds(Grip::Dragged) || m_hand->held().indexOf(piece) < 0)
        return pose;
    // The run swings as one about the point by which it is held.
    const Strip &held = m_hand->held();
    const int grabbed = m_selected.value_or(piece);
    const Pose wanted = poseWanted(grabbed);
    const Pose now = m_glide.towards(wanted, grabbed, {}, side);
    const QPointF arm = held.offset(held.indexOf(piece)) - held.offset(held.indexOf(grabbed));
    pose.angle = poseWanted(piece).angle + now.angle - wanted.angle;
    pose.centre = m_pointer + (QTransform().rotate(now.angle - wanted.angle).map(arm) -
                               QTransform().rotate(now.angle).map(m_heldAt)) *
                                  side * pose.scale();
    return pose;
}

void MatView::select(std::optional<int> piece, bool byKeys)
{
    if (piece != m_selected)
        letGo();
    m_selected = piece;
    m_byKeys = byKeys;
    update();
}

QMap<int, QRectF> MatView::buttons() const
{
    QMap<int, QRectF> rects;
    if (!holds(Grip::Clicked) || !m_selected)
        return rects;
    for (const int direction : {-1, 0, 1}) {
        if (direction != 0 || m_scene.mat.stripOf(*m_selected).length() > 1)
            rects[direction] = matGeometry().button(poseWanted(*m_selected).centre, direction);
    }
    return rects;
}

void MatView::pickUp(Grip grip, bool alone, QPointF point)
{
    if (!m_selected)
        return;
    const Pose pose = poseShown(*m_selected);
    m_heldAt = QTransform().rotate(-pose.angle).map(point - pose.centre) /
               (matGeometry().side() * pose.scale());
    m_pointer = point;
    glide();
    m_hand.emplace(m_scene.problem, m_scene.mat, *m_selected, alone);
    m_grip = grip;
    m_shown = grip == Grip::Dragged ? m_hand->rest() : m_scene.mat;
    emit handChanged();
}

void MatView::follow(QPointF point)
{
    if (!m_hand)
        return;
    m_pointer = point;
    const auto before = m_hand->target();
    aim(*m_hand);
    if (m_hand->target() != before)
        emit handChanged();
    update();
}

void MatView::steer(const std::function<void(Hand &)> &change)
{
    if (!m_hand)
        return;
    glide();
    change(*m_hand);
    if (m_grip == Grip::Keyed) {
        m_shown = m_hand->outcome();
        // A free move goes on from where the run is seen to be.
        const Strip &strip = m_shown.stripOf(m_hand->held().row.front().piece);
        const Run run = m_hand->held().row;
        m_hand->moveTo(strip.with(run, strip.indexOf(run.front().piece)).at, m_hand->target());
    } else {
        aim(*m_hand);
    }
    emit handChanged();
}

void MatView::putDown()
{
    if (!m_hand)
        return;
    const Mat mat = m_hand->outcome();
    letGo();
    emit matWanted(mat);
}

bool MatView::letGo()
{
    if (!m_hand)
        return false;
    glide();
    m_hand.reset();
    m_shown = m_scene.mat;
    unsetCursor();
    emit handChanged();
    return true;
}

void MatView::paint(QPainter &painter, const Theme &theme)
{
    if (m_scene.mat.size == 0)
        return;
    const MatGeometry geometry = matGeometry();
    const bool showsFits = m_hand && m_scene.showsFits;
    drawLegend(painter, QRectF(0, 0, width(), 2 * em()),
               showsFits ? legend(theme) + fitsLegend(theme) : legend(theme), theme);
    MatScene shown{m_scene.problem, m_shown, m_scene.hint};
    if (holds(Grip::Dragged) || holds(Grip::Keyed))
        shown.hint.reset(); // It may name a piece that is not on the mat.
    paintUnderPieces(painter, geometry, shown, theme);
    if (showsFits)
        paintFits(painter, geometry, m_shown, *m_hand, theme);
    if (m_hand && m_hand->target() && m_grip != Grip::Keyed) {
        const Spot target = *m_hand->target();
        paintPlace(painter, geometry.square(m_shown, target),
                   m_hand->fits(target) ? Tone::Goal : Tone::Forbidden, theme);
    }
    m_glide.paintPieces(painter, m_scene.problem, posesShown(), geometry.side(), theme,
                        [&] { paintOverPieces(painter, geometry, shown, theme); });
    const bool isHinted = shown.hint && shown.hint->kind != Advice::TurnRound &&
                          shown.hint->subject().piece == m_selected;
    if (isSelectedByKeys() && !isHinted)
        paintRing(painter, poseShown(m_selected.value_or(0)).centre, geometry.side(),
                  {theme.done, 2.5});
    const QMap<int, QRectF> rects = buttons();
    for (auto button = rects.begin(); button != rects.end(); ++button)
        paintButton(painter, *button, button.key(), theme);
}

QRect MatView::covered() const
{
    return m_scene.mat.size == 0 ? QRect() : matGeometry().area().toRect();
}

void MatView::resizeEvent(QResizeEvent *)
{
    letGo();
    m_glide.finish();
}

void MatView::glide(Motion motion)
{
    m_glide.start(posesShown(), motion);
}

QList<Pose> MatView::posesShown() const
{
    QList<Pose> poses;
    for (int piece = 0; piece < m_scene.mat.size; ++piece)
        poses.append(poseShown(piece));
    return poses;
}

Pose MatView::poseWanted(int piece) const
{
    const bool isHeld = m_hand && m_hand->held().indexOf(piece) >= 0;
    Pose pose = matGeometry().poseOf(
        isHeld && m_grip == Grip::Dragged ? Mat{m_shown.size, {m_hand->held()}} : m_shown, piece);
    pose.lift = !isHeld ? 0 : m_grip == Grip::Dragged ? 1 : 0.6;
    return pose;
}

void MatView::aim(Hand &hand) const
{
    const MatGeometry geometry = matGeometry();
    const Strip &held = hand.held();
    const int index = held.indexOf(m_selected.value_or(0));
    if (m_grip == Grip::Dragged) {
        const QPointF arm = QTransform().rotate(90.0 * held.row[index].turn).map(m_heldAt);
        hand.moveTo(geometry.placeFor(held, index,
                                      m_pointer - arm * geometry.side() * Pose{{}, 0, 1}.scale()));
        return hand.moveTo(held.at, geometry.snap(hand));
    }
    // A click names the place beside a piece, however long the run is.
    std::optional<Spot> target;
    qreal least = 0.65 * geometry.side();
    const bool isOnPiece = geometry.pieceAt(m_scene.problem, m_shown, m_pointer).has_value();
    for (const Spot spot : hand.rest().spots()) {
        const qreal distance = QLineF(m_pointer, geometry.square(m_shown, spot).center()).length();
        if (distance < least && !isOnPiece)
            std::tie(least, target) = std::pair(distance, spot);
    }
    hand.moveTo(geometry.placeFor(held, index, m_pointer), target);
}

} // namespace lockstep::jigsaw
