// The standard queues under other names. They behave the same, and in a run that is recorded they
// also note what joins and leaves. LOCKSTEP_MEMBERS names the members of the learner's structs.
#include <deque>
#include <list>
#include <queue>
#include <stack>
#include <stdio.h>
#include <string>
#include <tuple>

extern "C" int lockstepRecords;
extern "C" void lockstepNote(const char *line);

namespace lockstep_watched {

inline void spellNumber(std::string &line, const char *format, long long number)
{
    char digits[32];
    snprintf(digits, sizeof digits, format, number);
    line += digits;
}

template <int depth, typename T>
void spell(std::string &line, const T &item)
{
    if constexpr (depth > 2) {
    } else if constexpr (std::is_integral_v<T>) {
        spellNumber(line, " #%lld", item);
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
        line.append(" '").append(std::string_view(item).substr(0, 8));
    } else if constexpr (requires { +item[0] + std::size(item); }) {
        line += " '";
        for (size_t at = 0; at < std::size(item) && at < 8; ++at)
            spellNumber(line, "%lld", item[at] >= '0' ? item[at] - '0' : item[at]);
    } else if constexpr (requires { std::tuple_size<T>::value; }) {
        std::apply([&](const auto &...part) { (spell<depth + 1>(line, part), ...); }, item);
    } else if constexpr (requires { *item, !item; }) {
        if (depth == 0 && item)
            spell<depth + 1>(line, *item);
    } else {
#define LOCKSTEP_MEMBER(name)                                                                      \
    if constexpr (                                                                                 \
        requires { &T::name; } && requires { sizeof(item.name); })                                 \
        spell<depth + 1>(line, item.name);
#ifdef LOCKSTEP_MEMBERS
        LOCKSTEP_MEMBERS
#endif
    }
}

template <typename T>
void noteAt(long long site, char deed, const T &item)
{
    std::string line(1, deed);
    spellNumber(line, " %lld", site);
    line += line.substr(1);
    spell<0>(line, item);
    lockstepNote(line.c_str());
}

/// For each item of a loop. It is always false.
template <typename T>
bool saw(int site, const T &item)
{
    if (lockstepRecords)
        noteAt(site, '-', item);
    return false;
}

/// Queues get copied and swapped, so all those of one type count as one.
template <typename T>
void note(char deed, const T &item)
{
    static const char type = 0;
    if (lockstepRecords)
        noteAt((long long)&type & 0xffff, deed, item);
}

/// An item counts as taken when it is first looked at, as some programs pop it only afterwards.
template <typename Base>
struct Watched : Base {
    using Base::Base;
    using Item = typename Base::value_type;

    template <typename T>
    T &&taken(T &&item) const
    {
        if (!isTaken)
            note('-', item);
        isTaken = true;
        return static_cast<T &&>(item);
    }
    void leave(const Item &item)
    {
        taken(item);
        isTaken = false;
    }
    void push(Item item) requires requires(Base base) { base.pop(); }
    {
        note('+', item);
        Base::push(std::move(item));
    }
    template <typename... Parts>
    void emplace(Parts &&...parts)
    {
        push(Item(std::forward<Parts>(parts)...));
    }

    mutable bool isTaken = false;
};

template <typename T, typename... Rest>
struct queue : Watched<std::queue<T, Rest...>> {
    using Base = std::queue<T, Rest...>;
    using Watched<Base>::Watched;
    T &front() { return this->taken(Base::front()); }
    void pop() { this->leave(Base::front()), Base::pop(); }
};

template <typename Base>
struct Pile : Watched<Base> {
    using Watched<Base>::Watched;
    decltype(auto) top() { return this->taken(Base::top()); }
    void pop() { this->leave(Base::top()), Base::pop(); }
};

template <typename... Parts>
using stack = Pile<std::stack<Parts...>>;
template <typename... Parts>
using priority_queue = Pile<std::priority_queue<Parts...>>;

template <typename Base>
struct Row : Watched<Base> {
    using T = typename Base::value_type;
    using Watched<Base>::Watched;
    T &front() { return this->taken(Base::front()); }
    void pop_front() { this->leave(Base::front()), Base::pop_front(); }
    void pop_back() { this->leave(Base::back()), Base::pop_back(); }
    void push_back(T item) { note('+', item), Base::push_back(std::move(item)); }
    void push_front(T item) { note('+', item), Base::push_front(std::move(item)); }
    template <typename... Parts>
    void emplace_back(Parts &&...parts)
    {
        push_back(T(std::forward<Parts>(parts)...));
    }
};

template <typename T>
using deque = Row<std::deque<T>>;
template <typename T>
using list = Row<std::list<T>>;

} // namespace lockstep_watched
