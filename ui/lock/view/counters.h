#pragma once

#include "ui/lock/paint/countertable.h"
#include "ui/widgets/picture.h"

namespace lockstep::lock {

/// A table of what two searches have done so far.
class Counters : public Picture
{
    Q_OBJECT

public:
    explicit Counters(QWidget *parent = nullptr);

    void setFrames(const Frame &left, const Frame &right, int answer);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paint(QPainter &painter, const Theme &theme) override;

private:
    CounterTable m_table;
};

} // namespace lockstep::lock
