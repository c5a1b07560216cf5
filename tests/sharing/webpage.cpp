#include "app/puzzles.h"
#include "tests/documents/desk.h"
#include "tests/sharing/browser.h"
#include "tests/sharing/handouts.h"
#include "tests/suite.h"
#include "ui/export/storyboard.h"
#include "ui/paint/figure.h"

#include <QFileInfo>

using namespace lockstep;
using namespace lockstep::test;

class WebPageTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    std::optional<Browser> m_browser;

    Browser &browser() { return m_browser.value(); }
    QString address() { return browser().value("location.hash").toString(); }
    void openSmall(const QString &fragment)
    {
        browser().open(m_folder.filePath("small.html"), fragment);
    }

    QImage canvas()
    {
        const QString url =
            browser().value("document.querySelector('.current canvas').toDataURL()").toString();
        return QImage::fromData(QByteArray::fromBase64(url.section(u',', 1).toLatin1()))
            .convertToFormat(QImage::Format_RGB32);
    }

    QString exported(const QString &name, const QByteArray &lesson)
    {
        const bool done =
            writeFile(m_folder.filePath(name + ".lockstep"), lesson) &&
            runIn(m_folder.path(), QString("export %1.lockstep -o %1.html").arg(name)).code == 0;
        return done ? m_folder.filePath(name + ".html") : QString();
    }

