#pragma once

#include "ui/export/storyboard.h"

namespace lockstep {

/// A lesson as one HTML file that needs nothing else. All its words are markup and all its pictures
/// are drawn here; the script in resources/web only chooses which of them to show.
class WebPage
{
public:
    static constexpr qsizetype mostBytes = qsizetype{200} * 1024 * 1024;

    WebPage(const Slides &slides, const Theme &theme) : m_slides(slides), m_theme(theme) {}

    /// Adds the next slide. Returns nothing if @p progress asks to stop.
    std::optional<Status> add(const Reel &reel, const Progress &progress);
    QByteArray html() const;

private:
    const Slides &m_slides;
    const Theme &m_theme;
    int m_added = 0;
    QByteArray m_sections;
};

} // namespace lockstep
