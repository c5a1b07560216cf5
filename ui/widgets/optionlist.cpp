#include "ui/widgets/optionlist.h"

#include "ui/paint/draw.h"
#include "ui/widgets/controls.h"

#include <QStyleOptionButton>
#include <QStylePainter>

namespace lockstep {
namespace {

/// A teacher's option can be a sentence, so its text wraps and shrinks where a button's would be
/// cut.
class OptionButton : public QPushButton
{
public:
    explicit OptionButton(qreal scale) : m_scale(scale) { makeQuiet(this); }

    QSize sizeHint() const override
    {
        const qreal size = m_scale * em();
        const qreal width = QFontMetricsF(textFont(size))
                                .horizontalAdvance(QStringLiteral("✓ ") + accessibleName());
        return {qRound(width + 1.6 * size), qRound(1.9 * size)};
    }

    QSize minimumSizeHint() const override { return {1, qRound(1.4 * em())}; }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QStyleOptionButton option;
        initStyleOption(&option);
        option.text.clear();
        QStylePainter painter(this);
        painter.drawControl(QStyle::CE_PushButton, option);
        drawText(painter, QRectF(rect()).adjusted(4, 1, -4, -1),
                 text().replace(QStringLiteral("&&"), QStringLiteral("&")),
                 textFont(m_scale * em()), palette().color(QPalette::ButtonText),
                 int(Qt::AlignCenter) | Qt::TextWordWrap);
    }

private:
    qreal m_scale;
};

} // namespace

OptionList::OptionList(const QString &prefix, Qt::Orientation orientation, qreal scale)
    : m_prefix(prefix), m_scale(scale), m_layout(row({}, this))
{
    if (orientation == Qt::Vertical)
        m_layout->setDirection(QBoxLayout::TopToBottom);
}

void OptionList::showQuiz(const Quiz &quiz)
{
    const Theme &theme = Theme::current();
    const auto shown = int(quiz.question().onPicture ? 0 : quiz.question().options.size());
    for (auto index = int(m_buttons.size()); index < shown; ++index) {
        QPushButton *made = m_buttons.emplaceBack(new OptionButton(m_scale));
        made->setObjectName(m_prefix + QString::number(index));
        connect(made, &QPushButton::clicked, this, [this, index] { emit picked(index); });
        m_layout->addWidget(made);
    }
    for (int index = 0; index < m_buttons.size(); ++index) {
        QPushButton *button = m_buttons.at(index);
        button->setVisible(index < shown);
        if (index >= shown)
            continue;
        const Question::Option &option = quiz.question().options.at(index);
        const bool judged = quiz.picked().contains(index) || (!quiz.isOpen() && option.right);
        const QString sign = !judged        ? QString()
                             : option.right ? QStringLiteral("✓ ")
                                            : QStringLiteral("✗ ");
        button->setAccessibleName(option.text);
        button->setAccessibleDescription(sign);
        button->setText(sign + QString(option.text).replace(u'&', QStringLiteral("&&")));
        QPalette colours;
        if (judged) {
            const Tone tone = option.right ? Tone::Goal : Tone::Forbidden;
            colours.setColor(QPalette::Button, theme.wash(tone));
            colours.setColor(QPalette::ButtonText, theme.ink(tone));
        }
        button->setPalette(colours);
    }
}

} // namespace lockstep
