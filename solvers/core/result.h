#pragma once

#include <QString>

#include <variant>

namespace lockstep {

/// Why something was refused, as a translated sentence.
struct Error {
    QString message;
};

/// A value or the reason that there is none.
template <typename T>
class [[nodiscard]] Result
{
public:
    Result(T value) : m_state(std::move(value)) {}
    Result(Error error) : m_state(std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }
    T &operator*() { return std::get<T>(m_state); }
    const T &operator*() const { return std::get<T>(m_state); }
    T *operator->() { return &**this; }
    const T *operator->() const { return &**this; }
    const Error &error() const { return std::get<Error>(m_state); }

private:
    std::variant<T, Error> m_state;
};

/// The result of work that has no value to give.
using Done = std::monostate;
using Status = Result<Done>;

} // namespace lockstep
