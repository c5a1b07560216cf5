#include "ui/window/exporter.h"

#include "solvers/core/text.h"
#include "solvers/core/tr.h"
#include "ui/export/lessonfile.h"
#include "ui/export/picturefile.h"
#include "ui/paint/figure.h"
#include "ui/window/dialogs.h"
#include "ui/window/worksheetdialog.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QPrintDialog>
#include <QPrinter>

namespace lockstep {

Exporter::Exporter(const QList<Puzzle> &puzzles, Workspace &workspace, LessonPlayer &player,
                   QWidget *window)
    : m_puzzles(puzzles), m_workspace(workspace), m_player(player), m_window(window)
{
    connect(&m_runner, &SolverRunner::failed, &workspace, &Workspace::complain);
    connect(&m_runner, &SolverRunner::stopped, this, [this] { m_then = nullptr; });
}

void Exporter::afterSuccess(const std::function<void()> &then)
{
    if (m_runner.isRunning())
        m_then = then;
    else
        then();
}

void Exporter::askForPicture(bool animated)
{
    const QStringList filters =
        animated ? QStringList{Tr::tr("GIF animation (*.gif)")}
                 : QStringList{Tr::tr("PNG picture (*.png)"), Tr::tr("SVG drawing (*.svg)"),
                               Tr::tr("PDF document (*.pdf)")};
    askWhereToSave(m_window, Tr::tr("Export"), m_workspace.document().id(), filters,
                   std::bind_front(&Exporter::exportPicture, this));
}

void Exporter::exportPicture(const QString &path)
{
    const auto file = PictureFile::plan(path);
    if (!file) {
        m_workspace.complain(file.error().message);
    } else if (const auto film = this->film()) {
        start([file = *file, film = *film, step = stepShown(), &theme = Theme::current()](
                  const Progress &progress) { return file.write(film, step, theme, progress); },
              Tr::tr("Saved “%1”.").arg(path));
    }
}

void Exporter::copyPicture()
{
    const auto film = this->film();
    if (!film)
        return;
    try {
        QGuiApplication::clipboard()->setImage(
            figureImage(usualFigureSize, *film, {stepShown()}, Theme::current()));
        emit succeeded(Tr::tr("The picture is on the clipboard."));
    } catch (const std::bad_alloc &) {
        m_workspace.complain(Tr::tr("There is not enough memory to finish."));
    }
}

void Exporter::askForLesson(bool onPaper)
{
    const LessonDocument &lesson = m_player.lesson();
    const QString name =
        lesson.path().isEmpty() ? Tr::tr("lesson") : QFileInfo(lesson.path()).completeBaseName();
    askWhereToSave(m_window, Tr::tr("Export"), name,
                   {onPaper ? Tr::tr("PDF document (*.pdf)") : Tr::tr("Web page (*.html)")},
                   [=, this, slides = lesson.slides()](const QString &path) {
                       exportLesson(slides, path, onPaper);
                   });
}

void Exporter::exportLesson(const Slides &slides, const QString &path, bool onPaper)
{
    start(
        [=, file = LessonFile{illustratorsOf(m_puzzles), slides},
         &theme = Theme::current()](const Progress &progress) {
            return onPaper ? file.writeHandout(path, QPageSize::A4, progress)
                           : file.writePage(path, theme, progress);
        },
        Tr::tr("Saved “%1”.").arg(path));
}

void Exporter::askForWorksheet(bool print)
{
    const Document &document = m_workspace.document();
    const Puzzle &puzzle = m_puzzles[m_workspace.current()];
    askAboutWorksheet(
        m_window, document, print, [this, &document, &puzzle](const WorksheetChoices &choices) {
            const QString title = document.outline().title;
            if (choices.source == WorksheetChoices::Generated) {
                output({title, puzzle.exercise, choices.count, choices.seed}, choices);
            } else if (choices.source == WorksheetChoices::Open) {
                const QString text =
                    document.cases().count > 1 ? document.cases().source : document.problemText();
                readProblems(
                    puzzle, title, [text] { return text; }, choices);
            } else {
                askWhatToOpen(
                    m_window, Tr::tr("Open your problems"), [=, this](const QString &path) {
                        readProblems(
                            puzzle, title, [path] { return readTextFile(path); }, choices);
                    });
            }
        });
}

void Exporter::readProblems(const Puzzle &puzzle, const QString &title,
                            const std::function<Result<QString>()> &text,
                            const WorksheetChoices &choices)
{
    if (isBusy())
        return;
    m_runner.run(
        [=](const Progress &progress) -> std::optional<Result<Worksheet>> {
            const auto read = text();
            const auto cases = read ? puzzle.judge->read(*read, {}) : read.error();
            if (!cases)
                return cases.error();
            return Worksheet::on(title, *cases, cases->count, puzzle.exerciseOn, progress);
        },
        [=, this](const Result<Worksheet> &sheet) {
            sheet ? output(*sheet, choices) : m_workspace.complain(sheet.error().message);
        });
}

void Exporter::save(const Worksheet &sheet, const WorksheetChoices &choices)
{
    askWhereToSave(
        m_window, Tr::tr("Export"), m_workspace.document().id(), {Tr::tr("PDF document (*.pdf)")},
        [=, this](const QString &path) {
            const QString key =
                choices.keyApart ? path.chopped(4) + QStringLiteral("-key.pdf") : QString();
            const auto write = [=, this] {
                start(
                    [=](const Progress &progress) {
                        return sheet.write(path, choices.paper, progress, key);
                    },
                    key.isEmpty() ? Tr::tr("Saved “%1”.").arg(path)
                                  : Tr::tr("Saved “%1”, and its answers as “%2”.")
                                        .arg(path, QFileInfo(key).fileName()));
            };
            if (!QFileInfo::exists(key))
                return write();
            ask(m_window, Tr::tr("Export"),
                Tr::tr("“%1” exists already. Replace it?").arg(QFileInfo(key).fileName()),
                {{QMessageBox::No, [=, this] { save(sheet, choices); }},
                 {QMessageBox::Yes, write}});
        });
}

void Exporter::output(const Worksheet &sheet, const WorksheetChoices &choices)
{
    if (!choices.print)
        return save(sheet, choices);
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
#if defined(Q_OS_WIN) || defined(Q_OS_DARWIN) // There the dialog would just not open.
    if (printer->outputFormat() != QPrinter::NativeFormat)
        return showFailure(
            m_window, Tr::tr("No printer is installed. Export the worksheet as a PDF instead."));
#endif
    printer->setPageSize(QPageSize(choices.paper));
    printer->setPageMargins(Paper::margins, QPageLayout::Millimeter);
    auto *dialog = new QPrintDialog(printer.get(), m_window);
    dialog->setOption(QPrintDialog::PrintPageRange, false);
    openDialog(dialog, [=, this] {
        start([=](const Progress &progress) { return sheet.print(*printer, progress); },
              Tr::tr("The worksheet was sent to the printer."));
    });
}

bool Exporter::isBusy()
{
    // A new run would silently cancel the last.
    if (m_runner.isRunning())
        m_workspace.complain(Tr::tr("Another export is still running. Wait for it or cancel it."));
    return m_runner.isRunning();
}

void Exporter::start(const Job &job, const QString &success)
{
    if (isBusy())
        return;
    m_runner.run(job, [this, success](const Status &status) {
        if (!status)
            return m_workspace.complain(status.error().message);
        emit succeeded(success);
        if (m_then)
            m_then();
    });
}

std::optional<Film> Exporter::film()
{
    if (m_player.showsText()) {
        const Quiz &quiz = m_player.textQuiz();
        const LessonDocument &lesson = m_player.lesson();
        return Reel{lesson.slides()[lesson.current()],
                    {{{}, 0, quiz.sentence()}},
                    quiz.isOpen() ? std::optional(quiz.question()) : std::nullopt}
            .film();
    }
    const Document &document = m_workspace.document();
    if (!document.isSolved()) {
        m_workspace.complain(Tr::tr("There is no picture until the problem is solved."));
        return std::nullopt;
    }
    Film film = withVerdict(m_puzzles[m_workspace.current()].film(document), document);
    film.caption =
        [sentence = document.caption(), others = document.isWatching() ? film.caption : nullptr,
         now = stepShown()](Step step) { return step == now || !others ? sentence : others(step); };
    return film;
}

Step Exporter::stepShown() const
{
    return m_player.showsText() ? 0 : m_workspace.document().timeline().position();
}

} // namespace lockstep
