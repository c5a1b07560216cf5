#include "tests/suite.h"
#include "ui/widgets/fittedlabel.h"
#include "ui/widgets/segmented.h"

#include <QAccessible>
#include <QSignalSpy>

using namespace lockstep;

class ScreenReaderTest : public QObject
{
    Q_OBJECT

private slots:
    void aSentenceIsTextAndNeverMarkup()
    {
        FittedLabel label(1, 2, QFont::Normal);
        const QImage blank = label.grab().toImage();
        label.setSentence("<b></b>");
        QVERIFY(label.grab().toImage() != blank);
        const QAccessibleInterface *spoken = QAccessible::queryAccessibleInterface(&label);
        QCOMPARE(spoken->role(), QAccessible::StaticText);
        QCOMPARE(spoken->text(QAccessible::Name), "<b></b>");
    }

    void segmentsAreRadioButtonsInANamedGroup()
    {
        Segmented modes("Mode");
        modes.addChoice("Watch", "watch");
        modes.addChoice("Play", "play");
        modes.show();
        const QSignalSpy chosen(&modes, &Segmented::chosen);

        const QAccessibleInterface *group = QAccessible::queryAccessibleInterface(&modes);
        QCOMPARE(group->role(), QAccessible::Grouping);
        QCOMPARE(group->text(QAccessible::Name), "Mode");
        QCOMPARE(group->childCount(), 2);
        QAccessibleInterface *watch = group->child(0);
        const QAccessibleInterface *play = group->child(1);
        QCOMPARE(watch->role(), QAccessible::RadioButton);
        QCOMPARE(play->role(), QAccessible::RadioButton);
        QCOMPARE(play->text(QAccessible::Name), "Play");
        QVERIFY(watch->state().checked && !play->state().checked);

        QTest::mouseClick(modes.findChild<QWidget *>("play"), Qt::LeftButton);
        QVERIFY(!watch->state().checked && play->state().checked);

        watch->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QVERIFY(watch->state().checked && !play->state().checked);
        QCOMPARE(chosen, (QList<QVariantList>{{1}, {0}}));
    }
};

LOCKSTEP_SUITE(ScreenReaderTest)
#include "screenreader.moc"
