#pragma once

#include "ui/jigsaw/paint/piece.h"
#include "ui/widgets/motion.h"

namespace lockstep::jigsaw {

enum class Motion { None, Settle, HalfTurn };

/// How the pieces get from where they were to where they belong.
class Glide
{
public:
    explicit Glide(QWidget *view) : m_move(view), m_cheer(view, QEasingCurve::Linear) {}

    void start(const QList<Pose> &from, Motion motion);
    void finish() { m_move.finish(); }
    /// Sends a wave along a finished chain, once it has settled.
    void cheer();
    /// @p along is how far along the row the piece belongs, from 0 to 1, if it does.
    Pose towards(Pose pose, int piece, std::optional<qreal> along, qreal side) const;
    /// Paints the pieces that lie still, then @p marks, and then those that move or are lifted.
    void paintPieces(QPainter &painter, const Problem &problem, const QList<Pose> &poses,
                     qreal side, const Theme &theme, const std::function<void()> &marks) const;

private:
    QList<Pose> m_from;
    Motion m_motion = Motion::None;
    Tween m_move;
    Tween m_cheer;
    /// The last frame's poses, which tell what is moving.
    mutable QList<Pose> m_painted;
};

} // namespace lockstep::jigsaw
