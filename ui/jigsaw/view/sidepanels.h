#pragma once

#include "ui/jigsaw/model/jigsawdocument.h"
#include "ui/widgets/pageframe.h"

namespace lockstep {
class BarChart;
class CodePanel;
} // namespace lockstep

namespace lockstep::jigsaw {

class ChainList;
class DiagramView;

/// The panels on the right of the jigsaw's page, and which of them each mode has.
class SidePanels : public QObject
{
public:
    SidePanels(PageFrame &frame, JigsawDocument &document);

    void show();

private:
    QWidget *makeGallery();

    PageFrame &m_frame;
    JigsawDocument &m_document;
    ChainList *m_collection;
    ChainList *m_gallery;
    DiagramView *m_branches;
    BarChart *m_chart;
    Label *m_tries;
    CodePanel *m_code;
    FoldPanel *m_collectionPanel, *m_treePanel, *m_chartPanel, *m_galleryPanel, *m_codePanel;
};

} // namespace lockstep::jigsaw
