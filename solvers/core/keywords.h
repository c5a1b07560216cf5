#pragma once

#include <QStringView>

namespace lockstep {

/// A phrase that judges put around their data, in English or Chinese.
struct Keyword {
    enum Kind { None, DeadEnds, Target, Start, Heading, Output };

    Kind kind = None;
    qsizetype length = 0;
    bool hasColon = false; ///< It ends in ":" or "=", which prose seldom does.
};

/// The keyword with which @p text begins.
Keyword keywordAt(QStringView text);

} // namespace lockstep
