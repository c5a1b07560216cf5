#include "ui/widgets/barchart.h"

#include "solvers/core/tr.h"
#include "ui/paint/bars.h"

#include <QBarSet>
#include <QChartView>
#include <QGraphicsLayout>
#include <QMouseEvent>
#include <QStackedBarSeries>
#include <QValueAxis>

namespace lockstep {
namespace {

constexpr int toneCount = int(Tone::Rival) + 1;

} // namespace

/// A bar set has one colour, so each tone is a set of a stack that is zero elsewhere. The labels
/// are painted here because a category axis turns crowded ones into dots and reads them as HTML.
class BarChart::View : public QChartView
{
public:
    View()
    {
        setFrameShape(NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setViewportUpdateMode(FullViewportUpdate);
        setAcceptDrops(false);
        viewport()->setAutoFillBackground(false);
        viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
        chart()->legend()->hide();
        chart()->setBackgroundVisible(false);
        chart()->layout()->setContentsMargins(0, 0, 0, 0);
        chart()->setMinimumSize(1, 1);
        m_series->setBarWidth(0.84);
        chart()->addSeries(m_series);
        for (const auto &[axis, side] :
             {std::pair(m_across, Qt::AlignBottom), {m_up, Qt::AlignLeft}}) {
            axis->hide();
            chart()->addAxis(axis, side);
            m_series->attachAxis(axis);
        }
    }

    const QList<Bar> &bars() const { return m_bars; }
    qreal columnWidth() const { return qreal(width()) / m_columns; }

    void setBars(const QList<Bar> &bars, int columns)
    {
        m_bars = bars;
        m_columns = std::max({1, columns, int(bars.size())});
        m_across->setRange(-0.5, m_columns - 0.5);
        m_up->setRange(0, tallestOf(bars));
        for (int tone = 0; tone < toneCount; ++tone)
            fillSet(Tone(tone));
        viewport()->update();
    }

protected:
    void resizeEvent(QResizeEvent *event) override
    {
        QChartView::resizeEvent(event);
        chart()->setPlotArea(QRectF(rect()).adjusted(0, 1.2 * em(), 0, -1.2 * em()));
    }

    void changeEvent(QEvent *event) override
    {
        if (event->type() == QEvent::PaletteChange)
            setBars(m_bars, m_columns);
        QChartView::changeEvent(event);
    }

    void drawBackground(QPainter *painter, const QRectF &rect) override
    {
        painter->fillRect(rect, Theme::current().card);
    }

    void drawForeground(QPainter *painter, const QRectF &) override
    {
        drawBarLabels(*painter, chart()->plotArea(), m_bars, m_columns, em(), Theme::current());
    }

private:
    void fillSet(Tone tone)
    {
        QBarSet *&set = m_sets[size_t(tone)];
        if (!set && std::ranges::find(m_bars, tone, &Bar::tone) == m_bars.end())
            return;
        if (!set) {
            set = new QBarSet({});
            m_series->append(set);
            set->setPen(QPen(Qt::transparent, 0));
        }
        set->setBrush(colourOf({{}, 0, tone}, Theme::current()));
        const auto count = int(m_bars.size());
        if (set->count() > count)
            set->remove(count, set->count() - count);
        QList<qreal> added;
        for (int index = 0; index < count; ++index) {
            const qreal value = m_bars.at(index).tone == tone ? m_bars.at(index).value : 0;
            if (index >= set->count())
                added.append(value);
            else if (set->at(index) != value)
                set->replace(index, value);
        }
        if (!added.isEmpty())
            set->append(added);
    }

    QStackedBarSeries *m_series = new QStackedBarSeries;
    QValueAxis *m_across = new QValueAxis;
    QValueAxis *m_up = new QValueAxis;
    std::array<QBarSet *, toneCount> m_sets{};
    QList<Bar> m_bars;
    int m_columns = 1;
};

BarChart::BarChart(const QString &name, const QString &accessibleName, QWidget *parent)
    : QWidget(parent), m_view(new View)
{
    setObjectName(name);
    setAccessibleName(accessibleName);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_view->setParent(this);
}

void BarChart::setBars(const QList<Bar> &bars, int columns)
{
    if (std::exchange(m_columns, columns) == columns && bars == m_view->bars())
        return;
    m_view->setBars(bars, columns);
    QStringList parts;
    for (const Bar &bar : bars)
        parts.append(Tr::tr("%1: %2").arg(bar.label, valueText(bar)));
    setAccessibleDescription(parts.join(QStringLiteral("; ")));
}

const QList<Bar> &BarChart::bars() const
{
    return m_view->bars();
}

QPoint BarChart::centreOf(int index) const
{
    return {qRound((index + 0.5) * m_view->columnWidth()), height() / 2};
}

void BarChart::resizeEvent(QResizeEvent *)
{
    m_view->setGeometry(rect());
}

QSize BarChart::sizeHint() const
{
    return {10 * em(), 9 * em()};
}

QSize BarChart::minimumSizeHint() const
{
    return {6 * em(), 5 * em()};
}

void BarChart::mousePressEvent(QMouseEvent *event)
{
    const int index = int(event->position().x() / m_view->columnWidth());
    if (index >= 0 && index < bars().size())
        emit barClicked(index);
}

} // namespace lockstep
