#include "app/puzzles.h"
#include "tests/documents/desk.h"
#include "tests/sharing/handouts.h"
#include "tests/suite.h"
#include "ui/export/lessonfile.h"
#include "ui/export/patch.h"
#include "ui/export/worksheet.h"
#include "ui/paint/figure.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>
#include <QSvgGenerator>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace lockstep;
using namespace lockstep::test;

namespace {

/// Each piece of text in a drawing, which must be well formed.
QStringList wordsIn(const QByteArray &svg)
{
    QStringList words;
    QXmlStreamReader reader(svg);
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text")
            words.append(reader.readElementText().trimmed());
    }
    return reader.hasError() ? QStringList() : words;
}

QStringList wordsOf(const Exercise &exercise, bool solved)
{
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    QPainter painter(&svg);
    painter.setFont(textFont(28));
    exercise.paint(painter, {0, 0, 4000, 900}, solved, Theme::paper());
    painter.end();
    return wordsIn(buffer.data());
}

Exercise exerciseOn(int puzzle, const QString &text)
{
    return *puzzles()[puzzle].exerciseOn(puzzles()[puzzle].judge->read(text, {})->problem(0));
}

} // namespace

class SharingTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString path(const QString &name) const { return m_folder.value().filePath(name); }
    Ending run(const QString &arguments, const QByteArray &input = {}) const
    {
        return runIn(path({}), arguments, input);
    }
    qsizetype pagesOf(const QString &name) const
    {
        return bytesOf(path(name)).count("/Type /Page\n");
    }
    QString slideWords(const QString &arguments) const
    {
        return run("export small.lockstep -o a.svg " + arguments).code == 0
                   ? wordsIn(bytesOf(path("a.svg"))).join(u'|')
                   : QString();
    }

