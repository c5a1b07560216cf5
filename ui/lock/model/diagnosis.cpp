#include "ui/lock/model/diagnosis.h"

#include "solvers/core/text.h"
#include "solvers/core/tr.h"
#include "solvers/lock/search.h"
#include "ui/document/wording.h"

namespace lockstep::lock {
namespace {

/// Takes the full-width digits and minus that a Chinese input method types.
std::optional<int> toInteger(QString text)
{
    for (QChar &c : text)
        c = c.isDigit() ? QChar(u'0' + c.digitValue()) : c == u'－' || c == u'−' ? u'-' : c;
    bool isNumber = false;
    const int value = text.toInt(&isNumber);
    return isNumber ? std::optional(value) : std::nullopt;
}

/// What to try when no known mistake fits.
QString nextStep(int printed, const Analysis &analysis)
{
    constexpr int mostLayers = 12;
    std::array<int, mostLayers> sizes{};
    for (const int distance : analysis.distances) {
        if (distance >= 0 && distance < mostLayers &&
            (analysis.answer < 0 || distance <= analysis.answer))
            ++sizes[distance];
    }
    QStringList layers;
    for (int layer = 0; layer < mostLayers && sizes[layer] > 0; ++layer)
        layers.append(QString::number(sizes[layer]));
    const bool isTooSmall = printed != -1 && (analysis.answer < 0 || printed < analysis.answer);
    const QString side =
        isTooSmall ? Tr::tr("It is too small: your search makes a move that is not allowed, or "
                            "leaves a turn uncounted.")
        : printed == -1
            ? Tr::tr("There is a way, so your search misses a move or stops too soon.")
            : Tr::tr("It is too large: your search misses a move, or counts too often.");
    return layers.isEmpty()
               ? side
               : sentences(
                     side,
                     Tr::tr(
                         "Print how many live combinations each layer has. The first should be %1.")
                         .arg(layers.join(Tr::tr(", "))));
}

} // namespace

Diagnosis diagnose(const QString &printed, const Analysis &analysis,
                   const std::optional<QList<Symptom>> &symptoms)
{
    const QString text = printed.trimmed();
    const auto number = toInteger(text);
    if (!number)
        return {text.size() < 2 ? QString()
                                : Tr::tr("“%1” is not a whole number.").arg(excerpt(text))};
    if (*number == analysis.answer)
        return {Tr::tr("That is the right answer for this case.")};
    if (!symptoms)
        return {Tr::tr("Running each mistake on this case…"), {}, true};
    QList<Symptom> suspects;
    bool capped = false;
    for (const Symptom &symptom : *symptoms) {
        if (symptom.printed == number &&
            std::ranges::find(suspects, symptom.mistake, &Symptom::mistake) == suspects.end())
            suspects.append(symptom);
        capped |= !symptom.printed;
    }
    if (!suspects.isEmpty())
        return {Tr::tr("On this case, these mistakes print %1:").arg(*number), suspects};
    return {sentences(
        capped ? Tr::tr("None of the classic mistakes prints %1 on this case within %2 pushes.")
                     .arg(QString::number(*number), grouped(pushCap))
               : Tr::tr("None of the classic mistakes prints %1 on this case.").arg(*number),
        nextStep(*number, analysis))};
}

} // namespace lockstep::lock
