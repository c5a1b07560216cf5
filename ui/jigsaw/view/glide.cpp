#include "ui/jigsaw/view/glide.h"

#include <cmath>
#include <numbers>

namespace lockstep::jigsaw {

void Glide::start(const QList<Pose> &from, Motion motion)
{
    m_from = from;
    m_motion = motion;
    m_cheer.finish();
    m_move.start(std::array{0, Tween::usualMilliseconds, 900}[size_t(motion)]);
}

void Glide::cheer()
{
    // A half-turn is a show of its own.
    if (m_motion != Motion::HalfTurn)
        m_cheer.start(900);
}

Pose Glide::towards(Pose pose, int piece, std::optional<qreal> along, qreal side) const
{
    if (m_move.isRunning()) {
        const qreal left = 1 - m_move.progress();
        const Pose &from = m_from[piece];
        const QPointF way = from.centre - pose.centre;
        pose.centre += way * left;
        const qreal turn = std::remainder(from.angle - pose.angle, 360.0);
        pose.angle += (std::abs(turn) == 180 ? -180 : turn) * left;
        pose.isRising = from.lift != pose.lift;
        pose.lift += (from.lift - pose.lift) * left;
        if (m_motion == Motion::HalfTurn)
            pose.centre.ry() +=
                std::clamp(way.x() / 2, -side, side) * std::sin(left * std::numbers::pi);
    }
    if (m_cheer.isRunning() && along) {
        const qreal wave = std::clamp(3.0 * m_cheer.progress() - 0.7 - 1.3 * *along, 0.0, 1.0);
        pose.centre.ry() -= 0.16 * side * std::sin(wave * std::numbers::pi);
    }
    return pose;
}

void Glide::paintPieces(QPainter &painter, const Problem &problem, const QList<Pose> &poses,
                        qreal side, const Theme &theme, const std::function<void()> &marks) const
{
    const bool glides = m_move.isRunning() || m_cheer.isRunning();
    const auto paint = [&](int piece) {
        paintPiece(painter, problem.pieces[piece], piece, poses[piece], side, theme);
    };
    QList<int> moving;
    for (int piece = 0; piece < poses.size(); ++piece) {
        const Pose &pose = poses[piece];
        if (pose.lift > 0 || std::remainder(pose.angle, 90.0) != 0 ||
            (glides && pose.centre != m_painted.value(piece).centre))
            moving.append(piece);
        else
            paint(piece);
    }
    marks();
    std::ranges::stable_sort(moving, {}, [&](int piece) { return poses[piece].lift; });
    for (const int piece : std::as_const(moving))
        paint(piece);
    m_painted = poses;
}

} // namespace lockstep::jigsaw
