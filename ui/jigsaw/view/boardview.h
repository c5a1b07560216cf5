#pragma once

#include "ui/jigsaw/paint/boardpainter.h"
#include "ui/jigsaw/view/glide.h"
#include "ui/widgets/picture.h"

namespace lockstep::jigsaw {

/// The slots and the tray of backtracking, in Watch and Quiz.
class BoardView : public Picture
{
    Q_OBJECT

public:
    explicit BoardView(QWidget *parent = nullptr);

    void setScene(const Scene &scene, Motion motion);

protected:
    void paint(QPainter &painter, const Theme &theme) override;
    QRect covered() const override;
    void resizeEvent(QResizeEvent *) override { m_glide.finish(); }

private:
    BoardGeometry boardGeometry() const;
    QList<Pose> posesShown() const;

    Scene m_scene;
    Glide m_glide{this};
};

} // namespace lockstep::jigsaw
