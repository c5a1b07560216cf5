#pragma once

#include "ui/digits/model/attempt.h"
#include "ui/digits/model/scene.h"
#include "ui/document/documentof.h"

namespace lockstep::digits {

class DigitsDocument : public DocumentOf<Attempt, Run>
{
public:
    DigitsDocument();

    bool showsShortcut() const { return m_shortcut; }
    void setShowsShortcut(bool shows);
    /// Whether a lock can pose the same problem.
    bool isALock() const;
    void showAsSearch();
    void play(Move move);
    /// The digit that the keys turn, which is the scene's active one in Play.
    void choosePlace(int place);
    Scene scene() const;

    Answer answer() const override;
    QString counter() const override;

private:
    Job job() override;
    QJsonObject problemChanged(const Problem &before) override;
    QString narration() const override;
    bool isReached() const override;
    Question question(int number) const override;
    QList<Question> questionsAt(Step step) const override;
    void saveSetup(QJsonObject &moment) const override;
    void loadSetup(const QJsonObject &moment) override;
    void modeChanged() override { setShowsShortcut(false); }
    void hinted() override { m_chosenPlace = givenHint()->value_or(Move{m_chosenPlace}).place; }

    bool m_shortcut = false;
    int m_chosenPlace = 0;
};

} // namespace lockstep::digits
