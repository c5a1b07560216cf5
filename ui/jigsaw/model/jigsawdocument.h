#pragma once

#include "ui/document/documentof.h"
#include "ui/jigsaw/model/attempt.h"
#include "ui/jigsaw/model/solution.h"

namespace lockstep::jigsaw {

/// What Watch shows.
enum class View { Board, Tree, Table };

class JigsawDocument : public DocumentOf<Attempt, Solution>
{
    Q_OBJECT

public:
    JigsawDocument();

    MatScene matScene() const;
    /// Goes to Play with just @p row laid out. A chain that is laid does not count as found.
    void lay(const Placement &row);
    /// A learner's move. A new chain joins the collection.
    void play(const Mat &mat);
    /// Joins the run of @p piece to the row, turned to fit, or as the hint says.
    void place(int piece);
    /// The strip of @p piece if it has one, or else the longest.
    void turnWholeRow(std::optional<int> piece = {});
    void shuffle();
    void finishRow();
    bool showsFits() const { return m_showsFits; }
    void setShowsFits(bool shows);

    /// Opens a new puzzle that has a chain.
    void deal(int pieces);
    bool isEditing() const { return m_isEditing; }
    void setEditing(bool editing);
    /// Steps the digit on one side of @p piece as it lies; side 0 is the top.
    void changeEdge(int piece, int side, int step);
    /// Adds a piece that joins the last one, or removes the last one.
    void changeSize(int step);

    /// The board outside Watch.
    View view() const { return isWatching() ? m_view : View::Board; }
    void setView(View view);
    /// It lasts until playback moves.
    Pick pick() const;
    /// A cell that is not yet filled takes the run to the end of its layer.
    void setPick(const Pick &pick);
    /// Picks the node or cell next to the present one.
    void movePick(QPoint direction);
    /// The slots and the tray, outside Play.
    Scene scene() const;

    Answer answer() const override;
    QString counter() const override;
    QString describe(const Report &report) const override;

signals:
    void chainFound();

private:
    Job job() override;
    QJsonObject problemChanged(const Problem &) override;
    QString narration() const override;
    bool isReached() const override;
    Question question(int number) const override;
    QList<Question> questionsAt(Step step) const override;
    void saveSetup(QJsonObject &moment) const override;
    void loadSetup(const QJsonObject &moment) override;
    void modeChanged() override;
    void hinted() override { m_remark = nullptr; }
    void remark(const std::function<QString()> &sentence);
    void noteChain(const Chain &chain, const Chain &before);
    void countStillPossible();
    void followView();

    std::function<QString()> m_remark; ///< Praise or a lesson, until the next move.
    std::optional<Count> m_stillPossible;
    bool m_showsFits = true;
    bool m_isEditing = false;
    View m_view = View::Board;
    Pick m_pick;
    std::optional<Step> m_pickedAt; ///< Nothing for a slide's pick, until its position is known.
    SolverRunner m_counter;
};

} // namespace lockstep::jigsaw
