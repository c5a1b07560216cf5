#pragma once

#include <QLabel>

namespace lockstep {

/// Plain text that wraps, in a size relative to the application's font. Never HTML.
class Label : public QLabel
{
    Q_OBJECT

public:
    enum Look { Body, Muted, Heading, Problem, Large };

    explicit Label(Look look, const QString &text = {}, QWidget *parent = nullptr);

    /// Sets the text, and hides the label if there is none.
    void showText(const QString &text);

protected:
    bool event(QEvent *event) override;

private:
    Look m_look;
};

/// A sentence in a box of fixed height: it shrinks to fit, so the layout never jumps.
class FittedLabel : public QLabel
{
    Q_OBJECT

public:
    /// @p scale and @p height are in units of the application's font.
    FittedLabel(qreal scale, qreal height, QFont::Weight weight, QWidget *parent = nullptr);

    void setSentence(const QString &text);
    void setBoxHeight(qreal height);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }
    bool hasHeightForWidth() const override { return false; }
    int heightForWidth(int) const override { return -1; }

protected:
    bool event(QEvent *event) override;

private:
    void fit();

    qreal m_scale;
    qreal m_height;
    QFont::Weight m_weight;
};

/// Whether @p event says that the application's text size has changed.
bool changesTextSize(const QEvent *event);

} // namespace lockstep
