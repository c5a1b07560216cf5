#include "ui/widgets/caselist.h"

#include "solvers/core/tr.h"
#include "ui/paint/draw.h"

#include <QHeaderView>

namespace lockstep {
namespace {

class CaseModel : public QAbstractListModel
{
public:
    CaseModel(const Document &document, QObject *parent)
        : QAbstractListModel(parent), m_document(document), m_cases(document.cases())
    {}

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : int(m_cases.count);
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
            return {};
        const bool differs = !m_document.book().difference(index.row()).isEmpty();
        if (differs && role == Qt::ToolTipRole && !m_document.hidesAnswer())
            return m_document.book().difference(index.row());
        const QString label =
            (differs ? QStringLiteral("≠ ") : QString()) + m_cases.label(index.row());
        return m_document.hidesAnswer() || !m_cases.quickAnswer
                   ? label
                   : Tr::tr("%1: %2").arg(label, m_cases.quickAnswer(index.row()));
    }

private:
    const Document &m_document;
    Cases m_cases;
};

} // namespace

CaseList::CaseList(Document &document) : m_document(document)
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
    showCases();
    connect(&document.book(), &CaseBook::changed, this, &CaseList::showCases);
    connect(&document.book(), &CaseBook::differencesFound, viewport(),
            qOverload<>(&QWidget::update));
    connect(&document, &Document::changed, this, [this, hid = document.hidesAnswer()]() mutable {
        if (std::exchange(hid, m_document.hidesAnswer()) != m_document.hidesAnswer())
            viewport()->update();
    });
}

void CaseList::showCases()
{
    const std::unique_ptr<QObject> oldModel(model());
    const std::unique_ptr<QObject> oldSelection(selectionModel());
    verticalHeader()->setDefaultSectionSize(qRound(1.7 * em()));
    setModel(new CaseModel(m_document, this));
    setCurrentIndex(model()->index(int(m_document.book().index()), 0));
}

QSize CaseList::sizeHint() const
{
    return {8 * em(),
            int(std::clamp<qsizetype>(m_document.cases().count, 2, 10)) * qRound(1.7 * em())};
}

QSize CaseList::minimumSizeHint() const
{
    return {8 * em(), std::min(sizeHint().height(), 5 * em())};
}

void CaseList::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTableView::currentChanged(current, previous);
    if (current.isValid() && (previous.isValid() || current.row() != m_document.book().index()))
        m_document.chooseCase(current.row());
}

} // namespace lockstep
