#pragma once

#include "ui/paint/theme.h"

#include <QWidget>

namespace lockstep {

/// The only class that knows Qt Charts. Labels that would collide are left out.
class BarChart : public QWidget
{
    Q_OBJECT

public:
    BarChart(const QString &name, const QString &accessibleName, QWidget *parent = nullptr);

    /// Room is kept for @p columns bars, so that a growing chart does not shift.
    void setBars(const QList<Bar> &bars, int columns = 0);
    const QList<Bar> &bars() const;
    /// The middle of a bar's column.
    QPoint centreOf(int index) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void barClicked(int index);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    class View;
    View *m_view;
    int m_columns = 0;
};

} // namespace lockstep