private slots:
    void initTestCase()
    {
        if (Browser::program().isEmpty())
            QSKIP("Chromium is not installed.");
        QVERIFY(!exported("small", smallLesson()).isEmpty());
        m_browser.emplace();
    }

    void init() { browser().resize({1280, 720}, false); }
    void cleanup() { QCOMPARE(browser().troubles(), {}); }
    void cleanupTestCase() { m_browser.reset(); }

    void aBuiltInLessonHasEveryStepOfPresent_data()
    {
        QTest::addColumn<QString>("puzzle");
        QTest::addColumn<QString>("language");
        for (const auto &[puzzle, language] :
             {std::pair("lock", "en"), {"lock", "zh_CN"}, {"digits", "en"}, {"jigsaw", "zh_CN"}})
            QTest::addRow("%s %s", puzzle, language) << puzzle << language;
    }

    void aBuiltInLessonHasEveryStepOfPresent()
    {
        QFETCH(const QString, puzzle);
        QFETCH(const QString, language);
        QCOMPARE(
            runIn(m_folder.path(),
                  QString("export %1 --lesson -o whole.html --language %2").arg(puzzle, language))
                .code,
            0);
        QVERIFY(QFileInfo(m_folder.filePath("whole.html")).size() < 8'000'000);
        browser().open(m_folder.filePath("whole.html"));
        QCOMPARE(browser().value("document.documentElement.lang").toString(),
                 QString(language).replace(u'_', u'-'));

        Desk desk;
        desk.solved();
        applyLanguage(language);
        desk.workspace.setPresenting(true);
        desk.lesson.reset(*readLesson(*readTextFile(builtInLessonPath(puzzle)), allMakers), {});
        desk.player.showSlide(0);
        for (bool goesOn = true; goesOn;) {
            const Document &document = desk.solved();
            const bool isText = desk.player.showsText();
            QCOMPARE(browser().text("h1").simplified(), desk.player.title().simplified());
            QCOMPARE(browser().text(".note"), desk.player.note());
            QCOMPARE(browser().text(".sentence"),
                     isText ? desk.player.textQuiz().sentence() : document.caption());
            QCOMPARE(browser().text(".answer"),
                     isText || document.isAnswerHidden() ? QString() : document.answer().headline);
            QCOMPARE(browser().value("document.querySelectorAll('.current canvas').length").toInt(),
                     isText ? 0 : 1);
            goesOn = desk.player.canPress(1);
            QCOMPARE(browser().value("document.querySelector('#next').disabled").toBool(), !goesOn);
            desk.player.press(1);
            browser().press("PageDown");
        }
    }

    void aStepsPictureIsLockstepsHoweverItIsReached()
    {
        applyLanguage("en");
        const QByteArray lesson =
            R"({"format": "lockstep-lesson", "version": 2, "slides": [{"until": {"layer": 3},
            "moment": {"puzzle": "lock", "problem": "[01] 23", "unit": "line", "panels": ["code"]}}]})";
        browser().open(exported("lines", lesson));
        const Reel reel =
            *Storyboard(illustratorsOf(puzzles()), readLesson(lesson, allMakers)->slides)
                 .reel(0, {})
                 .value();
        QVERIFY(reel.stills.size() > 60);
        // How many pixels are plainly another colour.
        const auto misses = [&](const QImage &shown, int step) {
            const QImage drawn = imageOf(shown.size(), Theme::light(), [&](QPainter &painter) {
                painter.setFont(textFont(26));
                paintStage(painter, QRectF(shown.rect()).adjusted(10.4, 10.4, -10.4, -5.2),
                           reel.stills[step].film, reel.stills[step].step, Theme::light());
            });
            int count = 0;
            for (qsizetype at = 0; at < drawn.sizeInBytes(); ++at)
                count += std::abs(drawn.constBits()[at] - shown.constBits()[at]) > 40;
            return count;
        };
        for (const int step : {49, 3, 50, 24, 60, 0}) {
            browser().value(QString("location.hash = '#1.%1'").arg(step + 1));
            QTRY_COMPARE(browser().text("#counter").section(u'/', 0, 0).toInt(), step + 1);
            QCOMPARE(misses(canvas(), step), 0);
            QVERIFY(misses(canvas(), step + 1) > 100);
        }
    }

    void keysButtonsLinksAndTheListAllLead()
    {
        openSmall("#2.3");
        VERIFY_HAS(browser().text(".sentence"), "layer 2");
        for (const auto &[key, place] : {std::pair("ArrowRight", "#2.4"),
                                         {" ", "#3"},
                                         {"PageUp", "#2.4"},
                                         {"ArrowLeft", "#2.3"},
                                         {"End", "#4"},
                                         {"Home", "#1"},
                                         {"PageUp", "#1"}}) {
            browser().press(key);
            QCOMPARE(address(), place);
        }
        browser().click("#next");
        QCOMPARE(address(), "#2");
        browser().click("#back");
        QCOMPARE(address(), "#1");

        QCOMPARE(browser().text("#list a"), "");
        browser().press("g");
        QCOMPARE(browser().text("#list a").section(u'\n', 1), "2. Steps\n3. Click\n4. Ask");
        browser().press("ArrowDown");
        browser().press("Enter");
        QTRY_COMPARE(browser().text("h1"), "2/4 Steps");
        browser().click("#open-list");
        browser().click("#list li:last-child a");
        QTRY_COMPARE(browser().text("h1"), "4/4 Ask");
        QCOMPARE(browser().text("#list a"), "");
        for (const auto &[asked, given] :
             {std::pair("#99.99", "#4.2"), {"#-3", "#1"}, {"#x.y", "#1"}}) {
            openSmall(asked);
            QCOMPARE(address(), given);
        }
    }

    void aQuestionMarksEachPick()
    {
        openSmall("#4");
        browser().click(".options button");
        QCOMPARE(browser().text(".wrong"), awkward);
        QCOMPARE(browser().text(".sentence"), "Not that one. Not " + awkward + " Even?");
        browser().press("3");
        QCOMPARE(browser().text(".right"), "4");
        VERIFY_HAS(browser().text(".sentence"), "there is more to find");
        browser().press("2");
        QCOMPARE(browser().text(".sentence"), "Right. Because " + awkward);
        browser().press("PageUp");
        QCOMPARE(browser().text(".right, .wrong"), "");
        QCOMPARE(browser().text(".sentence"), "Even?");
        browser().press("PageDown");
        QCOMPARE(browser().text(".sentence"), "Because " + awkward);
        QCOMPARE(browser().text(".right"), "2\n4");
    }

    void aQuestionOnTheMapIsAnsweredOnTheMap()
    {
        for (const bool isPhone : {false, true}) {
            browser().resize(isPhone ? QSize(390, 844) : QSize(1280, 720), isPhone);
            openSmall("#3");
            // The dead end's button lies on its red cell.
            const QJsonValue at =
                browser().value(QString("(s => [s.left, s.top, s.width, "
                                        "s.height].map(parseFloat))(document.querySelector('."
                                        "current .%1 [aria-label=\"90\"]').style)")
                                    .arg(isPhone ? "tall" : "wide"));
            const QImage image = canvas();
            QCOMPARE(
                image.pixelColor(
                    qRound((at[0].toDouble() + 0.13 * at[2].toDouble()) * image.width() / 100),
                    qRound((at[1].toDouble() + 0.6 * at[3].toDouble()) * image.height() / 100)),
                Theme::light().forbidden);
            browser().click("[aria-label='90']");
            VERIFY_HAS(browser().text(".sentence"), "90 is a dead end.");
            for (const char *code : {"20", "11", "19", "99", "08"}) {
                QCOMPARE(address(), "#3");
                browser().click(QString("[aria-label='%1']").arg(code));
            }
            VERIFY_HAS(browser().text(".sentence"), "Right. Layer 2");
        }
    }

    void aPhoneGetsTallPicturesAndSwipes()
    {
        browser().resize({390, 844}, true);
        openSmall("#2");
        QVERIFY(canvas().height() > canvas().width());
        QCOMPARE(browser().value("document.documentElement.scrollWidth").toInt(), 390);
        QVERIFY(browser()
                    .value("document.querySelector('.current "
                           ".words').getBoundingClientRect().bottom <= innerHeight")
                    .toBool());
        browser().swipe({320, 300}, {80, 310});
        QTRY_COMPARE(address(), "#2.2");
        browser().swipe({80, 300}, {320, 290});
        QTRY_COMPARE(address(), "#2");
        browser().swipe({200, 400}, {190, 200});
        QCOMPARE(address(), "#2");
        browser().resize({844, 390}, true);
        QTRY_VERIFY(canvas().height() < canvas().width());
    }

    void aTeachersTextStaysText()
    {
        openSmall({});
        QCOMPARE(browser().value("document.title").toString(), awkward);
        QCOMPARE(browser().text("h1"), "1/4 " + awkward);
        QCOMPARE(browser().text(".note"), awkward);
        QCOMPARE(browser()
                     .value("document.querySelectorAll('script, img:not([src^=data])').length")
                     .toInt(),
                 1);
    }

    void withoutItsScriptThePageStillShowsEverySlide()
    {
        browser().call("Emulation.setScriptExecutionDisabled", {{"value", true}});
        openSmall({});
        browser().call("Emulation.setScriptExecutionDisabled", {{"value", false}});
        QCOMPARE(browser().text("h1").count(u'\n'), 3);
        QCOMPARE(browser().text("img"), "\n"); // Two pictures.
    }
};

LOCKSTEP_SUITE(WebPageTest)
#include "webpage.moc"
