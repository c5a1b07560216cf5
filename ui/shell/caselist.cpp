#include "ui/shell/caselist.h"

#include "solvers/core/tr.h"
#include "ui/widgets/draw.h"

#include <QHeaderView>

namespace lockstep {
namespace {

class CaseModel : public QAbstractListModel
{
public:
    CaseModel(Cases cases, QObject *parent) : QAbstractListModel(parent), m_cases(std::move(cases))
    {}

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : int(m_cases.count);
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        return role == Qt::DisplayRole || role == Qt::ToolTipRole ? m_cases.label(index.row())
                                                                  : QVariant();
    }

private:
    Cases m_cases;
};

} // namespace

CaseList::CaseList(QWidget *parent) : QTableView(parent)
{
    setObjectName("caseList");
    setAccessibleName(Tr::tr("Cases"));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setTextElideMode(Qt::ElideMiddle);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    horizontalHeader()->hide();
    horizontalHeader()->setStretchLastSection(true);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setHighlightSections(false);
}

void CaseList::setCases(const Cases &cases)
{
    const QSignalBlocker quiet(this);
    m_cases = cases;
    const std::unique_ptr<QObject> oldModel(model());
    const std::unique_ptr<QObject> oldSelection(selectionModel());
    verticalHeader()->setDefaultSectionSize(qRound(1.7 * em()));
    setModel(new CaseModel(cases, this));
    setCurrentIndex(model()->index(0, 0));
}

QSize CaseList::sizeHint() const
{
    return {8 * em(), int(std::clamp<qsizetype>(m_cases.count, 2, 10)) * qRound(1.7 * em())};
}

QSize CaseList::minimumSizeHint() const
{
    return {8 * em(), std::min(sizeHint().height(), 5 * em())};
}

void CaseList::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTableView::currentChanged(current, previous);
    if (current.isValid())
        emit chosen(m_cases.problem(current.row()));
}

} // namespace lockstep
