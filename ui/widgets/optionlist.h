#pragma once

#include "ui/document/quiz.h"

#include <QWidget>

class QBoxLayout;
class QPushButton;

namespace lockstep {

/// A question's options as buttons, marked as they are picked.
class OptionList : public QWidget
{
    Q_OBJECT

public:
    /// The buttons are named @p prefix and their index. @p scale is the size of their text.
    OptionList(const QString &prefix, Qt::Orientation orientation, qreal scale);

    void showQuiz(const Quiz &quiz);

signals:
    void picked(int option);

private:
    QString m_prefix;
    qreal m_scale;
    QBoxLayout *m_layout;
    QList<QPushButton *> m_buttons;
};

} // namespace lockstep
