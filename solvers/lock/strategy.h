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
};

constexpr int strategyCount = int(Strategy::StackForQueue) + 1;

inline constexpr std::array mistakes{Strategy::MarkOnLeaving,    Strategy::NoSeenSet,
                                     Strategy::NoDeadStartCheck, Strategy::TestOnJoining,
                                     Strategy::NoWraparound,     Strategy::StepPerCode,
                                     Strategy::StackForQueue};

constexpr bool isMistake(Strategy strategy)
{
    return strategy >= Strategy::MarkOnLeaving;
}

/// Whether it notes the queue's size and takes that many codes at a time.
constexpr bool worksInLayers(Strategy strategy)
{
    return strategy != Strategy::AStar && strategy != Strategy::DepthFirst;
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
