#include "app/arguments.h"
#include "app/commands.h"
#include "app/console.h"
#include "app/progressline.h"
#include "app/puzzles.h"
#include "solvers/core/text.h"
#include "solvers/core/tr.h"
#include "ui/export/lessonfile.h"
#include "ui/export/picturefile.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace lockstep::app {
namespace {

std::optional<QSize> sizeOf(const Arguments &arguments)
{
    if (!arguments.has("size"))
        return std::nullopt;
    static const QRegularExpression pattern(QStringLiteral(R"(\A([0-9]+)[xX×]([0-9]+)\z)"));
    const auto match = pattern.match(arguments.value("size"));
    if (!match.hasMatch())
        arguments.refuse(
            Tr::tr("“%1” is not a size such as 1600x1000.").arg(excerpt(arguments.value("size"))));
    // A number too long for an int reads as 0, which is outside the limits too.
    return QSize(match.captured(1).toInt(), match.captured(2).toInt());
}

/// The number that --at gives, if it gives one.
std::optional<int> stepAsked(const Arguments &arguments, const PictureFile &file)
{
    const auto at = arguments.value("at") == u"end" ? std::nullopt : arguments.number("at");
    if (at && file.format == PictureFile::Gif)
        arguments.refuse(Tr::tr("A GIF shows the whole run, so it takes no --at."));
    return at;
}

void writePicture(const Arguments &arguments, const PictureFile &file, const Film &film,
                  std::optional<int> at, Step usual)
{
    const auto step = at ? film.stepNumbered(*at) : usual;
    if (!step)
        arguments.refuse(Tr::tr("This run ends before %1.").arg(at.value_or(0)));
    require(file.write(film, *step, Theme::light()).value(), ExitCode::Failure);
}

Slides slidesAt(const QString &path)
{
    const Lesson lesson = require(readLesson(require(readTextFile(path)), makersOf(puzzles())));
    constexpr int most = 100;
    for (const QString &doubt : lesson.doubts.mid(0, most))
        note(doubt);
    if (lesson.doubts.size() > most)
        note(QStringLiteral("…"));
    if (lesson.slides.isEmpty())
        fail(ExitCode::BadInput, Tr::tr("The lesson has no slides."));
    return lesson.slides;
}

void exportSlide(const Arguments &arguments, const QString &path, int number)
{
    const PictureFile file = require(PictureFile::plan(arguments.output(), sizeOf(arguments)));
    const auto at = stepAsked(arguments, file);
    const Slides slides = slidesAt(path);
    if (number < 1 || number > slides.size())
        arguments.refuse(Tr::tr("--slide counts from 1, and the lesson has %Ln slide(s).", nullptr,
                                int(slides.size())));
    const Reel reel =
        require(Storyboard(illustratorsOf(puzzles()), slides).reel(number - 1, {}).value(),
                ExitCode::Failure);
    const Film film = reel.film();
    writePicture(arguments, file, film, at, arguments.has("at") ? film.last : reel.cover());
}

void exportLesson(const Arguments &arguments, const QString &path)
{
    if (const auto number = arguments.number("slide"))
        return exportSlide(arguments, path, *number);
    const QString output = arguments.output();
    const QString suffix = QFileInfo(output).suffix().toLower();
    if (!QStringList{"html", "htm", "pdf"}.contains(suffix))
        arguments.refuse(Tr::tr("A whole lesson is written as .html or .pdf. For .png, .svg or "
                                ".gif, choose one slide with --slide N."));
    if (arguments.has("at") || arguments.has("size"))
        arguments.refuse(Tr::tr("--at and --size are for one slide. Choose it with --slide N."));
    const QPageSize::PageSizeId paper = arguments.paper();
    const LessonFile file{illustratorsOf(puzzles()), slidesAt(path)};
    const auto written = [&] {
        const ProgressLine line([](const Report &report) {
            return Tr::tr("Exporting: %1%").arg(qRound(100 * report.fraction));
        });
        return suffix == u"pdf" ? file.writeHandout(output, paper, line.progress())
                                : file.writePage(output, Theme::light(), line.progress());
    }();
    require(written.value(), ExitCode::Failure);
}

void exportRun(const Arguments &arguments)
{
    if (arguments.has("slide") || arguments.has("paper") ||
        arguments.output().endsWith(u".html", Qt::CaseInsensitive))
        arguments.refuse(Tr::tr("--slide, --paper and .html are for a lesson. Give its file in "
                                "place of the puzzle, or add --lesson for the built-in one."));
    const PictureFile file = require(PictureFile::plan(arguments.output(), sizeOf(arguments)));
    const auto at = stepAsked(arguments, file);
    const Puzzle &puzzle = arguments.puzzle();
    const Cases cases = require(puzzle.judge->read(readInput(arguments.file()), {}));
    if (cases.count > 1)
        note(Tr::tr("The text holds %Ln case(s); the first is drawn.", nullptr, int(cases.count)));
    const auto document = puzzle.makeDocument();
    (void)document->load({{"mode", idOf(Mode::Watch)}, {"panels", QJsonArray()}});
    document->openCases(cases);
    document->wait();
    if (!document->isSolved())
        fail(ExitCode::Failure, Tr::tr("There is not enough memory to finish."));
    const Film film = puzzle.film(*document);
    writePicture(arguments, file, film, at, film.last);
}

} // namespace

void exportPicture(const QStringList &words)
{
    const Arguments arguments(
        {.command = "export",
         .description =
             Tr::tr("Draws the run of the first case as a picture, or all of it as a GIF. Writes a "
                    "lesson as a web page or a handout, or one of its slides as a picture."),
         .takesFile = true,
         .options = {Arguments::outputOption(Tr::tr("The file to write: .png, .svg, .pdf or .gif; "
                                                    "for a whole lesson, .html or .pdf.")),
                     {"at",
                      Tr::tr("Layer N of the lock, move N of the digits, step N of the jigsaw, or "
                             "a slide after N presses of Page Down. Default: end."),
                      "N|end"},
                     {"size", Tr::tr("Width and height in pixels."), "WxH"},
                     {"lesson", Tr::tr("Take the puzzle's built-in lesson.")},
                     {"slide", Tr::tr("Only this slide of the lesson, from 1."), "N"},
                     Arguments::paperOption(),
                     Arguments::languageOption()},
         .takesLesson = true},
        words);
    arguments.applyLanguageOption();
    if (arguments.has("lesson") && !arguments.file().isEmpty())
        arguments.refuse(Tr::tr("“%1” is one argument too many.").arg(excerpt(arguments.file())));
    if (!arguments.lesson().isEmpty())
        exportLesson(arguments, arguments.lesson());
    else if (arguments.has("lesson"))
        exportLesson(arguments, builtInLessonPath(arguments.puzzle().judge->id));
    else
        exportRun(arguments);
}

} // namespace lockstep::app
