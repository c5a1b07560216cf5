#pragma once

#include <QPushButton>

namespace lockstep {

/// A row of choices of which one is on.
class Segmented : public QWidget
{
    Q_OBJECT

public:
    explicit Segmented(const QString &accessibleName, QWidget *parent = nullptr);

    /// Choices are numbered in the order that they are added. @p name is the button's object name.
    void addChoice(const QString &text, const QString &name);
    void setChoiceVisible(int index, bool visible);
    void setCurrent(int index);

signals:
    /// Only for the user's choices.
    void chosen(int index);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QList<QPushButton *> m_segments;
};

} // namespace lockstep
