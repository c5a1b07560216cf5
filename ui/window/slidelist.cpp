#include "ui/window/slidelist.h"

#include "solvers/core/tr.h"
#include "ui/paint/draw.h"
#include "ui/widgets/controls.h"
#include "ui/window/dialogs.h"

#include <QListWidget>
#include <QShortcut>

namespace lockstep {

void askWhichSlide(QWidget *parent, LessonPlayer &player)
{
    auto *dialog = new QDialog(parent);
    dialog->setWindowTitle(Tr::tr("Go to a slide"));
    auto *list = new QListWidget;
    list->setObjectName("slideChoices");
    list->setAccessibleName(Tr::tr("Slides"));
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSpacing(2);
    list->setUniformItemSizes(true);
    const Slides &slides = player.lesson().slides();
    for (int index = 0; index < slides.size(); ++index)
        list->addItem(
            Tr::tr("%1. %2").arg(QString::number(index + 1), slides[index].title.left(100)));
    list->setCurrentRow(player.lesson().current());
    column({list}, dialog);
    dialog->resize(QSize(32 * em(), 50 * em()).boundedTo(parent->size() * 0.88));
    QObject::connect(list, &QListWidget::itemClicked, dialog, &QDialog::accept);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
        new QShortcut(key, dialog, dialog, &QDialog::accept);
    new QShortcut(Qt::Key_G, dialog, dialog, &QDialog::reject);
    openDialog(dialog, [list, &player] { player.showSlide(list->currentRow()); });
    list->scrollToItem(list->currentItem(), QAbstractItemView::PositionAtCenter);
}

} // namespace lockstep
