#include "ui/document/lesson.h"

#include "solvers/core/text.h"
#include "solvers/core/tr.h"
#include "ui/document/language.h"
#include "ui/document/ownquestion.h"
#include "ui/document/workspace.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace lockstep {
namespace {

constexpr int formatVersion = 3;
/// A lesson with no slide of text and no question is written as this, so that more programs open
/// it.
constexpr int plainVersion = 2;
constexpr QStringView formatName = u"lockstep-lesson";

QString cutTo(const QString &text, qsizetype most)
{
    return text.size() <= most ? text : text.left(most - 1) + u'…';
}

Error tooManySlides()
{
    return {Tr::tr("A lesson may have at most %Ln slide(s).", nullptr, maxSlides)};
}

Status checkTypes(const QJsonObject &object, std::initializer_list<const char *> keys,
                  QJsonValue::Type type)
{
    for (const char *key : keys) {
        if (const QJsonValue value = object[keyIn(object, key)];
            !value.isUndefined() && !value.isNull() && value.type() != type)
            return Error{Tr::tr("“%1” has the wrong kind of value.").arg(key)};
    }
    return Done{};
}

QJsonObject without(QJsonObject object, const QString &name)
{
    object.remove(keyIn(object, name));
    return object;
}

Result<QJsonObject> readMoment(const QJsonObject &given, const Workspace &trial,
                               QStringList &doubts)
{
    for (const Status &status :
         {checkTypes(given, {"puzzle", "problem", "mode", "unit"}, QJsonValue::String),
          checkTypes(given, {"position"}, QJsonValue::Object),
          checkTypes(given, {"panels"}, QJsonValue::Array)}) {
        if (!status)
            return status.error();
    }
    const QString name = given[keyIn(given, "puzzle")].toString();
    const int puzzle = trial.indexOf(name.toLower());
    if (puzzle < 0)
        return Error{Tr::tr("“%1” is not a puzzle.").arg(excerpt(name))};
    Document &document = *trial.documents()[puzzle];
    const QJsonObject moment =
        tidied(given, document.keys(), document.outline().positionKeys, doubts);
    if (const Status loaded = document.load(moment); !loaded)
        return loaded.error();
    doubtPlay(moment, document.moment(), document.keys(), doubts);
    return moment;
}

Result<Slide> readSlide(const QJsonObject &json, const Workspace &trial, QStringList &doubts)
{
    for (const Status &status : {checkTypes(json, {"title", "note"}, QJsonValue::String),
                                 checkTypes(json, {"moment", "until"}, QJsonValue::Object)}) {
        if (!status)
            return status.error();
    }
    const auto valueOf = [&](const char *key) { return json[keyIn(json, key)]; };
    Slide slide;
    QList<Key> keys{{"title", Key::Text}, {"note", Key::Text}};
    QList<Key> positionKeys;
    const bool hasWords =
        valueOf("title").isString() || valueOf("note").isString() || valueOf("question").isObject();
    if (valueOf("moment").isObject() || !hasWords) {
        const auto moment = readMoment(valueOf("moment").toObject(), trial, doubts);
        if (!moment)
            return moment.error();
        slide.moment = *moment;
        keys.append({"until", Key::Position});
        positionKeys = trial.documents()[trial.indexOf(slide.moment["puzzle"].toString())]
                           ->outline()
                           .positionKeys;
    }

    // Quiz mode has a question already. One that cannot be asked is kept as it is written.
    const QJsonValue question = valueOf("question");
    const bool mayAsk = question.isObject() && slide.moment.value(u"mode") != idOf(Mode::Quiz);
    QJsonObject rest = without(json, "moment");
    rest = tidied(mayAsk ? without(rest, "question") : rest, keys, positionKeys, doubts);
    slide.title = rest.value(u"title").toString();
    slide.note = rest.value(u"note").toString();
    slide.until = slide.isText() ? QJsonObject() : rest.value(u"until").toObject();
    slide.unknown = unknownIn(rest, keys);
    if (mayAsk && readQuestion(question.toObject(), doubts))
        slide.question = question.toObject();
    else if (mayAsk)
        slide.unknown["question"] = question;
    return slide;
}

} // namespace

