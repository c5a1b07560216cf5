#pragma once

#include "ui/document/keys.h"

#include <QStringList>

#include <array>

namespace lockstep {

enum class Mode { Watch, Compare, Play, Quiz, Check };
inline constexpr std::array allModes{Mode::Watch, Mode::Compare, Mode::Play, Mode::Quiz,
                                     Mode::Check};

/// What a mode is called in lessons, and on screen.
QString idOf(Mode mode);
QString titleOf(Mode mode);

struct UnitName {
    QString id; ///< What lessons store.
    QString title;
};

struct Example {
    QString title;
    QString watchFor;
    QString text; ///< As Document::problemText() gives it.
};

/// What a puzzle is called and offers, in the present language.
struct Outline {
    QString title;
    QStringList rules; ///< Paragraphs for the help page.
    QList<Example> examples;
    QList<Mode> modes; ///< It opens in the first.
    QList<UnitName> units;
    int usualUnit = 0;
    QStringList usualPanels;
    QList<Key> keys; ///< Those of a moment that are its own, and its panels.
    QList<Key> positionKeys;
};

} // namespace lockstep
