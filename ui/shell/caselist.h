#pragma once

#include "ui/shell/puzzle.h"

#include <QTableView>

namespace lockstep {

/// Chooses among the cases of one text. It copes with millions: rows are labelled when seen.
class CaseList : public QTableView
{
    Q_OBJECT

public:
    explicit CaseList(QWidget *parent = nullptr);

    void setCases(const Cases &cases);
    void setShowsAnswers(bool shows);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void chosen(const std::any &problem);

protected:
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;

private:
    Cases m_cases;
    bool m_showsAnswers = true;
};

} // namespace lockstep
