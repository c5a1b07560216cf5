#pragma once

#include "ui/jigsaw/paint/matgeometry.h"
#include "ui/jigsaw/view/glide.h"
#include "ui/widgets/picture.h"

namespace lockstep::jigsaw {

/// The mat on screen, with its chosen piece and the run that is in the hand. Only a gesture's
/// outcome, a whole new mat, goes to the page. So dropping a gesture can never leave a piece
/// anywhere but where it was. MatInput works it.
class MatView : public Picture
{
    Q_OBJECT

public:
    /// How the run is held.
    enum class Grip { Dragged, Clicked, Keyed };

    explicit MatView(QWidget *parent = nullptr);

    /// A different mat empties the hand.
    void setScene(const MatScene &scene, Motion motion);
    const MatScene &scene() const { return m_scene; }
    MatGeometry matGeometry() const;
    Pose poseShown(int piece) const;
    void celebrate() { m_glide.cheer(); }

    /// The piece that a command is about.
    std::optional<int> selected() const { return m_selected; }
    /// @p byKeys rings it.
    void select(std::optional<int> piece, bool byKeys);
    bool isSelectedByKeys() const { return m_byKeys && m_selected; }
    /// The round buttons of a clicked piece, by their direction.
    QMap<int, QRectF> buttons() const;

    const std::optional<Hand> &hand() const { return m_hand; }
    bool holds(Grip grip) const { return m_hand && m_grip == grip; }
    /// Takes the selected piece's run, or that piece @p alone. A drag has it at @p point.
    void pickUp(Grip grip, bool alone, QPointF point = {});
    /// Moves the hand with the pointer.
    void follow(QPointF point);
    /// Turns, moves or aims the hand, with motion.
    void steer(const std::function<void(Hand &)> &change);
    void putDown();
    /// Returns whether anything was in the hand.
    bool letGo();

signals:
    void matWanted(const lockstep::jigsaw::Mat &mat);
    void handChanged();

protected:
    void paint(QPainter &painter, const Theme &theme) override;
    QRect covered() const override;
    void resizeEvent(QResizeEvent *event) override;

private:
    /// Call before any change to where pieces belong: they glide there from where they are.
    void glide(Motion motion = Motion::Settle);
    QList<Pose> posesShown() const;
    Pose poseWanted(int piece) const;
    /// Puts the hand where the pointer is, and snaps it.
    void aim(Hand &hand) const;

    MatScene m_scene;
    Mat m_shown; ///< What lies on the mat; for keys, with the hand where it would go.
    std::optional<int> m_selected; ///< Set while anything is in the hand.
    bool m_byKeys = false;
    std::optional<Hand> m_hand;
    Grip m_grip = Grip::Clicked;
    QPointF m_pointer;
    QPointF m_heldAt; ///< Where a dragged piece is held, in its own unturned frame.
    Glide m_glide{this};
};

} // namespace lockstep::jigsaw