QString Slide::shownTitle() const
{
    return cutTo(title, 300);
}

QString Slide::shownNote() const
{
    return cutTo(note, 2000);
}

std::optional<Question> Slide::asks() const
{
    QStringList doubts;
    return question.isEmpty() ? std::nullopt : readQuestion(question, doubts);
}

Result<Lesson> readLesson(const QString &text, const QList<Document::Maker> &puzzles)
{
    const QByteArray bytes = text.toUtf8();
    QJsonParseError error;
    const QJsonObject json = QJsonDocument::fromJson(bytes, &error).object();
    if (error.error != QJsonParseError::NoError) {
        return Error{Tr::tr("The lesson is damaged on line %1: %2.")
                         .arg(QString::number(bytes.left(error.offset).count('\n') + 1),
                              error.errorString())};
    }
    const int version = json["version"].toInt();
    if (json["format"].toString() == formatName && version > formatVersion) {
        return Error{Tr::tr("The lesson has format version %1, from a newer Lockstep. This one "
                            "reads version %2.")
                         .arg(QString::number(version), QString::number(formatVersion))};
    }
    if (json["format"].toString() != formatName || version < 1 || !json["slides"].isArray())
        return Error{
            Tr::tr("This is not a lesson: it lacks the format, the version or the slides.")};
    const QJsonArray slides = json["slides"].toArray();
    if (slides.size() > maxSlides)
        return tooManySlides();

    const Workspace trial(puzzles);
    Lesson lesson;
    lesson.unknown = tidied(without(without(without(json, "format"), "version"), "slides"), {}, {},
                            lesson.doubts);
    for (const auto &each : slides) {
        const QString number = QString::number(lesson.slides.size() + 1);
        QStringList doubts;
        const auto slide = readSlide(each.toObject(), trial, doubts);
        if (!slide) {
            return Error{Tr::tr("Slide %1 is damaged. %2").arg(number, slide.error().message)};
        }
        lesson.slides.append(*slide);
        for (const QString &doubt : std::as_const(doubts))
            lesson.doubts.append(Tr::tr("Slide %1: %2").arg(number, doubt));
    }
    return lesson;
}

bool isLesson(const QString &path)
{
    if (path.endsWith(u".lockstep", Qt::CaseInsensitive))
        return true;
    const auto text = QFileInfo(path).isFile() ? readTextFile(path) : Error();
    return text && QStringView(*text).trimmed().startsWith(u'{') && text->contains(formatName);
}

Status checkLimits(const Lesson &lesson)
{
    if (lesson.slides.size() > maxSlides)
        return tooManySlides();
    if (toJson(lesson).size() > maxInputBytes)
        return Error{Tr::tr("The lesson would be larger than the limit of 16 MiB.")};
    return Done{};
}

QByteArray toJson(const Lesson &lesson)
{
    QJsonArray slides;
    for (const Slide &slide : lesson.slides) {
        QJsonObject json = slide.unknown;
        json["title"] = slide.title;
        json["note"] = slide.note;
        if (!slide.isText())
            json["moment"] = slide.moment;
        if (!slide.question.isEmpty())
            json["question"] = slide.question;
        if (!slide.until.isEmpty())
            json["until"] = slide.until;
        slides.append(json);
    }
    QJsonObject json = lesson.unknown;
    json["format"] = formatName.toString();
    const bool isPlain = std::ranges::none_of(lesson.slides, [](const Slide &slide) {
        return slide.isText() || !slide.question.isEmpty();
    });
    json["version"] = isPlain ? plainVersion : formatVersion;
    json["slides"] = slides;
    // Written raw, this character would make the file look as if it were not UTF-8.
    return QJsonDocument(json).toJson().replace("\xef\xbf\xbd", "\\ufffd");
}

QString builtInLessonPath(const QString &puzzleId)
{
    return QStringLiteral(":/lessons/%1.%2.lockstep").arg(puzzleId, currentLanguage());
}

Slides builtInSlides(const QList<Document::Maker> &puzzles)
{
    Slides slides;
    for (const Document::Maker make : puzzles) {
        if (const auto text = readTextFile(builtInLessonPath(make()->id())))
            slides += readLesson(*text, puzzles)->slides;
    }
    return slides;
}

} // namespace lockstep
