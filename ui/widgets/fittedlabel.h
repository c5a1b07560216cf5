#pragma once

#include <QWidget>

namespace lockstep {

/// A sentence in a box of fixed height. It shrinks to fit, so a new one leaves the layout alone,
/// whereas a QLabel would have the whole window laid out again at every step.
class FittedLabel : public QWidget
{
    Q_OBJECT
    Q_PROPERTY(QString text READ text)

public:
    /// @p scale and @p height are in units of the application's font.
    FittedLabel(qreal scale, qreal height, QFont::Weight weight, QWidget *parent = nullptr);

    void setSentence(const QString &text);
    QString text() const { return accessibleName(); }
    void setAlignment(Qt::Alignment alignment) { m_flags = int(alignment) | Qt::TextWordWrap; }
    void setBoxHeight(qreal height);
    /// The font that the sentence fits in.
    QFont fittedFont() const;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    qreal m_scale;
    qreal m_height;
    QFont::Weight m_weight;
    int m_flags = int(Qt::AlignVCenter) | Qt::TextWordWrap;
};

} // namespace lockstep
