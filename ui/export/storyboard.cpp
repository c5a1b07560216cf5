#include "ui/export/storyboard.h"

#include "solvers/core/text.h"
#include "solvers/core/tr.h"
#include "ui/document/checkup.h"

#include <QCoreApplication>

namespace lockstep {
namespace {

struct Stops {
    QList<Step> kept;
    qint64 count = 0;
};

/// Every stop of the slide that @p document shows; of too many, every second, fourth and so on.
std::optional<Stops> stopsOf(const Slide &slide, const Document &document, const Progress &progress)
{
    Stops stops;
    qint64 stride = 1;
    Step last = document.timeline().position();
    for (std::optional at = last; at; at = stopOnSlide(slide, document, *at, 1), ++stops.count) {
        if (stops.count % 1024 == 0 && !progress.report({}))
            return std::nullopt;
        last = *at;
        if (stops.count % stride == 0)
            stops.kept.append(last);
        if (stops.kept.size() > (stride == 1 ? Reel::mostSteps : Reel::mostSteps / 2)) {
            stride *= 2;
            stops.kept.removeIf([place = 0](Step) mutable { return place++ % 2 == 1; });
        }
    }
    if (stops.kept.back() != last)
        stops.kept.append(last);
    return stops;
}

} // namespace

Film withVerdict(Film film, const Document &document)
{
    if (document.mode() != Mode::Check || !document.checkup().finding())
        return film;
    const Bulletin told = document.checkup().bulletin();
    QStringList lines{told.headline, told.input.left(400), told.cause, told.words.left(400)};
    lines.removeAll(QString());
    film.panels = [verdict = textPanel(titleOf(Mode::Check), lines.join(u'\n'), 14),
                   others = film.panels](Step step) { return QList{verdict} + others(step); };
    return film;
}

QString Reel::sampling() const
{
    if (steps <= stills.size())
        return {};
    return Tr::tr("This slide has %1 steps. An even sample of %2 is shown.")
        .arg(grouped(steps), grouped(stills.size()));
}

QString Reel::caption(Step still) const
{
    const QString &sentence = stills[still].sentence;
    if (!question || still > 0 || question->onPicture)
        return sentence;
    QStringList options;
    for (const Question::Option &option : question->options)
        options.append(QStringLiteral("○\u00a0") + option.text);
    const bool areShort = !slide.isText() && options.join(QString()).size() < 90;
    return sentence + u'\n' +
           options.join(areShort ? QStringLiteral("     ") : QStringLiteral("\n"));
}

Film Reel::film() const
{
    Film film;
    film.title = slide.shownTitle();
    film.note = (slide.shownNote() + u' ' + sampling()).trimmed();
    film.caption = std::bind_front(&Reel::caption, *this);
    if (!slide.isText()) {
        film.paint = [all = stills](QPainter &painter, const QRectF &rect, Step at,
                                    const Theme &theme) {
            all[at].film.paint(painter, rect, all[at].step, theme);
        };
        film.panels = [all = stills](Step at) { return all[at].film.panels(all[at].step); };
        film.legend = stills[cover()].film.legend;
    }
    film.cutEvenly(stills.size() - 1, question ? 5000 : 1500);
    return film;
}

Storyboard::Storyboard(const QList<Illustrator> &puzzles, const Slides &slides)
    : m_puzzles(puzzles), m_workspace(makersOf(puzzles))
{
    m_workspace.restore({});
    m_workspace.setPresenting(true);
    m_lesson.reset({slides}, {});
    m_player.setOn(true);
}

std::optional<Result<Reel>> Storyboard::reel(int index, const Progress &progress)
{
    m_player.showSlide(index);
    while (m_workspace.isBusy()) {
        if (!progress.report({}))
            return std::nullopt;
        // A runner's poll wakes this many times a second.
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    Reel reel{m_lesson.slides()[index]};
    Document &document = m_workspace.document();
    if (!reel.slide.isText() && !document.isSolved())
        return Error{Tr::tr("There is not enough memory to finish.")};
    reel.stills.append(still());
    if (Quiz *quiz = reel.slide.isText() ? &m_player.textQuiz() : document.asking();
        quiz && quiz->isOpen()) {
        reel.question = quiz->question();
        quiz->advance();
        reel.stills.append(still());
    } else if (!reel.slide.isText()) {
        const auto stops = stopsOf(reel.slide, document, progress);
        if (!stops)
            return std::nullopt;
        reel.steps = stops->count;
        for (const Step stop : stops->kept.mid(1)) {
            document.timeline().seek(stop, false);
            reel.stills.append(still());
        }
    }
    return reel;
}

std::optional<Status> Storyboard::forEach(
    const Progress &progress,
    const std::function<std::optional<Status>(const Reel &, const Progress &)> &take)
{
    const auto count = int(m_lesson.slides().size());
    if (count == 0)
        return Error{Tr::tr("The lesson has no slides.")};
    for (int index = 0; index < count; ++index) {
        const Progress part([&](const Report &report) {
            return progress.report({(index + report.fraction) / count});
        });
        const auto made = reel(index, part);
        if (!made)
            return std::nullopt;
        auto taken = *made ? take(**made, part) : made->error();
        if (!taken || !*taken)
            return taken;
    }
    return Done{};
}

Still Storyboard::still()
{
    if (m_player.showsText())
        return {{}, 0, m_player.textQuiz().sentence()};
    const Document &document = m_workspace.document();
    return {withVerdict(m_puzzles[m_workspace.current()].film(document), document),
            document.timeline().position(), document.caption(),
            document.isAnswerHidden() ? std::nullopt : std::optional(document.answer())};
}

} // namespace lockstep
