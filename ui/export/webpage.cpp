#include "ui/export/webpage.h"

#include "solvers/core/text.h"
#include "solvers/core/tr.h"
#include "ui/document/language.h"
#include "ui/export/patch.h"
#include "ui/paint/figure.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace lockstep {
namespace {

using Attributes = QList<std::pair<const char *, QString>>;

/// Markup. Text gets into it only through text() and the values of attributes, which escape it.
struct Html {
    QString source;

    Html &operator+=(const Html &more)
    {
        source += more.source;
        return *this;
    }
    friend Html operator+(Html one, const Html &other) { return one += other; }
};

Html text(const QString &words)
{
    return {words.toHtmlEscaped()};
}

Html tag(const char *name, const Attributes &attributes)
{
    QString source = u'<' + QString(name);
    for (const auto &[key, value] : attributes)
        source += QStringLiteral(" %1=\"%2\"").arg(key, value.toHtmlEscaped());
    return {source + u'>'};
}

Html element(const char *name, const Attributes &attributes, const Html &content)
{
    return tag(name, attributes) + content + Html{QStringLiteral("</%1>").arg(name)};
}

const char *nameOf(Tone tone)
{
    return std::array{"plain", "done", "now", "next", "forbidden", "goal", "rival"}[size_t(tone)];
}

/// One way to lay out a slide's pictures.
struct Shape {
    const char *name;
    QSize size;
    qreal em;

    QRectF stage() const
    {
        return QRectF({}, size).adjusted(0.4 * em, 0.4 * em, -0.4 * em, -0.2 * em);
    }
};

/// For a projector or a laptop, and for a phone held upright.
std::array<Shape, 2> shapesOf(const Reel &reel)
{
    Shape tall{"tall", {840, 0}, 29};
    for (const Still &still : reel.stills) {
        const qreal height =
            StageLayout::narrowHeight(tall.size.width(), tall.em, still.film, still.step);
        tall.size.setHeight(std::max(tall.size.height(), qRound(height)));
    }
    return {Shape{"wide", {1760, 720}, 26}, tall};
}

Html optionOf(const Question &question, int index, Attributes attributes, const Html &content)
{
    attributes.append({"data-reply", question.replyTo(index)});
    if (question.options[index].right)
        attributes.emplaceBack("data-right", QString());
    return element("button", attributes, content);
}

Html spotsOf(const Reel &reel, const Shape &shape)
{
    const Still &still = reel.stills.front();
    if (!reel.question || !still.film.spots)
        return {};
    const auto layout = StageLayout::of(shape.stage(), shape.em, still.film.panels(still.step));
    const QList<QRectF> spots = still.film.spots(layout.picture, shape.em);
    const qreal across = 100.0 / shape.size.width();
    const qreal down = 100.0 / shape.size.height();
    Html buttons;
    for (int index = 0; index < spots.size(); ++index) {
        const QRectF &spot = spots[index];
        const QString place = QString::asprintf("left:%.2f%%;top:%.2f%%;width:%.2f%%;height:%.2f%%",
                                                spot.x() * across, spot.y() * down,
                                                spot.width() * across, spot.height() * down);
        if (shape.stage().contains(spot.center()))
            buttons += optionOf(
                *reel.question, index,
                {{"style", place}, {"aria-label", reel.question->options[index].text}}, {});
    }
    return element("div", {{"class", "spots choices"}}, buttons);
}

std::optional<Html> picturesOf(const Reel &reel, const Shape &shape, const Theme &theme,
                               const Progress &progress)
{
    constexpr int wholeEvery = 25; // So that no step is far from a whole picture.
    Html patches;
    QImage before;
    for (int at = 0; at < reel.stills.size(); ++at) {
        if (!progress.report({double(at) / double(reel.stills.size())}))
            return std::nullopt;
        const Still &still = reel.stills[at];
        const QImage image = imageOf(shape.size, theme, [&](QPainter &painter) {
            painter.setFont(textFont(shape.em));
            paintStage(painter, shape.stage(), still.film, still.step, theme);
        });
        const bool isWhole = at % wholeEvery == 0;
        const Patch patch = Patch::between(isWhole ? QImage() : before, image);
        Attributes attributes{{"alt", at == 0 ? still.film.title : QString()},
                              {"data-x", QString::number(patch.place.x())},
                              {"data-y", QString::number(patch.place.y())}};
        if (isWhole)
            attributes.emplaceBack("data-whole", QString());
        patches += tag(
            "img", attributes << std::pair("src", "data:image/png;base64," +
                                                      QString::fromLatin1(patch.png.toBase64())));
        before = image;
    }
    const qreal ratio = qreal(shape.size.width()) / shape.size.height();
    return element("div",
                   {{"class", QString("picture ") + shape.name},
                    {"style", QString::asprintf("--ratio:%.4f", ratio)}},
                   patches + spotsOf(reel, shape));
}

Html wordsOf(const Reel &reel)
{
    Html steps;
    for (const Still &still : reel.stills) {
        Html step = element("p", {{"class", "sentence"}}, text(still.sentence));
        if (const auto &answer = still.answer)
            step += element("p", {{"class", QString("answer ") + nameOf(answer->tone)}},
                            text(answer->headline));
        steps += element("div", {{"class", "step"}}, step);
    }
    if (!reel.question)
        return element("div", {{"class", "words"}, {"aria-live", "polite"}}, steps);
    Html options;
    for (int index = 0; !reel.question->onPicture && index < reel.question->options.size(); ++index)
        options += optionOf(*reel.question, index, {}, text(reel.question->options[index].text));
    return element(
        "div",
        {{"class", "words"}, {"aria-live", "polite"}, {"data-praise", reel.question->praise()}},
        steps + element("div", {{"class", "options choices"}}, options));
}

QString coloursOf(const Theme &theme)
{
    QList<std::pair<QString, QColor>> colours{{"window", theme.window},
                                              {"card", theme.card},
                                              {"line", theme.line},
                                              {"text", theme.text},
                                              {"muted", theme.muted}};
    for (const Tone tone : {Tone::Plain, Tone::Done, Tone::Now, Tone::Forbidden, Tone::Goal}) {
        colours.append({nameOf(tone), theme.ink(tone)});
        colours.append({nameOf(tone) + QStringLiteral("-wash"), theme.wash(tone)});
    }
    QString css;
    for (const auto &[name, colour] : std::as_const(colours))
        css += QStringLiteral("--%1:%2;").arg(name, colour.name());
    return css;
}

Html resource(const char *name)
{
    return {*readTextFile(QStringLiteral(":/web/") + name)};
}

} // namespace

