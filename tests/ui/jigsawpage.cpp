#include "tests/ui/driver.h"

#include "ui/jigsaw/model/jigsawdocument.h"
#include "ui/jigsaw/view/chainlist.h"
#include "ui/widgets/codepanel.h"

using namespace lockstep;
using namespace lockstep::test;
using namespace lockstep::jigsaw;

class JigsawPageTest : public QObject
{
    Q_OBJECT

private slots:
    void countsWhatIsStillPossibleOnRequestAndThenLive()
    {
        const Driver app("jigsaw");
        QCOMPARE(app.answer(), "Answer hidden");
        app.click("answer");
        QCOMPARE(app.answer(), "4 chains");
        QCOMPARE(app.find("answer").accessibleDescription(), "Still possible from here: 4");
        app.key(Qt::Key_Return, {}, 4);
        QCOMPARE(app.find("answer").accessibleDescription(), "Still possible from here: 2");
    }

    void noPanelShowsTheChainsOrTheirNumberWhileItIsHidden()
    {
        const Driver app("jigsaw");
        app.click("mode-watch");
        app.click("galleryFold");
        QVERIFY(app.find("galleryList").isVisible());
        app.click("mode-play");
        QVERIFY(!app.find("galleryList").isVisible());
        QVERIFY(!app.find("collectionList").isVisible());
        QVERIFY(app.find("mat").width() > 0.7 * app.page().width());
        QCOMPARE(app.find("collectionFold").accessibleName(), "Your chains · 0");
        QCOMPARE(app.find("collectionList").accessibleDescription(), "1 chain");
        app.click("answer");
        QCOMPARE(app.find("collectionFold").accessibleName(), "Your chains · 0 of 4");
        app.command("Easy");
        QVERIFY(!app.find("galleryList").isVisible());
    }

    void hintsLeadOnOrNameAPieceToTakeBack()
    {
        const Driver app("jigsaw");
        app.key(Qt::Key_H);
        VERIFY_HAS(app.narration(), "Put B to the right of A");
        app.key(Qt::Key_P);
        QCOMPARE(placementToText(app.document<JigsawDocument>().attempt().mat.leading().row),
                 "A0 B0");
        app.choose("examples", 2);
        app.document<JigsawDocument>().lay(*placementFromText("A1 B0", 4));
        app.click("hint");
        VERIFY_HAS(app.narration(), "Take B out");
        app.click("shuffle");
        QVERIFY(!app.document<JigsawDocument>().attempt().mat.hasRow());
        app.click("solve");
        const auto &attempt = app.document<JigsawDocument>().attempt();
        QVERIFY(isChain(attempt.problem, attempt.mat.leading().row));
        QVERIFY(attempt.found->isEmpty());
        app.click("restart");
        QCOMPARE(attempt.mat, Mat::of(Board::fresh(4)));
    }

    void theGalleryReachesAFarChain()
    {
        const Driver app("jigsaw");
        app.choose("examples", 4);
        auto &gallery = app.find<ChainList>("galleryList");
        QVERIFY(!gallery.isVisible());
        app.click("answer");
        app.click("chartFold");
        app.click("galleryFold");
        app.type("chainNumber", "9000000000000");
        gallery.setFocus();
        app.key(Qt::Key_Return);
        const auto &attempt = app.document<JigsawDocument>().attempt();
        const auto table = ChainTable::build(attempt.problem);
        QCOMPARE(attempt.mat.leading().row, table->chainAt(Count(9'000'000'000'000) - 1));
        const Mat before = attempt.mat;
        app.click(gallery, gallery.rowRect(0).center());
        QVERIFY(attempt.mat != before && isChain(attempt.problem, attempt.mat.leading().row));

        app.click("mode-watch");
        app.key(Qt::Key_End);
        VERIFY_HAS(app.narration(),
                   "The count is still exact: the table gives 18,884,429,476,352 chains");
    }

    void watchesBacktrackingBothWays()
    {
        const Driver app("jigsaw");
        app.click("mode-watch");
        app.click("codeFold");
        app.key(Qt::Key_Right, {}, 6);
        QCOMPARE(app.narration(), "C is rejected: 1 needs 8, not 2.");
        QCOMPARE(app.page().findChild<CodePanel *>()->runningLine(),
                 "if it does not join: skip it");
        const QImage forwards = app.picture();
        app.click("unit-chain");
        app.key(Qt::Key_Right, {}, 4);
        VERIFY_HAS(app.narration(), "That is chain 4");
        app.key(Qt::Key_Right);
        QCOMPARE(app.find("chainChart").accessibleDescription(), "1: 12; 2: 8; 3: 4");
        app.key(Qt::Key_Left, {}, 4);
        app.click("unit-try");
        app.key(Qt::Key_Left, {}, 5);
        QCOMPARE(app.picture(), forwards);
    }

    void everyPositionSurvivesBeingStoredByMeaning()
    {
        const Driver app("jigsaw", "4782 8445 4828 3454");
        const Document &page = app.document();
        for (Step step = 0; step <= page.timeline().track().last; ++step)
            QCOMPARE(page.positionFromJson(page.positionToJson(step)), step);
    }

    void badInputKeepsTheBoard()
    {
        const Driver app("jigsaw");
        app.key(Qt::Key_Return, {}, 2);
        const Mat mat = app.document<JigsawDocument>().attempt().mat;
        for (const char *bad : {"4529", "4520", "452"}) {
            app.paste(QString("2\n6134 ") + bad);
            VERIFY_HAS(app.text("notice"), QString("Line 2: “%1”").arg(bad));
            QCOMPARE(app.document<JigsawDocument>().attempt().mat, mat);
        }
        QCOMPARE(app.text("lookAlikes"), "");
        app.type("pieces", "1818 1234");
        VERIFY_HAS(app.text("lookAlikes"), "look alike");
    }
};

LOCKSTEP_SUITE(JigsawPageTest)
#include "jigsawpage.moc"
