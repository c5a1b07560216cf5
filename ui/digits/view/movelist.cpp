#include "ui/digits/view/movelist.h"

#include "solvers/core/tr.h"
#include "ui/digits/model/narration.h"
#include "ui/paint/draw.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace lockstep::digits {
namespace {

/// Paints with drawText(), which remembers text, where the style would lay out every row anew.
/// It underlines the digit that a move changed: the item's user data is its index from the left.
class MoveDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const bool isChosen = option.state & QStyle::State_Selected;
        const QVariant own = index.data(Qt::FontRole);
        const QFont font = own.isValid() ? own.value<QFont>() : textFont(em());
        const QRectF rect = option.rect.adjusted(3, 0, -3, 0);
        if (isChosen)
            painter->fillRect(option.rect, option.palette.highlight());
        drawText(*painter, rect, index.data().toString(), font,
                 option.palette.color(isChosen ? QPalette::HighlightedText : QPalette::Text),
                 Qt::AlignVCenter);
        if (const QVariant changed = index.data(Qt::UserRole); changed.isValid()) {
            const qreal pitch = widthOf(QStringLiteral("0"), font);
            painter->fillRect(QRectF(rect.left() + changed.toInt() * pitch,
                                     rect.center().y() + 0.55 * font.pixelSize(), pitch, 3),
                              Theme::current().now);
        }
        if (option.state & QStyle::State_HasFocus)
            painter->fillRect(QRect(option.rect.topLeft(), QSize(4, option.rect.height())),
                              Theme::current().now);
    }
};

} // namespace

MoveList::MoveList(QWidget *parent) : QTreeWidget(parent)
{
    setObjectName("moveList");
    setAccessibleName(Tr::tr("Moves"));
    setColumnCount(3);
    setItemDelegate(new MoveDelegate(this));
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QTreeWidget::currentItemChanged, this,
            [this](QTreeWidgetItem *item) { emit chosen(indexOfTopLevelItem(item)); });
}

void MoveList::setPath(const QList<Number> &path, int current)
{
    const QSignalBlocker quiet(this);
    const int digits = lengthOf(path.value(0));
    const QFont font = fitted(codeFont(1.07 * em()), QString(digits, u'0'),
                              QSizeF(std::max(14 * em(), width()) - 4 * em(), 0), 0);
    const bool restyled = topLevelItemCount() > 0 && topLevelItem(0)->font(1) != font;
    const auto kept =
        restyled ? 0 : int(std::ranges::mismatch(path, std::as_const(m_path)).in1 - path.begin());
    if (topLevelItemCount() > kept)
        setCurrentItem(nullptr); // Or each row that goes would scroll the list to the next.
    while (topLevelItemCount() > kept)
        delete takeTopLevelItem(topLevelItemCount() - 1);
    for (int index = kept; index < path.size(); ++index) {
        const Move move = moveBetween(path.value(index - 1), path[index]).value_or(Move());
        auto *item =
            new QTreeWidgetItem(this, {QString::number(index), QString::number(path[index]),
                                       index == 0 ? Tr::tr("start") : describe(move)});
        // A first digit that has turned to 0 is no longer there to mark.
        if (index > 0 && lengthOf(path[index]) > move.place)
            item->setData(1, Qt::UserRole, lengthOf(path[index]) - 1 - move.place);
        item->setFont(1, font);
        item->setSizeHint(0, {0, qRound(1.85 * em())});
    }
    m_path = path;
    setColumnHidden(2, digits > 10);
    setColumnWidth(0, qRound(2.4 * em()));
    setColumnWidth(1, QFontMetrics(font).horizontalAdvance(u'0') * digits + 3 * em() / 2);
    setCurrentItem(topLevelItem(current));
}

QSize MoveList::minimumSizeHint() const
{
    return {8 * em(), 6 * em()};
}

} // namespace lockstep::digits
