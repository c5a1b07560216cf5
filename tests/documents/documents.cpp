#include "solvers/core/text.h"
#include "tests/documents/desk.h"
#include "tests/suite.h"

#include <QJsonDocument>

using namespace lockstep;
using namespace lockstep::test;

namespace {

/// A lesson of format 1 is written back with nothing changed but its version.
QString inFormat2(QString lesson)
{
    return lesson.replace("\"version\": 1", "\"version\": 2");
}

} // namespace

class DocumentTest : public QObject
{
    Q_OBJECT

private slots:
    void everyBuiltInSlideIsSolvedSteppedAndCaptioned()
    {
        for (const char *language : {"en", "zh_CN"}) {
            Desk desk;
            applyLanguage(language);
            desk.lesson.reset({builtInSlides(allMakers)}, {});
            QVERIFY(desk.lesson.slides().size() > 20);
            desk.player.showSlide(0);
            for (int index = 0; index < desk.lesson.slides().size(); ++index) {
                const Slide slide = desk.lesson.slides()[index];
                const Document &document = desk.solved();
                QCOMPARE(desk.lesson.current(), index);
                QVERIFY(document.isSolved() && desk.player.title().endsWith(slide.title));
                const auto caption = [&] {
                    return slide.isText() ? slide.note + desk.player.textQuiz().sentence()
                                          : document.caption();
                };
                QStringList captions;
                Step reached = 0;
                while (desk.lesson.current() == index &&
                       captions.value(captions.size() - 1) != caption()) {
                    captions.append(caption());
                    reached = document.timeline().position();
                    const Step end =
                        document.timeline().track().snap(document.positionFromJson(slide.until));
                    desk.player.press(1);
                    if (desk.lesson.current() != index && !slide.until.isEmpty())
                        QCOMPARE(reached, end);
                }
                QVERIFY2(captions.size() > !slide.until.isEmpty(), qPrintable(slide.title));
                QCOMPARE(captions.join(u' ').toLatin1().count('?') > 5,
                         QLatin1String(language) != u"en");
            }
        }
    }

    void theReleasedLessonOpensWhole()
    {
        Desk desk;
        const QString text = *readTextFile(FIXTURES "/lesson-1.lockstep");
        desk.lesson.reset(*readLesson(text, allMakers), {});
        QCOMPARE(QString::fromUtf8(toJson({desk.lesson.slides()})), inFormat2(text));
        for (int index = 0; index < 6; ++index) {
            desk.player.showSlide(index);
            QCOMPARE(desk.solved().moment(), desk.lesson.slides()[index].moment);
        }
    }

    void theReleasedStateOpensWhole()
    {
        Desk desk;
        const QJsonDocument state =
            QJsonDocument::fromJson(readTextFile(FIXTURES "/state-1.json")->toUtf8());
        QVERIFY(desk.workspace.restore(state["pages"].toObject()));
        QCOMPARE(desk.solved().id(), "jigsaw");
        for (const int index : {2, 0}) {
            desk.workspace.showPuzzle(index);
            const Document &document = desk.solved();
            QCOMPARE(document.moment(), state["pages"]["moments"][document.id()].toObject());
        }
        QVERIFY(desk.lesson.restore(state["lesson"].toObject(), allMakers));
        QVERIFY(desk.lesson.isModified());
        QCOMPARE(desk.lesson.current(), 1);
        QCOMPARE(QString::fromUtf8(toJson({desk.lesson.slides()})),
                 inFormat2(state["lesson"]["text"].toString()));
    }

    void casesHintsRestartAndUndoAreAlikeInEveryPuzzle()
    {
        Desk desk;
        const QStringList texts{"[] 12 [] 34", "10 12\n20 23", "2\n2528 8874\n3\n4524 6134 3872"};
        for (int index = 0; index < texts.size(); ++index) {
            desk.workspace.showPuzzle(index);
            Document &document = desk.workspace.document();
            const Cases cases = *document.judge().read(texts[index], {});
            document.openCases(cases);
            document.setMode(Mode::Play);
            document.chooseCase(1);
            QCOMPARE(desk.solved().problemText(), cases.text(1));
            const QString unhinted = document.caption();
            document.hint();
            QVERIFY(desk.solved().caption() != unhinted);
            document.restart();
            document.undoStack().undo();
            QCOMPARE(desk.solved().problemText(), cases.text(0));
            QVERIFY(document.isAnswerHidden());
        }
    }

    void aQuizKeepsItsScoreAcrossLanguages()
    {
        Desk desk;
        desk.workspace.showMoment({{"puzzle", "digits"}, {"problem", "10 12"}, {"mode", "quiz"}});
        Document &document = desk.solved();
        document.quiz().pick(1);
        applyLanguage("zh_CN");
        desk.workspace.retranslate();
        QVERIFY(!document.caption().contains(u"Not that one"));
        document.quiz().pick(0);
        applyLanguage("en");
        QCOMPARE(document.quiz().score(), "Score: 0 of 1");
    }
};

LOCKSTEP_SUITE(DocumentTest)
#include "documents.moc"
