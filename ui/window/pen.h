#pragma once

#include <QPainterPath>
#include <QWidget>

namespace lockstep {

/// A sheet over the presentation that a presenter writes on. While the pen is off, the mouse goes
/// through it.
class Pen : public QWidget
{
    Q_OBJECT

public:
    explicit Pen(QWidget *parent);

    bool isOn() const { return m_isOn; }
    void setOn(bool on);
    bool hasMarks() const { return !m_marks.isEmpty(); }
    void clear();
    /// A few words in a corner, on what the mouse does just now.
    void setBadge(const QString &text);

signals:
    void changed();

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    QPointF shareOf(QPointF position) const;
    void fitVisibility();

    bool m_isOn = false;
    QPainterPath m_marks; ///< As fractions of the sheet, which may change its size.
    QString m_badge;
};

} // namespace lockstep
