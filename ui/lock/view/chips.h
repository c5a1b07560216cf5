#pragma once

#include "ui/lock/paint/neighbours.h"
#include "ui/widgets/picture.h"

namespace lockstep::lock {

/// Codes in two columns, each with a word on it: +1 on the left and −1 on the right.
class NeighbourGrid : public Picture
{
    Q_OBJECT

public:
    explicit NeighbourGrid(const QString &name, QWidget *parent = nullptr);

    void setChips(const QList<Chip> &chips);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    QRectF boxOf(int turn) const;

signals:
    void clicked(int turn);

protected:
    void paint(QPainter &painter, const Theme &theme) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    QList<Chip> m_chips;
};

} // namespace lockstep::lock
