#pragma once

#include <array>

namespace lockstep::lock {

/// The searches, and then the classic mistakes in the breadth-first template.
enum class Strategy {
    BreadthFirst,
    Bidirectional,
    AStar,
    DepthFirst,
    MarkOnLeaving,
    NoSeenSet,
    NoDeadStartCheck,
    TestOnJoining,
    NoWraparound,
    StepPerCode,
    StackForQueue,
    IgnoresDeadEnds,
    OneTooMany,
    OneTooFew,
    SizeInLoop,
    OneWay,
    MissesWheel,
};

constexpr int strategyCount = int(Strategy::MissesWheel) + 1;

inline constexpr auto mistakes = [] {
    std::array<Strategy, strategyCount - int(Strategy::MarkOnLeaving)> all{};
    for (size_t at = 0; at < all.size(); ++at)
        all[at] = Strategy(size_t(Strategy::MarkOnLeaving) + at);
    return all;
}();

/// The order in which a search tries neighbours. A right answer never depends on it.
struct Order {
    bool downFirst = false;
    bool fromRight = false;

    /// The turn that comes at @p place, as Neighbours numbers it.
    constexpr int turnAt(int place, int wheels) const
    {
        return 2 * (fromRight ? wheels - 1 - place / 2 : place / 2) + (place % 2 != int(downFirst));
    }
    bool operator==(const Order &) const = default;
};

inline constexpr std::array<Order, 4> orders{{{}, {true, false}, {false, true}, {true, true}}};

constexpr bool isMistake(Strategy strategy)
{
    return strategy >= Strategy::MarkOnLeaving;
}

/// Whether it notes the queue's size and takes that many codes at a time.
constexpr bool worksInLayers(Strategy strategy)
{
    return strategy != Strategy::AStar && strategy != Strategy::DepthFirst;
}

constexpr bool testsOnJoining(Strategy strategy)
{
    return strategy == Strategy::TestOnJoining || strategy == Strategy::OneTooFew;
}

constexpr bool usesStack(Strategy strategy)
{
    return strategy == Strategy::DepthFirst || strategy == Strategy::StackForQueue;
}

/// Whether a code can leave the queue twice, and is skipped the second time.
constexpr bool skipsRepeats(Strategy strategy)
{
    return strategy == Strategy::MarkOnLeaving || strategy == Strategy::AStar;
}

} // namespace lockstep::lock
