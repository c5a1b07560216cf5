#pragma once

#include <QList>
#include <QString>

#include <functional>

namespace lockstep {

// What a document gives its views to show.

/// What a colour means, on every page.
enum class Tone { Plain, Done, Now, Next, Forbidden, Goal, Rival };

struct Answer {
    Tone tone = Tone::Plain;
    QString headline;
    QString detail;
};

struct Bar {
    QString label;
    double value = 0;
    Tone tone = Tone::Done;
    QString valueText = {}; ///< Shown in place of the value, if given.

    bool operator==(const Bar &) const = default;
};

struct CodeLine {
    QString text;
    int tag = -1; ///< Names what the line does, the same in every language.
    bool faulty = false;

    bool operator==(const CodeLine &) const = default;
};

struct Listing {
    QString language;
    QList<CodeLine> lines;

    bool operator==(const Listing &) const = default;
};

/// A message for the user, with at most one thing to do about it.
struct Notice {
    Tone tone = Tone::Plain;
    QString text = {};
    QString offer = {};
    std::function<void()> accept = {};
    bool flickers = false; ///< It comes and goes as the user types.
};

} // namespace lockstep
