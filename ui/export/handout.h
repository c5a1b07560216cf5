#pragma once

#include "ui/export/paper.h"
#include "ui/export/storyboard.h"

namespace lockstep {

/// Slides on paper, one below the other. The answers to their questions come last.
class Handout
{
public:
    explicit Handout(QPagedPaintDevice &device) : m_paper(device) {}

    void add(const Reel &reel);
    Status finish();

private:
    struct Text {
        QString words;
        QFont font;
    };

    static qreal heightOf(const Text &text);
    /// Makes sure of @p height on the page, and draws a rule above it.
    void startBlock(qreal height);
    void write(const Text &text);

    Paper m_paper;
    int m_slides = 0;
    int m_pages = 0;
    qreal m_top = 0; ///< Of what is left of the page.
    QStringList m_answers;
};

} // namespace lockstep