std::optional<Status> WebPage::add(const Reel &reel, const Progress &progress)
{
    const QString number = QString::number(++m_added);
    const Html link = element("a", {{"href", u'#' + number}},
                              text(QStringLiteral("%1/%2").arg(m_added).arg(m_slides.size())));
    Html content = element("h1", {}, link + text(u' ' + reel.slide.shownTitle())) +
                   element("p", {{"class", "note"}}, text(reel.slide.shownNote()));
    if (!reel.sampling().isEmpty())
        content += element("p", {{"class", "remark"}}, text(reel.sampling()));
    if (!reel.slide.isText()) {
        Html stage;
        double done = 0;
        const Progress half(
            [&](const Report &report) { return progress.report({done + report.fraction / 2}); });
        for (const Shape &shape : shapesOf(reel)) {
            const auto pictures = picturesOf(reel, shape, m_theme, half);
            if (!pictures)
                return std::nullopt;
            stage += *pictures;
            done = 0.5;
        }
        content += element("div", {{"class", "stage"}}, stage);
    }
    m_sections += element("section",
                          {{"id", number}, {"class", reel.slide.isText() ? "slide text" : "slide"}},
                          content + wordsOf(reel))
                      .source.toUtf8() +
                  '\n';
    if (m_sections.size() > mostBytes)
        return Error{Tr::tr("The page would be larger than the limit of 200 MiB. Split the lesson "
                            "after slide %1.")
                         .arg(m_added - 1)};
    return Done{};
}

QByteArray WebPage::html() const
{
    Html list;
    for (int index = 0; index < m_slides.size(); ++index)
        list += element("li", {},
                        element("a", {{"href", u'#' + QString::number(index + 1)}},
                                text(Tr::tr("%1. %2").arg(QString::number(index + 1),
                                                          m_slides[index].shownTitle()))));
    const QHash<QString, Html> parts{
        {"language", text(currentLanguage().replace(u'_', u'-'))},
        {"title", text(m_slides.value(0).shownTitle())},
        {"colours", {coloursOf(m_theme)}},
        {"style", resource("player.css")},
        {"script", resource("player.js")},
        {"list", list},
        {"slides", text(Tr::tr("Slides"))},
        {"back", text(Tr::tr("Back"))},
        {"next", text(Tr::tr("Next"))},
        {"close", text(Tr::tr("Close"))},
        {"keys",
         text(Tr::tr("Arrow keys or a swipe: step. G: the list of slides. 1 to 9: an option."))},
        {"noscript", text(Tr::tr("Open this file in a browser to step through the slides."))}};
    // The template's pieces are in turn markup and the names of parts.
    static const QRegularExpression braces(QStringLiteral(R"(\{\{|\}\})"));
    const QStringList pieces = resource("player.html").source.split(braces);
    QByteArray html;
    for (int at = 0; at < pieces.size(); ++at)
        html += at % 2 == 0                 ? pieces[at].toUtf8()
                : pieces[at] == u"sections" ? m_sections
                                            : parts[pieces[at]].source.toUtf8();
    return html;
}

} // namespace lockstep
