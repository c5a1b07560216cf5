#include "ui/lock/model/strategies.h"

#include "solvers/core/tr.h"

namespace lockstep::lock {

StrategyInfo infoOf(std::optional<Strategy> strategy)
{
    if (!strategy)
        return {{}, Tr::tr("Your program"), Tr::tr("This is its own search, as it was recorded.")};
    const Problem wall{2, 0, 3, {2, 12, 92}};
    switch (*strategy) {
    case Strategy::BreadthFirst:
        return {"breadth-first", Tr::tr("Breadth-first"),
                Tr::tr("It takes combinations in the order that they joined, so it finishes each "
                       "distance before it starts the next."),
                wall};
    case Strategy::Bidirectional:
        return {"bidirectional",
                Tr::tr("Bidirectional"),
                Tr::tr("It grows a whole layer from the start or from the target, whichever "
                       "frontier is smaller, until they touch."),
                {4, 0, 3333, {}}};
    case Strategy::AStar:
        return {"a-star", Tr::tr("A*"),
                Tr::tr("It takes the combination with the least sum of turns made and wheel "
                       "distances left. That sum never overestimates, so its path is shortest."),
                wall};
    case Strategy::DepthFirst:
        return {"depth-first",
                Tr::tr("Depth-first"),
                Tr::tr("It takes the newest combination first. It finds a path if there is one, "
                       "but seldom a shortest one."),
                {2, 0, 70, {}}};
    case Strategy::MarkOnLeaving:
        return {"mark-on-leaving",
                Tr::tr("Marks as seen on leaving"),
                Tr::tr("A waiting combination is not yet marked, so every neighbour pushes it "
                       "again. The answer is right, but the queue swells."),
                {2, 0, 33, {}}};
    case Strategy::NoSeenSet:
        return {"no-seen-set",
                Tr::tr("No seen set"),
                Tr::tr("Every combination pushes all its neighbours, even the one it came from. "
                       "Layers multiply, and with no way through it never ends."),
                {2, 0, 23, {}}};
    case Strategy::NoDeadStartCheck:
        return {"no-dead-start-check",
                Tr::tr("No check for a dead start"),
                Tr::tr("Only neighbours are checked against the dead ends, so a lock that is "
                       "jammed from the start seems to open."),
                {2, 0, 21, {0}}};
    case Strategy::TestOnJoining:
        return {"test-on-joining",
                Tr::tr("Tests only on joining"),
                Tr::tr("The start never joins as a neighbour, so when it is the target the "
                       "program misses it and prints -1."),
                {2, 0, 0, {}}};
    case Strategy::NoWraparound:
        return {"no-wraparound",
                Tr::tr("No wraparound"),
                Tr::tr("The wheels stop at 0 and 9, so the program goes the long way round or "
                       "finds no way at all."),
                {2, 0, 9, {}}};
    case Strategy::StepPerCode:
        return {"step-per-code",
                Tr::tr("Counts a step per combination"),
                Tr::tr("The counter rises inside the inner loop, so it counts the combinations "
                       "taken, not the turns."),
                {2, 0, 11, {}}};
    case Strategy::IgnoresDeadEnds:
        return {"ignores-dead-ends", Tr::tr("Ignores dead ends"),
                Tr::tr("It never looks at the dead ends, so it walks straight through them."),
                wall};
    case Strategy::OneTooMany:
        return {"one-too-many",
                Tr::tr("Off by one: too many"),
                Tr::tr("The counter starts at 1, so it counts the combinations on the way, not the "
                       "turns between them."),
                {2, 0, 2, {}}};
    case Strategy::OneTooFew:
        return {
            "one-too-few",
            Tr::tr("Off by one: too few"),
            Tr::tr(
                "It tests a neighbour as it joins, and answers before that last turn is counted."),
            {2, 0, 2, {}}};
    case Strategy::SizeInLoop:
        return {"size-in-loop",
                Tr::tr("Reads the size inside the loop"),
                Tr::tr("The queue grows and shrinks while the loop runs, so a round is no longer a "
                       "layer."),
                {2, 0, 2, {}}};
    case Strategy::OneWay:
        return {"one-way",
                Tr::tr("Turns one way only"),
                Tr::tr("Each wheel is turned in one direction, so half the moves are missing."),
                {2, 0, 8, {}}};
    case Strategy::MissesWheel:
        return {"misses-a-wheel",
                Tr::tr("Misses a wheel"),
                Tr::tr("The loop over the wheels stops one short, so that wheel never turns."),
                {2, 0, 11, {}}};
    case Strategy::StackForQueue:
        break;
    }
    return {"stack-for-queue",
            Tr::tr("A stack for the queue"),
            Tr::tr("The newest combination leaves first, so a round of the loop is no longer a "
                   "layer and the counter is not a distance."),
            {2, 0, 10, {}}};
}

Strategy strategyWithId(const QString &id, Strategy fallback)
{
    for (int strategy = 0; strategy < strategyCount; ++strategy) {
        if (infoOf(Strategy(strategy)).id == id)
            return Strategy(strategy);
    }
    return fallback;
}

} // namespace lockstep::lock
