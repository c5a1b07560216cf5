#include "ui/export/worksheet.h"

#include "solvers/core/random.h"
#include "solvers/core/text.h"
#include "solvers/core/tr.h"
#include "ui/paint/draw.h"

#include <QSaveFile>

namespace lockstep {
namespace {

constexpr qreal pageWidth = Paper::width;
constexpr qreal textSize = Paper::textSize;

void paintHeader(QPainter &painter, const QString &title, const QString &aside)
{
    const Theme &theme = Theme::paper();
    drawText(painter, {0, 0, 0.5 * pageWidth, 2 * textSize}, title,
             textFont(1.4 * textSize, QFont::Bold), theme.text, Qt::AlignVCenter);
    drawText(painter, {0.52 * pageWidth, 0, 0.48 * pageWidth, 2 * textSize}, aside,
             textFont(textSize), theme.text, Qt::AlignVCenter | Qt::AlignRight);
}

void paintExercise(QPainter &painter, const QRectF &rect, int number, const Exercise &exercise,
                   bool solved)
{
    const Theme &theme = Theme::paper();
    painter.fillRect(QRectF(rect.topLeft(), QSizeF(rect.width(), 1.5)), theme.muted);
    const QRectF words(rect.left() + 2.4 * textSize, rect.top() + 0.5 * textSize,
                       rect.width() - 2.4 * textSize, 2.7 * textSize);
    drawText(painter, {rect.left(), words.top(), 2.2 * textSize, words.height()},
             Tr::tr("%1.").arg(number), textFont(textSize, QFont::Bold), theme.text, Qt::AlignTop);
    drawText(painter, words, solved ? exercise.answer : exercise.task, textFont(textSize),
             theme.text, int(Qt::AlignTop) | Qt::TextWordWrap);
    exercise.paint(painter, {words.bottomLeft(), rect.bottomRight() - QPointF(0, 0.6 * textSize)},
                   solved, theme);
}

using Exercises = QList<Exercise>;

std::optional<Exercises> exercisesOf(const Worksheet &sheet, const Progress &progress)
{
    Random random(sheet.seed);
    Exercises exercises;
    for (int number = 0; number < sheet.count; ++number) {
        if (!progress.report({double(number) / sheet.count}))
            return std::nullopt;
        exercises.append(sheet.make(number, random.seed()));
    }
    return exercises;
}

QString titleOf(const Worksheet &sheet, bool solved)
{
    return (solved ? Tr::tr("%1: answer key") : Tr::tr("%1: worksheet")).arg(sheet.puzzleTitle);
}

/// Prints the problems for each false in @p parts, and their key for each true. It cannot be
/// cancelled: a printer would get the pages that were done.
Status printParts(QPagedPaintDevice &device, const Worksheet &sheet, const Exercises &exercises,
                  const QList<bool> &parts)
{
    Paper paper(device);
    const qreal top = 2.6 * textSize;
    for (const bool solved : parts) {
        qreal used = 1; // The share of the page that is taken.
        for (int at = 0; at < exercises.size() && paper.isWell(); ++at) {
            const Exercise &exercise = exercises[at];
            const qreal share = 1.0 / (solved ? std::max(4, exercise.perPage) : exercise.perPage);
            if (used + share > 1.001) {
                used = 0;
                paper.startPage();
                paintHeader(paper.painter(), titleOf(sheet, solved),
                            !solved             ? Tr::tr("Name: ____________________")
                            : sheet.isGenerated ? Tr::tr("Seed %1").arg(sheet.seed)
                                                : QString());
            }
            const qreal room = paper.height() - top;
            paintExercise(paper.painter(), {0, top + used * room, pageWidth, share * room}, at + 1,
                          exercise, solved);
            used += share;
        }
    }
    return paper.finish();
}

} // namespace

std::optional<Result<Worksheet>> Worksheet::on(const QString &puzzleTitle, const Cases &cases,
                                               qsizetype count,
                                               Result<Exercise> (*exerciseOn)(const std::any &),
                                               const Progress &progress)
{
    count = std::min(count, cases.count);
    if (count > mostProblems)
        return Error{Tr::tr("A worksheet has 1 to %n problem(s).", nullptr, mostProblems)};
    Exercises exercises;
    for (int number = 0; number < count; ++number) {
        if (!progress.report({double(number) / double(count)}))
            return std::nullopt;
        const auto exercise = exerciseOn(cases.problem(number));
        if (!exercise)
            return Error{Tr::tr("Problem %1: %2")
                             .arg(QString::number(number + 1), exercise.error().message)};
        exercises.append(*exercise);
    }
    return Worksheet{puzzleTitle, [exercises](int number, quint32) { return exercises[number]; },
                     int(count), 0, false};
}

std::optional<Status> Worksheet::print(QPagedPaintDevice &device, const Progress &progress) const
{
    const auto exercises = exercisesOf(*this, progress);
    if (!exercises)
        return std::nullopt;
    return printParts(device, *this, *exercises, {false, true});
}

std::optional<Status> Worksheet::write(const QString &path, QPageSize::PageSizeId paper,
                                       const Progress &progress, const QString &keyPath) const
{
    const auto exercises = exercisesOf(*this, progress);
    if (!exercises)
        return std::nullopt;
    const auto pdfOf = [&](const QList<bool> &parts) {
        return Paper::pdfOf(titleOf(*this, parts.front()), paper,
                            [&](QPagedPaintDevice &device) {
                                return printParts(device, *this, *exercises, parts);
                            })
            .value();
    };
    const auto problems = keyPath.isEmpty() ? pdfOf({false, true}) : pdfOf({false});
    const auto key = keyPath.isEmpty() ? problems : pdfOf({true});
    if (!progress.report({1}))
        return std::nullopt;
    if (!problems || !key)
        return (problems ? key : problems).error();
    if (keyPath.isEmpty())
        return writeFile(path, *problems);
    // A new key beside an old worksheet would be worse than neither, so both are tried first.
    for (const QString &each : {path, keyPath}) {
        if (QSaveFile trial(each); !trial.open(QIODevice::WriteOnly))
            return writeFile(each, each == path ? *problems : *key);
    }
    const Status written = writeFile(path, *problems);
    return written ? writeFile(keyPath, *key) : written;
}

} // namespace lockstep
