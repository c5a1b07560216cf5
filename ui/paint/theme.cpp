#include "ui/paint/theme.h"

#include <QGuiApplication>

#include <cmath>

namespace lockstep {

QColor Theme::fill(Tone tone) const
{
    return std::array{tile, done, now, next, forbidden, goal, rival}[size_t(tone)];
}

QColor Theme::wash(Tone tone) const
{
    if (tone == Tone::Plain)
        return mix(card, tile, 0.7);
    return mix(card, tone == Tone::Next ? now : fill(tone), 0.14);
}

QColor Theme::ink(Tone tone) const
{
    return std::array{muted, done, nowText, nowText, forbidden, goal, rival}[size_t(tone)];
}

QColor Theme::textOn(const QColor &background) const
{
    // At this luminance, black and white both have a contrast of 4.6:1.
    const auto linear = [](float channel) { return std::pow((channel + 0.055) / 1.055, 2.4); };
    const double luminance = 0.2126 * linear(background.redF()) +
                             0.7152 * linear(background.greenF()) +
                             0.0722 * linear(background.blueF());
    return luminance > 0.179 ? Qt::black : Qt::white;
}

QPalette Theme::palette() const
{
    QPalette colours(card, window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipBase}) {
        colours.setColor(role, text);
        colours.setColor(QPalette::Disabled, role, mix(card, muted, 0.6));
    }
    colours.setColor(QPalette::Base, card);
    colours.setColor(QPalette::AlternateBase, tile);
    colours.setColor(QPalette::ToolTipText, card);
    colours.setColor(QPalette::PlaceholderText, muted);
    colours.setColor(QPalette::Highlight, done);
    colours.setColor(QPalette::HighlightedText, textOn(done));
    colours.setColor(QPalette::Link, done);
    colours.setColor(QPalette::LinkVisited, rival);
    colours.setColor(QPalette::BrightText, forbidden);
    return colours;
}

const Theme &Theme::light()
{
    static const Theme theme{.window = 0xf1f3f7,
                             .card = 0xffffff,
                             .line = 0xccd3de,
                             .tile = 0xe4e9f0,
                             .text = 0x1b2330,
                             .muted = 0x525e70,
                             .done = 0x0a5eb0,
                             .doneLight = 0x5f9fdc,
                             .now = 0xdd8500,
                             .next = 0xf5c463,
                             .forbidden = 0xb82f12,
                             .goal = 0x00704c,
                             .rival = 0x7445ad,
                             .nowText = 0x855000,
                             .piece = 0xfff8e8,
                             .edges = {0x0072b2, 0xd98a00, 0x009467, 0xc2629a}};
    return theme;
}

const Theme &Theme::dark()
{
    static const Theme theme{.window = 0x12161d,
                             .card = 0x1d232d,
                             .line = 0x434d5d,
                             .tile = 0x303947,
                             .text = 0xedf1f7,
                             .muted = 0xaeb9c9,
                             .done = 0x6db3f7,
                             .doneLight = 0x2f6cad,
                             .now = 0xf59a14,
                             .next = 0xf7dba0,
                             .forbidden = 0xff8570,
                             .goal = 0x46d6a0,
                             .rival = 0xc5a3f5,
                             .nowText = 0xffbe5c,
                             .piece = 0x3a3a3c,
                             .edges = {0x56b4e9, 0xf0b030, 0x34cf9d, 0xe892c4}};
    return theme;
}

const Theme &Theme::paper()
{
    static const Theme theme = [] {
        Theme grey = light();
        grey.text = grey.done = grey.now = grey.goal = grey.forbidden = Qt::black;
        grey.muted = 0x444444;
        grey.line = 0xbbbbbb;
        grey.tile = 0xeeeeee;
        grey.piece = Qt::white;
        grey.edges.fill(Qt::black);
        return grey;
    }();
    return theme;
}

const Theme &Theme::current()
{
    return QGuiApplication::palette().color(QPalette::Window).lightness() < 128 ? dark() : light();
}

QColor mix(const QColor &from, const QColor &to, qreal amount)
{
    const auto blend = [amount](int a, int b) { return qRound(a + (b - a) * amount); };
    return {blend(from.red(), to.red()), blend(from.green(), to.green()),
            blend(from.blue(), to.blue())};
}

} // namespace lockstep
