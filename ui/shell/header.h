#pragma once

#include "ui/shell/page.h"

class QComboBox;

namespace lockstep {

class Segmented;

/// The row above the page: puzzle, example, new puzzle, mode and Present.
class Header : public QWidget
{
    Q_OBJECT

public:
    explicit Header(const QList<Puzzle> &puzzles, QWidget *parent = nullptr);

    /// @p example is -1 for a problem of the user's own.
    void showState(int puzzle, const Page &page, int example);

signals:
    void puzzleChosen(int index);
    void exampleChosen(int index);
    void newPuzzleWanted(lockstep::Difficulty difficulty);
    void modeChosen(lockstep::Mode mode);
    void presentWanted();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    Segmented *m_puzzles;
    QComboBox *m_examples;
    Segmented *m_modes;
    int m_puzzle = -1;
};

QString titleOf(Difficulty difficulty);

} // namespace lockstep
