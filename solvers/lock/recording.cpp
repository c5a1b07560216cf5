#include "solvers/lock/recording.h"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <map>
#include <utility>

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
        (field.startsWith('\'') && field.size() != wheels + 1))
        return std::nullopt;
    return code;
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
    // What joins from an item such as "/000" must not be put down to the code before it.
    bool isOnLock = true;
    for (const Note &note : notes) {
        if (note.kind == Deed::Take ? note.site != reading.site : !sites.contains(note.site))
            continue;
        const auto code = codeIn(note, reading, wheels);
        if (note.kind == Deed::Take)
            isOnLock = code.has_value();
        if (code && isOnLock && deeds.size() < maxDeeds)
            deeds.push_back({note.kind, *code});
    }
    return deeds;
}

/// How much @p deeds look like a search; 0 if not at all. If they @p wereNumbers, they may be
/// anything that begins at 0: a depth, a digit, an index, or a code in another base.
double likenessOf(const Problem &problem, const std::vector<Deed> &deeds, bool wereNumbers)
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
    const int pushes = int(std::ranges::count(first, deeds.end(), Deed::Push, &Deed::kind));
    const bool wasQueued = first != deeds.begin();
    const bool isSmall = std::ranges::all_of(deeds, [](Deed deed) { return deed.code < 50; });
    const bool isOtherNumber =
        wereNumbers && (2 * turns < pushes || (isSmall && !(wasQueued && deeds.size() == 2)));
    const bool readsDeadEnds =
        !wasQueued && pushes == 0 &&
        std::ranges::all_of(deeds, [&](Deed deed) { return problem.isDead(deed.code); });
    if (isOtherNumber || readsDeadEnds || plausible < 0.9 * takes)
        return 0;
    const bool arrives = freeDistance(taken, problem.target, problem.wheels) <= 1;
    return 1 + turns + 0.5 * arrives;
}

/// A number may hold the first wheel in its last digit. Turns look the same either way, so only
/// the dead ends that it avoids and the place where it stops can tell.
std::vector<Deed> rightWayRound(const Problem &problem, const std::vector<Deed> &deeds)
{
    std::vector<Deed> reversed = deeds;
    for (Deed &deed : reversed) {
        const Code code = std::exchange(deed.code, 0);
        for (int wheel = problem.wheels - 1; wheel >= 0; --wheel)
            deed.code = 10 * deed.code + Code(digitOf(code, wheel, problem.wheels));
    }
    const auto fitOf = [&](const std::vector<Deed> &reading) {
        const auto isDead = [&](Deed deed) { return problem.isDead(deed.code); };
        return int(reading.back().code == problem.target) +
               int(std::ranges::none_of(reading, isDead));
    };
    return fitOf(reversed) > fitOf(deeds) ? reversed : deeds;
}

} // namespace

std::vector<Deed> follow(const Problem &problem, const QByteArray &text)
{
    constexpr size_t mostSites = 12;
    const QList<Note> notes = notesIn(text);
    std::map<int, QByteArrayList> firstTakes;
    for (const Note &note : notes) {
        const auto isStart = [&](const QByteArray &field) {
            return field == "#0" ||
                   field.mid(1) == toText(problem.start, problem.wheels).toLatin1();
        };
        if (note.kind == Deed::Take && firstTakes.size() < mostSites &&
            !firstTakes.contains(note.site) && std::ranges::any_of(note.fields, isStart))
            firstTakes[note.site] = note.fields;
    }
    std::vector<Deed> best;
    double bestLikeness = 0;
    for (const auto &[site, fields] : firstTakes) {
        for (int field = 0; field < fields.size(); ++field) {
            const bool isNumber = fields[field].startsWith('#');
            auto deeds = deedsOf(notes, {site, field}, problem.wheels);
            const double likeness = likenessOf(problem, deeds, isNumber);
            if (likeness <= bestLikeness)
                continue;
            bestLikeness = likeness;
            best = isNumber ? rightWayRound(problem, deeds) : deeds;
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
