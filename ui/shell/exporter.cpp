#include "ui/shell/exporter.h"

#include "solvers/core/tr.h"
#include "ui/export/figure.h"
#include "ui/export/picturefile.h"
#include "ui/shell/dialogs.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/draw.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QPrintDialog>
#include <QPrinter>
#include <QSpinBox>

namespace lockstep {
namespace {

/// Lets the user change @p sheet. Returns the paper, or nothing if they back out.
std::optional<QPageSize::PageSizeId> askAbout(Worksheet &sheet, QWidget *window)
{
    QDialog dialog(window);
    dialog.setWindowTitle(Tr::tr("%1: worksheet").arg(sheet.puzzleTitle));
    dialog.setMinimumWidth(22 * em());
    auto *form = new QFormLayout(&dialog);
    const auto addNumber = [form](const QString &label, int least, int most, int value) {
        auto *box = new QSpinBox;
        box->setRange(least, most);
        box->setValue(value);
        form->addRow(label, box);
        return box;
    };
    const QSpinBox *count = addNumber(Tr::tr("Problems"), 1, Worksheet::mostProblems, sheet.count);
    const QSpinBox *seed =
        addNumber(Tr::tr("Seed"), 0, std::numeric_limits<int>::max(), int(sheet.seed));
    QComboBox *paper = comboBox(Tr::tr("Paper"), "paper", {Tr::tr("A4"), Tr::tr("Letter")});
    form->addRow(Tr::tr("Paper"), paper);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    sheet.count = count->value();
    sheet.seed = quint32(seed->value());
    return paper->currentIndex() == 0 ? QPageSize::A4 : QPageSize::Letter;
}

} // namespace

Exporter::Exporter(QWidget *window) : QObject(window), m_window(window)
{
    connect(&m_runner, &SolverRunner::failed, this, &Exporter::failed);
}

void Exporter::askForPicture(const Page &page, bool animated)
{
    const QStringList filters =
        animated ? QStringList{Tr::tr("GIF animation (*.gif)")}
                 : QStringList{Tr::tr("PNG picture (*.png)"), Tr::tr("SVG drawing (*.svg)"),
                               Tr::tr("PDF document (*.pdf)")};
    const QString path = askWhereToSave(m_window, Tr::tr("Export"), page.puzzle().id, filters);
    if (!path.isEmpty())
        exportPicture(page, path);
}

void Exporter::exportPicture(const Page &page, const QString &path)
{
    const auto file = PictureFile::plan(path);
    if (!file) {
        emit failed(file.error().message);
    } else if (const auto film = filmOf(page)) {
        start([file = *file, film = *film, step = page.timeline().position(),
               &theme = Theme::current()](
                  const Progress &progress) { return file.write(film, step, theme, progress); },
              Tr::tr("Saved “%1”.").arg(path));
    }
}

void Exporter::copyPicture(const Page &page)
{
    if (const auto film = filmOf(page)) {
        QGuiApplication::clipboard()->setImage(
            figureImage(usualFigureSize, *film, {page.timeline().position()}, Theme::current()));
        emit succeeded(Tr::tr("The picture is on the clipboard."));
    }
}

void Exporter::askForWorksheet(const Puzzle &puzzle, bool print)
{
    Worksheet sheet{puzzle.title, puzzle.exercise};
    sheet.seed = QRandomGenerator::global()->bounded(10000);
    const auto paper = askAbout(sheet, m_window);
    if (!paper)
        return;
    if (print) {
        const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
        printer->setPageSize(QPageSize(*paper));
        printer->setPageMargins(Worksheet::margins, QPageLayout::Millimeter);
        QPrintDialog dialog(printer.get(), m_window);
        dialog.setOption(QPrintDialog::PrintPageRange, false);
        if (dialog.exec() == QDialog::Accepted)
            start([sheet,
                   printer](const Progress &progress) { return sheet.print(*printer, progress); },
                  Tr::tr("The worksheet was sent to the printer."));
    } else if (const QString path = askWhereToSave(m_window, Tr::tr("Export"), puzzle.id,
                                                   {Tr::tr("PDF document (*.pdf)")});
               !path.isEmpty()) {
        start([sheet, path, paper = *paper](
                  const Progress &progress) { return sheet.write(path, paper, progress); },
              Tr::tr("Saved “%1”.").arg(path));
    }
}

template <typename Job>
void Exporter::start(Job job, const QString &success)
{
    // A new run would silently cancel the last.
    if (m_runner.isRunning()) {
        emit failed(Tr::tr("Another export is still running. Wait for it or cancel it."));
        return;
    }
    m_runner.run(std::move(job), [this, success](const Status &status) {
        if (status)
            emit succeeded(success);
        else
            emit failed(status.error().message);
    });
}

std::optional<Film> Exporter::filmOf(const Page &page)
{
    if (!page.isSolved()) {
        emit failed(Tr::tr("There is no picture until the problem is solved."));
        return std::nullopt;
    }
    Film film = page.film();
    if (!page.isWatching())
        film.caption = [sentence = page.frame().sentence()](Step) { return sentence; };
    return film;
}

} // namespace lockstep
