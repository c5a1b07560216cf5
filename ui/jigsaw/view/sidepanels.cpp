#include "ui/jigsaw/view/sidepanels.h"

#include "solvers/core/text.h"
#include "solvers/core/tr.h"
#include "ui/jigsaw/model/narration.h"
#include "ui/jigsaw/paint/panels.h"
#include "ui/jigsaw/view/chainlist.h"
#include "ui/jigsaw/view/diagramview.h"
#include "ui/widgets/barchart.h"
#include "ui/widgets/card.h"
#include "ui/widgets/codepanel.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panelcolumn.h"

namespace lockstep::jigsaw {

SidePanels::SidePanels(PageFrame &frame, JigsawDocument &document)
    : QObject(&frame), m_frame(frame), m_document(document),
      m_collection(new ChainList("collectionList", Tr::tr("Your chains"))),
      m_gallery(new ChainList("galleryList", Tr::tr("All chains"))),
      m_branches(new DiagramView("branches", document)),
      m_chart(new BarChart("chainChart", Tr::tr("Partial chains by length"))),
      m_tries(new Label(Label::Muted)), m_code(new CodePanel)
{
    auto *chart = new QWidget;
    column({m_chart, m_tries}, chart);
    m_code->setListings({backtrackingListing()});
    m_collectionPanel = frame.addPanel("collection", {}, m_collection, 1);
    m_treePanel = frame.addPanel("tree", Tr::tr("Search tree"), m_branches, 1);
    m_chartPanel = frame.addPanel("chart", Tr::tr("Partial chains by length"), chart, 1);
    m_galleryPanel = frame.addPanel("gallery", Tr::tr("All chains"), makeGallery(), 2);
    m_codePanel = frame.addPanel("code", Tr::tr("Code"), m_code, 1);
    const auto lay = [this](const Chain &chain) {
        if (!m_document.isSolved())
            return;
        m_document.lay(chain);
    };
    connect(m_collection, &ChainList::chosen, this, lay);
    connect(m_gallery, &ChainList::chosen, this, lay);
}

void SidePanels::show()
{
    const Solution &solution = m_document.solution();
    const Step step = m_document.timeline().position();
    const QList<Chain> found = *m_document.attempt().found;
    const bool hidesFuture = m_document.isAnswerHidden();
    const bool playing = m_document.mode() == Mode::Play;

    const bool onBoardView = m_document.view() == View::Board;
    const Placement onBoard = playing ? m_document.attempt().mat.chain(solution.problem())
                                      : m_document.scene().board.placement();

    PanelColumn &panels = m_frame.panels();
    const QStringList offered = panelsOffered(m_document);
    for (FoldPanel *panel :
         {m_collectionPanel, m_treePanel, m_chartPanel, m_galleryPanel, m_codePanel})
        panels.setApplies(panel, offered.contains(panel->objectName()));

    const Count &total = solution.table.total();
    const bool findsAll = total <= mostToCollect && !hidesFuture;
    m_collectionPanel->setTitle(
        findsAll && total > 0 ? Tr::tr("Your chains · %1 of %2")
                                    .arg(QString::number(found.size()), lockstep::toText(total))
                              : Tr::tr("Your chains · %1").arg(found.size()));
    // While the answer is hidden there is always one blank, which gives nothing away.
    m_collection->setChains(
        solution.problem(), std::max(findsAll ? int(total) : int(found.size()) + hidesFuture, 1),
        [found](const Count &index) { return found.value(int(index)); }, onBoard);
    m_gallery->setChains(
        solution.problem(), total,
        [table = solution.table](const Count &index) { return table.chainAt(index); }, onBoard);
    if (!playing && onBoardView)
        m_branches->setScene({solution, step, m_document.pick()});
    m_chart->setBars(barsOf(solution, step, playing || step == solution.last()), 3);
    m_tries->showText(hidesFuture ? QString() : comparison(solution));

    const Event *event = solution.eventAt(step);
    m_code->setRunning(event ? event->kind : -1, variablesAt(event));
}

QWidget *SidePanels::makeGallery()
{
    auto *number = lineEdit(Tr::tr("Go to chain number"), "chainNumber");
    auto *error = new Label(Label::Problem);
    error->hide();
    connect(number, &QLineEdit::textEdited, this, [this, error](const QString &text) {
        Count wanted;
        bool isNumber = text.size() < 50;
        for (const QChar c : QStringView(text).left(50)) {
            isNumber &= c.isDigit() || c.isSpace() || c == u',';
            wanted = c.isDigit() ? wanted * 10 + c.digitValue() : wanted;
        }
        const bool fine = text.isEmpty() || (isNumber && m_gallery->reveal(wanted - 1));
        error->showText(fine ? QString()
                             : Tr::tr("There is no chain number “%1”.").arg(excerpt(text)));
    });
    auto *gallery = new QWidget;
    column({m_gallery, number, error}, gallery);
    return gallery;
}

} // namespace lockstep::jigsaw
