#include "ui/widgets/transportbar.h"

#include "solvers/core/tr.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fittedlabel.h"
#include "ui/widgets/scrubber.h"
#include "ui/widgets/segmented.h"

namespace lockstep {
namespace {

class TransportButton : public QPushButton
{
public:
    enum Sign { First, Back, Play, Forward, Last };

    TransportButton(Sign sign, const QString &name, const QString &title, const Timeline &timeline)
        : m_sign(sign), m_timeline(timeline)
    {
        makeQuiet(this);
        setObjectName(name);
        setAccessibleName(title);
        setToolTip(title);
        setAutoRepeat(sign == Back || sign == Forward);
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override { return QSize(em(), em()) * (m_sign == Play ? 2.6 : 2.1); }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *) override
    {
        const Theme &theme = Theme::current();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(QRectF(rect()).center());
        const QColor ground = m_sign == Play ? theme.done : underMouse() ? theme.tile : theme.card;
        drawDisc(painter, {}, width() / 2.0 - 1.5, ground,
                 hasFocus() ? QPen(theme.text, 2) : Qt::NoPen);
        const qreal size = em();
        painter.scale(m_sign < Play ? -size : size, size);
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_sign == Play ? theme.card : theme.text);
        if (m_sign == Play && m_timeline.isPlaying()) {
            painter.drawRect(QRectF(-0.4, -0.48, 0.28, 0.96));
            painter.drawRect(QRectF(0.12, -0.48, 0.28, 0.96));
            return;
        }
        if (m_sign == First || m_sign == Last) {
            painter.translate(-0.15, 0);
            painter.drawRect(QRectF(0.52, -0.48, 0.17, 0.96));
        }
        painter.drawPolygon(QPolygonF({{-0.33, -0.48}, {0.52, 0}, {-0.33, 0.48}}));
    }

private:
    Sign m_sign;
    const Timeline &m_timeline;
};

} // namespace

TransportBar::TransportBar(Timeline &timeline, const QList<UnitName> &units, QWidget *parent)
    : QWidget(parent), m_scrubber(new Scrubber(timeline)),
      m_counter(new FittedLabel(0.93, 2.5, QFont::Normal))
{
    QHBoxLayout *layout = row({}, this);
    const auto add = [&](TransportButton::Sign sign, const char *name, const QString &title,
                         auto act) {
        auto *made = new TransportButton(sign, name, title, timeline);
        connect(made, &QPushButton::clicked, &timeline, act);
        layout->addWidget(made);
        return made;
    };
    add(TransportButton::First, "first", Tr::tr("First step"), [&timeline] { timeline.seek(0); });
    add(TransportButton::Back, "back", Tr::tr("Step back"), [&timeline] { timeline.stepBy(-1); });
    QWidget *play = add(TransportButton::Play, "playPause", Tr::tr("Play or pause"),
                        [&timeline] { timeline.setPlaying(!timeline.isPlaying()); });
    add(TransportButton::Forward, "forward", Tr::tr("Step forward"),
        [&timeline] { timeline.stepBy(1); });
    add(TransportButton::Last, "last", Tr::tr("Last step"),
        [&timeline] { timeline.seek(timeline.track().last); });

    auto *unit = new Segmented(Tr::tr("Step unit"));
    for (const UnitName &name : units)
        unit->addChoice(name.title, QStringLiteral("unit-") + name.id);
    connect(unit, &Segmented::chosen, &timeline, &Timeline::setUnit);

    QComboBox *speed = comboBox(Tr::tr("Speed"), "speed");
    speed->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const double factor : Timeline::speeds)
        speed->addItem(Tr::tr("%L1×").arg(factor));
    connect(speed, &QComboBox::activated, &timeline, &Timeline::setSpeedIndex);

    m_counter->setObjectName("counter");
    m_counter->setAlignment(Qt::AlignCenter);
    m_counter->setForegroundRole(QPalette::PlaceholderText);
    layout->addWidget(unit);
    layout->addWidget(m_scrubber, 5);
    layout->addWidget(m_counter, 1);
    layout->addWidget(speed);

    const auto follow = [=, &timeline] {
        play->update();
        unit->setCurrent(timeline.unit());
        speed->setCurrentIndex(timeline.speedIndex());
    };
    connect(&timeline, &Timeline::changed, this, follow);
    follow();
}

void TransportBar::setCounter(const QString &counter)
{
    m_counter->setSentence(counter);
    m_scrubber->present(counter);
}

void TransportBar::setHidesFuture(bool hides)
{
    m_scrubber->setHidesFuture(hides);
}

} // namespace lockstep
