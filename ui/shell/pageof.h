#pragma once

#include "ui/shell/edit.h"
#include "ui/shell/page.h"

namespace lockstep {

/// A page whose problem and play are one value, which undo swaps whole.
template <typename Attempt>
class PageOf : public Page
{
public:
    const Attempt &attempt() const { return m_attempt; }

protected:
    using Page::Page;

    /// Puts @p attempt in place as an undo step. Steps that follow each other with one @p series
    /// merge.
    void change(const Attempt &attempt, int series = -1)
    {
        undoStack().push(new Edit([this, before = m_attempt] { setAttempt(before); },
                                  [this, attempt] { setAttempt(attempt); }, series));
    }

    /// Replaces the problem as an undo step, and starts its run from the beginning.
    void startWith(const Attempt &attempt)
    {
        abortGesture();
        timeline().setPlaying(false);
        change(attempt);
        aimAt({});
        if (!solver().isRunning())
            solve();
    }

    void setAttempt(const Attempt &attempt) { attemptChanged(std::exchange(m_attempt, attempt)); }
    /// Shows the new attempt in the fields, and solves it if its problem differs from @p before.
    virtual void attemptChanged(const Attempt &before) = 0;

private:
    Attempt m_attempt;
};

} // namespace lockstep
