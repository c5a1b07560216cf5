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

/// Whether @p event says that the application's text size has changed.
bool changesTextSize(const QEvent *event);

} // namespace lockstep
