#include "solvers/core/text.h"
#include "tests/documents/desk.h"
#include "tests/suite.h"

#include <QJsonDocument>

using namespace lockstep;
using namespace lockstep::test;

namespace {

Result<Lesson> lessonOf(const QString &slide, int version = 3)
{
    return readLesson(QString(R"({"format": "lockstep-lesson", "version": %1, "slides": [%2]})")
                          .arg(version)
                          .arg(slide),
                      allMakers);
}

QJsonDocument saved(const Lesson &lesson)
{
    return QJsonDocument::fromJson(toJson(lesson));
}

/// Calls @p check with each question that can be asked at each step of @p moment's run.
int forEachQuestion(const QJsonObject &moment,
                    const std::function<void(Document &, const Question &)> &check)
{
    Desk desk;
    desk.workspace.showMoment(moment);
    Document &document = desk.solved();
    Timeline &timeline = document.timeline();
    int asked = 0;
    for (Step step = 0; step < timeline.track().last;
         step = timeline.track().stopBeyond(step, 1, 0)) {
        timeline.seek(step);
        for (int kind = 0; kind < 3 && !QTest::currentTestFailed(); ++kind) {
            document.askAboutStep();
            if (!document.aside().isOn())
                break;
            const Question question = document.aside().quiz().question();
            [&] {
                QCOMPARE(timeline.position(), step);
                QVERIFY(question.options.size() > 1 && !question.key().isEmpty());
                document.aside().advance();
                QVERIFY(document.aside().isOn());
                check(document, question);
            }();
            ++asked;
        }
        document.aside().end();
    }
    return asked;
}

} // namespace

class QuestionTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyALessonThatNeedsItIsWrittenAsVersionThree()
    {
        const QString moment = R"("moment": {"puzzle": "lock", "problem": "[] 3"})";
        const QString question =
            R"("question": {"prompt": "?", "options": ["a", {"text": "b", "right": true}]})";
        QCOMPARE(saved(*lessonOf(u'{' + moment + u'}'))["version"], 2);
        QCOMPARE(saved(*lessonOf(u'{' + moment + u',' + question + u'}'))["version"], 3);
        QCOMPARE(saved(*lessonOf(R"({"title": "Words"})", 1))["version"], 3);
        VERIFY_HAS(lessonOf("{}").error().message, "Slide 1 is damaged");
    }

    void aQuestionMayBeSpelledLoosely()
    {
        const auto lesson = lessonOf(
            R"({"Question": {"PROMPT": "How many?", "Options": [3, {"Text": 4, "Right": "true"}], "mine": 1}})");
        QCOMPARE(lesson->doubts, {"Slide 1: “mine” means nothing here."});
        const Question question = lesson->slides[0].asks().value();
        QCOMPARE(question.prompt + question.options[0].text + question.key(), "How many?34");
        QCOMPARE(saved(*lesson)["slides"][0]["question"]["mine"], 1);
    }

    void aQuestionThatCannotBeAskedIsReportedAndKept_data()
    {
        QTest::addColumn<QString>("question");
        QTest::addColumn<QString>("doubt");
        const QString right = R"({"text": "a", "right": true})";
        const QString form = R"({"prompt": "%1", "options": [%2]})";
        QTest::newRow("number") << "2"
                                << "“question” means nothing here";
        QTest::newRow("no prompt") << form.arg("", right + ", 1") << "no words";
        QTest::newRow("one option") << form.arg("?", right) << "2 to 6 options";
        QTest::newRow("seven") << form.arg("?", right + ", 2, 3, 4, 5, 6, 7") << "2 to 6 options";
        QTest::newRow("none right") << form.arg("?", "1, 2") << "marked as right";
        QTest::newRow("long") << form.arg(QString(501, u'?'), right + ", 1") << "500 characters";
    }

    void aQuestionThatCannotBeAskedIsReportedAndKept()
    {
        QFETCH(const QString, question);
        QFETCH(const QString, doubt);
        const QString slide = R"({"title": "", "note": "", "question": )" + question + u'}';
        const auto lesson = lessonOf(slide);
        VERIFY_HAS(lesson->doubts.join(u' '), doubt);
        QVERIFY(!lesson->slides[0].asks());
        QCOMPARE(saved(*lesson)["slides"][0].toObject(),
                 QJsonDocument::fromJson(slide.toUtf8()).object());
    }

    void whatTheLockAsksIsWhatItsSearchThenDoes()
    {
        for (const char *search : {"breadth-first", "depth-first", "a-star", "bidirectional"}) {
            for (const auto &[problem, answer] :
                 {std::pair("[01] 02", "4"), {"[2, 8] 5", "There is no way"}}) {
                const int asked = forEachQuestion(
                    {{"puzzle", "lock"}, {"problem", problem}, {"search", search}},
                    [answer = answer](Document &document, const Question &question) {
                        const auto &solution =
                            static_cast<lock::LockDocument &>(document).solution();
                        const lock::Frame frame = solution.frame(document.timeline().position());
                        const int wheels = solution.problem().wheels;
                        QList<lock::Code> joined;
                        if (question.prompt.startsWith(u"Which")) {
                            QCOMPARE(frame.popped, solution.frame(question.askedAt).popped + 1);
                            QCOMPARE(question.key(), lock::toText(frame.code(), wheels));
                        } else if (question.prompt.contains(u"Pick")) {
                            for (auto entry = frame.trace->pushedBefore(frame.popped - 1);
                                 entry < frame.pushed; ++entry)
                                joined.append(frame.trace->entries[entry].code);
                            QCOMPARE(question.key(), joined.isEmpty()
                                                         ? "None"
                                                         : lock::toText(joined, wheels, u", "));
                        } else {
                            QCOMPARE(question.key(), answer);
                        }
                    });
                QVERIFY(asked > 20);
            }
        }
    }

    void theOtherPuzzlesAskAboutTheirStepsToo()
    {
        QVERIFY(forEachQuestion({{"puzzle", "digits"}, {"problem", "1872 9105"}},
                                [](Document &document, const Question &question) {
                                    if (question.prompt.startsWith(u"How many"))
                                        QCOMPARE(question.key().toInt(),
                                                 document.timeline().track().last -
                                                     question.askedAt);
                                }) > 30);
        QVERIFY(forEachQuestion(
                    {{"puzzle", "jigsaw"}, {"problem", "3\n4524 6134 3872"}, {"mode", "watch"}},
                    [](Document &document, const Question &question) {
                        if (question.prompt.startsWith(u"Does"))
                            QCOMPARE(question.key(),
                                     document.position().value("event") == "place" ? "Yes" : "No");
                    }) > 100);
    }

    void bothLanguagesOfALessonAskTheSame()
    {
        applyLanguage("zh_CN");
        const Slides chinese = builtInSlides(allMakers);
        applyLanguage("en");
        const Slides english = builtInSlides(allMakers);
        QCOMPARE(chinese.size(), english.size());
        const auto marks = [](const Slide &slide) {
            QList<bool> right;
            for (const Question::Option &option : slide.asks().value_or(Question()).options)
                right.append(option.right);
            return right;
        };
        for (int index = 0; index < english.size(); ++index)
            QCOMPARE(marks(chinese[index]), marks(english[index]));
    }
};

LOCKSTEP_SUITE(QuestionTest)
#include "questions.moc"