private slots:
    void init()
    {
        applyLanguage("en");
        m_folder.emplace();
        QVERIFY(writeFile(path("small.lockstep"), smallLesson()));
    }

    void aSlideIsWrittenAsAPicture()
    {
        VERIFY_HAS(slideWords("--slide 1"), "</script><img src=x");
        const QString end = slideWords("--slide 2");
        for (const char *part :
             {"Steps", "holds layer 3", "take x from the front", "front · layer 3: 11 left"})
            VERIFY_HAS(end, part);
        VERIFY_HAS(slideWords("--slide 2 --at 1"), "holds layer 1");
        VERIFY_HAS(slideWords("--slide 4"), "Even?");
        QVERIFY(!slideWords("--slide 4").contains(u"Because"));
        VERIFY_HAS(slideWords("--slide 4 --at end"), "Because");

        QCOMPARE(run("export small.lockstep --slide 3 -o a.png --size 640x480").code, 0);
        QCOMPARE(QImage(path("a.png")).size(), QSize(640, 480));
        QCOMPARE(run("export small.lockstep --slide 2 -o a.gif").code, 0);
        QCOMPARE(QImageReader(path("a.gif")).imageCount(), 4);
        QCOMPARE(run("export small.lockstep --slide 2 -o a.pdf").code, 0);
        QCOMPARE(pagesOf("a.pdf"), 1);
    }

    void aControlCharacterLeavesTheSvgWellFormed()
    {
        QVERIFY(
            writeFile(path("small.lockstep"), toJson(Lesson{{{"Soft\vbreak", "Last words", {}}}})));
        VERIFY_HAS(slideWords("--slide 1"), "Last words");
    }

    void aSlideInCheckKeepsItsVerdict()
    {
        QVERIFY(writeFile(path("small.lockstep"),
                          R"({"format": "lockstep-lesson", "version": 2, "slides": [{"moment":
        {"puzzle": "lock", "problem": "[8888] 0009", "mode": "check", "finding":
            {"verdict": "wrong", "cases": 3, "input": "[8888] 0009", "printed": "77"}}}]})"));
        VERIFY_HAS(slideWords("--slide 1"), "77");
    }

    void aHandoutEndsInAPageOfAnswers()
    {
        QCOMPARE(run("export small.lockstep -o a.pdf --paper letter").code, 0);
        QCOMPARE(pagesOf("a.pdf"), 1 + 1);
        QVERIFY(bytesOf(path("a.pdf")).contains("/MediaBox [0 0 612"));
        QVERIFY(!bytesOf(path("a.pdf")).contains("/Subtype /Image"));
    }

    void everyStoredLessonCanBeHandedOut()
    {
        for (const char *name : {"lesson-1.lockstep", "version1.lockstep"}) {
            QVERIFY(writeFile(path("old.lockstep"), bytesOf(QString(FIXTURES "/") + name)));
            QCOMPARE(run("export old.lockstep -o a.html").code, 0);
            QCOMPARE(bytesOf(path("a.html")).count("<section"),
                     readLesson(bytesOf(path("old.lockstep")), allMakers)->slides.size());
        }
    }

    void refusals_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *arguments, const char *cause, const QString &input = {}) {
            QTest::addRow("%s: %s", arguments, cause) << arguments << input << cause;
        };
        row("export small.lockstep -o a.png", "--slide N");
        row("export small.lockstep -o a.png --slide 0", "counts from 1");
        row("export small.lockstep -o a.png --slide 5", "has 4 slide");
        row("export small.lockstep -o a.png --slide 2 --at 4", "ends before 4");
        row("export small.lockstep -o a.html --slide 1", "must end in");
        row("export small.lockstep -o a.html --size 800x600", "for one slide");
        row("export small.lockstep more -o a.html", "one argument too many");
        row("export missing.lockstep -o a.html", "missing.lockstep");
        row("export lock -o a.html", "--lesson", "[] 1");
        row("worksheet lock -o a.pdf --key ./a.pdf", "different files");
        row("worksheet lock -o a.pdf --key key.txt", "must end in .pdf");
        row("worksheet lock - -o a.pdf --seed 1", "--seed", "[] 1");
        row("worksheet digits - -o a.pdf", "1 to 100", QString("1 2\n").repeated(101));
        row("worksheet jigsaw - -o a.pdf", "Problem 2: A worksheet has room for at most 10",
            "1\n1234\n11\n" + QString("1234 ").repeated(11));
    }

    void refusals()
    {
        QFETCH(const QString, arguments);
        QFETCH(const QString, input);
        QFETCH(const QString, cause);
        const Ending ending = run(arguments, input.toUtf8());
        QCOMPARE(ending.code, 2);
        VERIFY_HAS(ending.error, cause);
        QCOMPARE(QDir(path({})).entryList(QDir::Files | QDir::Hidden), {"small.lockstep"});
    }

    void aCancelledExportSparesTheOldFile()
    {
        const LessonFile file{illustratorsOf(puzzles()),
                              readLesson(smallLesson(), allMakers)->slides};
        QVERIFY(writeFile(path("old"), "old"));
        for (const int reports : {1, 2, 4}) {
            QVERIFY(!file.writePage(path("old"), Theme::light(), stopAt(reports)));
            QVERIFY(!file.writeHandout(path("old"), QPageSize::A4, stopAt(reports)));
        }
        QCOMPARE(bytesOf(path("old")), "old");
        QList<double> fractions;
        QVERIFY(*file.writePage(path("old"), Theme::light(), Progress([&](const Report &report) {
                                    fractions.append(report.fraction);
                                    return true;
                                })));
        QVERIFY(std::ranges::is_sorted(fractions) && fractions.size() > 10 &&
                fractions.back() == 1);
    }

    void onlyALongRunIsSampledAndItSaysSo()
    {
        const auto reelOf = [](const char *target, int layer) {
            const Slide slide{
                {},
                {},
                {{"puzzle", "lock"}, {"problem", QString("[] ") + target}, {"unit", "state"}},
                {{"layer", layer}}};
            return *Storyboard(illustratorsOf(puzzles()), {slide}).reel(0, {}).value();
        };
        // 321 combinations are within four turns of 0000.
        const Reel whole = reelOf("5555", 5);
        QCOMPARE(whole.stills.size(), 1 + 321 + 1);
        QCOMPARE(whole.sampling(), "");
        const Reel sample = reelOf("5555", 20);
        QVERIFY(sample.stills.size() > 100 && sample.stills.size() <= Reel::mostSteps);
        VERIFY_HAS(sample.sampling(), "10,001 steps");
        VERIFY_HAS(sample.film().note, sample.sampling());
        VERIFY_HAS(sample.stills.front().sentence, "That is layer 0.");
        VERIFY_HAS(sample.stills.back().sentence, "Layer 20 holds 1 combination");
    }

    void aPatchKeepsAnyPictureRecognisable()
    {
        Random random(1);
        QImage before(64, 64, QImage::Format_RGB32);
        before.fill(Qt::white);
        QImage after = before;
        for (int at = 0; at < 40 * 40; ++at)
            after.setPixel(10 + at % 40, 20 + at / 40, 0xff000000 | random.seed());
        const Patch patch = Patch::between(before, after);
        QCOMPARE(QRect(patch.place, QImage::fromData(patch.png).size()), QRect(10, 20, 40, 40));
        QPainter(&before).drawImage(patch.place, QImage::fromData(patch.png));
        for (qsizetype at = 0; at < after.sizeInBytes(); ++at)
            QVERIFY(std::abs(after.constBits()[at] - before.constBits()[at]) < 64);
        QCOMPARE(QImage::fromData(Patch::between(after, after).png).pixelColor(0, 0).alpha(), 0);
    }

    void aWorksheetTakesOwnProblemsAndPartsWithItsKey()
    {
        QVERIFY(writeFile(path("mine.txt"), "[01] 02\n[] 0202\n[2, 8] 5\n[00] 11\n[] 00"));
        QCOMPARE(run("worksheet lock mine.txt -o both.pdf").code, 0);
        QCOMPARE(pagesOf("both.pdf"), 3 + 2);
        QCOMPARE(run("worksheet lock mine.txt -o sheet.pdf --key key.pdf --count 4").code, 0);
        QCOMPARE(pagesOf("sheet.pdf"), 2);
        QCOMPARE(pagesOf("key.pdf"), 1);

        const QByteArray sheet = bytesOf(path("sheet.pdf"));
        const Ending ending = run("worksheet digits -o sheet.pdf --key missing/key.pdf");
        QCOMPARE(ending.code, 1);
        VERIFY_HAS(ending.error, "Cannot write");
        QCOMPARE(bytesOf(path("sheet.pdf")), sheet);
    }

    void theKeyHasTheQueueAfterEachStep()
    {
        const Exercise exercise = exerciseOn(0, "[01] 02");
        QCOMPARE(exercise.answer, "02 takes 4 turns.");
        const QString rows = "|–|00|00|10 90 09|10|90 09 20 11 19|90|09 20 11 19 80 91 99|09|";
        VERIFY_HAS(wordsOf(exercise, true).join(u'|'), rows);
        QVERIFY(wordsOf(exercise, false).join(u'|').endsWith(u"|–|00"));
        VERIFY_HAS(wordsOf(exerciseOn(0, "[2, 8] 5"), true).join(u'|'),
                   "|0|1 9|1|9|9|Empty: stop.");
        VERIFY_HAS(wordsOf(exerciseOn(0, "[] 9"), true).join(u'|'), "|1|9 2|9|The target: stop.");
        // A dead target does not stop the template, which is what the student follows.
        VERIFY_HAS(wordsOf(exerciseOn(0, "[1] 1"), true).join(u'|'), "|0|9|9|8|");
    }

    void ownProblemsMayHaveNoAnswer()
    {
        VERIFY_HAS(exerciseOn(0, "[2, 8] 5").answer, "-1");
        VERIFY_HAS(exerciseOn(1, "99 100").answer, "-1");
        VERIFY_HAS(wordsOf(exerciseOn(1, "99 100"), false).join(u'|'), "____");
        QCOMPARE(exerciseOn(1, "1109 9109").answer, "Turning 1109 into 9109 takes 8 moves.");
        QCOMPARE(exerciseOn(2, "2\n1234 1123").answer, "There is no chain.");
        VERIFY_HAS(exerciseOn(2, "3\n4524 6134 3872").answer, "4 chain");
    }
};

LOCKSTEP_SUITE(SharingTest)
#include "commands.moc"
