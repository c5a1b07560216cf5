#pragma once

#include <QRandomGenerator>

#include <utility>

namespace lockstep {

/// Seeded choices that are the same on every platform, which the standard library's
/// distributions and std::shuffle are not.
class Random
{
public:
    explicit Random(quint32 seed) : m_engine(seed) {}

    quint32 seed() { return m_engine.generate(); }
    int below(int limit) { return int(quint64(m_engine.generate()) * quint64(limit) >> 32); }
    int between(int least, int most) { return least + below(most - least + 1); }

    template <typename List>
    void shuffle(List &list)
    {
        for (int size = int(list.size()); size > 1; --size)
            std::swap(list[size - 1], list[below(size)]);
    }

private:
    QRandomGenerator m_engine;
};

enum class Difficulty { Easy, Medium, Hard };

} // namespace lockstep
