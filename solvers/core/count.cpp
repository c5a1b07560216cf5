#include "solvers/core/count.h"

#include <QLocale>

namespace lockstep {

QString toText(const Count &count)
{
    return QString::fromStdString(count.str());
}

QString toGroupedText(const Count &count)
{
    QString text = toText(count);
    if (QLocale().numberOptions() & QLocale::OmitGroupSeparator)
        return text;
    for (qsizetype at = text.size() - 3; at > 0; at -= 3)
        text.insert(at, QLocale().groupSeparator());
    return text;
}

int pluralOf(const Count &count)
{
    return count < 1000 ? int(count) : 1000 + int(count % 1000);
}

} // namespace lockstep
