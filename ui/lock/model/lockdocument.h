#pragma once

#include "ui/document/documentof.h"
#include "ui/lock/model/answermapper.h"
#include "ui/lock/model/attempt.h"
#include "ui/lock/model/diagnosis.h"
#include "ui/lock/model/scene.h"

namespace lockstep::lock {

Outline outline();

/// The choices that are no part of the problem, and that undo leaves alone.
struct Setup {
    Strategy strategy = Strategy::BreadthFirst;
    Strategy rival = Strategy::Bidirectional;
    bool tree = false;
    Camera camera = {};
    std::optional<Code> selected = {};
    int way = 0;           ///< Which of the shortest paths is drawn.
    int language = 0;      ///< Of the code panel.
    QString printed = {};  ///< What the learner says that their program printed.
    bool suspects = false; ///< Check shows the rival, in place of a program's own search.
    Order order = {};      ///< The rival's.
};

class LockDocument : public DocumentOf<Attempt, Solution>
{
public:
    LockDocument();

    const Setup &setup() const { return m_setup; }
    /// Sets one part of the setup.
    template <typename Part>
    void choose(Part Setup::*part, const std::type_identity_t<Part> &value)
    {
        m_setup.*part = value;
        findSymptoms();
        emit changed();
    }
    /// Only folding or unfolding is told, since the map has moved already.
    void setCamera(const Camera &camera);
    void setSearches(Strategy strategy, Strategy rival);
    void compareWith(Strategy rival, Order order = {});
    /// Where a recorded search breaks a rule, or else where two searches part.
    void goToFirstDifference();
    /// Whether the program that failed on this problem is at hand, to be asked for other targets.
    bool canMapAnswers() const;
    bool mapsAnswers() const { return m_mapper.map() && canMapAnswers(); }
    void setMapsAnswers(bool maps);
    void select(Code code);
    /// Shows the shortest paths, and then the next of them or the one before.
    void stepWay(int direction);

    void toggleDeadEnd(Code code);
    /// Edits, points, turns or answers, as the mode has it.
    void click(Code code);
    /// @p turn is as Neighbours numbers it.
    void turn(int turn);
    int chosenWheel() const { return m_chosenWheel % attempt().problem.wheels; }
    void chooseWheel(int wheel);

    Viewpoint viewpoint() const;
    std::array<Scene, 2> scenes() const;
    Diagnosis diagnosis() const;

    Reader reader() const override;
    Answer answer() const override;
    QString counter() const override;
    QString describe(const Report &report) const override;

private:
    Job job() override;
    QJsonObject problemChanged(const Problem &before) override;
    QString narration() const override;
    bool isReached() const override;
    Question question(int number) const override;
    QList<Question> questionsAt(Step step) const override;
    void saveSetup(QJsonObject &moment) const override;
    void loadSetup(const QJsonObject &moment) override;
    QJsonObject migrated(const QJsonObject &moment) const override;
    void modeChanged() override { solve(); }
    void caseChosen() override;
    void explainAnswer() override { select(attempt().problem.target); }

    void findSymptoms();

    Setup m_setup;
    std::optional<Code> m_pointed;
    int m_chosenWheel = 0;
    int m_unit = 0;
    std::optional<QList<Symptom>> m_symptoms;
    SolverRunner m_diagnoser;
    AnswerMapper m_mapper{[this] { emit changed(); }};
};

} // namespace lockstep::lock
