#pragma once

#include "ui/widgets/theme.h"

#include <QWidget>

#include <functional>

class QPushButton;

namespace lockstep {

class Label;

/// A message that floats at the top of its parent, with at most one thing to do about it.
class Notice : public QWidget
{
    Q_OBJECT

public:
    explicit Notice(QWidget *parent);

    void post(Tone tone, const QString &text, const QString &offer = {},
              std::function<void()> accept = {});

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void place();

    Label *m_text;
    QPushButton *m_offer;
    std::function<void()> m_accept;
    Tone m_tone = Tone::Plain;
};

} // namespace lockstep
