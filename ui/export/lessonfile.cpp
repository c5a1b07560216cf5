#include "ui/export/lessonfile.h"

#include "solvers/core/text.h"
#include "ui/export/handout.h"
#include "ui/export/webpage.h"

namespace lockstep {

std::optional<Status> LessonFile::writePage(const QString &path, const Theme &theme,
                                            const Progress &progress) const
{
    WebPage page(slides, theme);
    auto made =
        Storyboard(puzzles, slides).forEach(progress, std::bind_front(&WebPage::add, &page));
    if (!made || !*made)
        return made;
    return progress.report({1}) ? std::optional(writeFile(path, page.html())) : std::nullopt;
}

std::optional<Status> LessonFile::writeHandout(const QString &path, QPageSize::PageSizeId paper,
                                               const Progress &progress) const
{
    const auto pdf =
        Paper::pdfOf(slides.value(0).shownTitle(), paper, [&](QPagedPaintDevice &device) {
            Handout handout(device);
            const auto made = Storyboard(puzzles, slides)
                                  .forEach(progress, [&](const Reel &reel, const Progress &) {
                                      handout.add(reel);
                                      return std::optional<Status>(Done{});
                                  });
            return made && *made ? std::optional(handout.finish()) : made;
        });
    if (!pdf || !progress.report({1}))
        return std::nullopt;
    return *pdf ? writeFile(path, **pdf) : pdf->error();
}

} // namespace lockstep
