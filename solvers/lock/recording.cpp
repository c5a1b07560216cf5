#include "solvers/lock/recording.h"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <map>

namespace lockstep::lock {
namespace {

struct Note {
    Deed::Kind kind;
    int site;
    int queue;
    QByteArrayList fields;
};

/// One way to find the search: what is taken at one site, read from one field.
struct Reading {
    int site;
    int field;
    bool isReversed; ///< A number may hold the first wheel in its last digit.
};

QList<Note> notesIn(const QByteArray &text)
{
    QHash<QByteArray, int> numbers;
    const auto numbered = [&](const QByteArray &name) {
        return numbers.contains(name) ? numbers[name] : numbers[name] = int(numbers.size());
    };
    QList<Note> notes;
    for (const QByteArray &line : text.split('\n')) {
        const QByteArrayList words = line.left(200).trimmed().split(' ');
        if (words.size() > 3 && (words[0] == "+" || words[0] == "-"))
            notes.append({words[0] == "+" ? Deed::Push : Deed::Take, numbered(words[1]),
                          numbered(words[2]), words.mid(3, 6)});
    }
    return notes;
}

std::optional<Code> codeIn(const Note &note, const Reading &reading, int wheels)
{
    const QByteArray field = note.fields.value(reading.field);
    bool isNumber = false;
    const Code code = field.mid(1).toUInt(&isNumber);
    if (!isNumber || code >= codeCount(wheels) ||
        (field.startsWith('\'') && (field.size() != wheels + 1 || reading.isReversed)))
        return std::nullopt;
    Code reversed = 0;
    for (int wheel = wheels - 1; wheel >= 0; --wheel)
        reversed = 10 * reversed + Code(digitOf(code, wheel, wheels));
    return reading.isReversed ? reversed : code;
}

std::vector<Deed> deedsOf(const QList<Note> &notes, const Reading &reading, int wheels)
{
    QSet<int> queues;
    QSet<int> sites;
    for (const Note &note : notes) {
        if (note.kind == Deed::Take && note.site == reading.site && codeIn(note, reading, wheels))
            queues.insert(note.queue);
    }
    for (const Note &note : notes) {
        if (note.kind == Deed::Push && queues.contains(note.queue))
            sites.insert(note.site);
    }
    std::vector<Deed> deeds;
    for (const Note &note : notes) {
        if (note.kind == Deed::Take ? note.site != reading.site : !sites.contains(note.site))
            continue;
        if (const auto code = codeIn(note, reading, wheels); code && deeds.size() < maxDeeds)
            deeds.push_back({note.kind, *code});
    }
    return deeds;
}

/// How much @p deeds look like a search; 0 if not at all.
double likenessOf(const Problem &problem, const std::vector<Deed> &deeds)
{
    const auto first = std::ranges::find(deeds, Deed::Take, &Deed::kind);
    if (first == deeds.end() || first->code != problem.start)
        return 0;
    std::vector<bool> isNear(codeCount(problem.wheels));
    isNear[problem.start] = isNear[problem.target] = true;
    int takes = 0;
    int plausible = 0;
    int turns = 0;
    Code taken = problem.start;
    for (const auto [kind, code] : deeds) {
        if (kind == Deed::Push) {
            turns += freeDistance(taken, code, problem.wheels) == 1;
            isNear[code] = true;
            continue;
        }
        ++takes;
        plausible += isNear[taken = code];
        for (const Code next : Neighbours(code, problem.wheels))
            isNear[next] = true;
    }
    // A count of steps, read as a code, also begins at 0 and rises by one. It never branches.
    const bool counts = deeds.size() > 2 &&
                        std::ranges::all_of(deeds, [](Deed deed) { return deed.code < 50; }) &&
                        std::ranges::count(deeds, 1U, &Deed::code) > 2;
    if (counts || plausible < 0.9 * takes)
        return 0;
    const bool arrives = freeDistance(taken, problem.target, problem.wheels) <= 1;
    return 1 + turns + 0.5 * arrives;
}

} // namespace

std::vector<Deed> follow(const Problem &problem, const QByteArray &text)
{
    constexpr size_t mostSites = 12;
    const QList<Note> notes = notesIn(text);
    std::map<int, int> widths;
    for (const Note &note : notes) {
        if (note.kind == Deed::Take && (widths.size() < mostSites || widths.contains(note.site)))
            widths[note.site] = std::max(widths[note.site], int(note.fields.size()));
    }
    std::vector<Deed> best;
    double bestLikeness = 0;
    for (const auto &[site, width] : widths) {
        for (int way = 0; way < 2 * width; ++way) {
            auto deeds = deedsOf(notes, {site, way / 2, way % 2 == 1}, problem.wheels);
            if (const double likeness = likenessOf(problem, deeds); likeness > bestLikeness) {
                best = std::move(deeds);
                bestLikeness = likeness;
            }
        }
    }
    // A program that queues a whole layer at once does not show which code found which.
    const auto isPush = [](Deed deed) { return deed.kind == Deed::Push; };
    int run = 0;
    if (std::ranges::any_of(best, [&](Deed deed) {
            return (run = isPush(deed) ? run + 1 : 0) > 4 * problem.wheels;
        }))
        std::erase_if(best, isPush);
    return best;
}

QString toText(std::span<const Deed> deeds, int wheels)
{
    QString text;
    for (const auto [kind, code] : deeds)
        text += (kind == Deed::Push ? " +" : " -") + toText(code, wheels);
    return text.mid(1);
}

std::vector<Deed> readDeeds(QStringView text, int wheels)
{
    std::vector<Deed> deeds;
    for (const QStringView word : text.tokenize(u' ', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        const Code code = word.sliced(1).toUInt(&isNumber);
        if (!isNumber || code >= codeCount(wheels) || !QStringView(u"+-").contains(word[0]) ||
            deeds.size() == maxDeeds)
            break;
        deeds.push_back({word[0] == u'+' ? Deed::Push : Deed::Take, code});
    }
    return deeds;
}

} // namespace lockstep::lock
