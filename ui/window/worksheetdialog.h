#pragma once

#include "ui/document/document.h"

#include <QDialog>
#include <QPageSize>

namespace lockstep {

struct WorksheetChoices {
    enum Source { Generated, Open, File };

    Source source = Generated;
    int count = 0;
    quint32 seed = 0;
    QPageSize::PageSizeId paper = QPageSize::A4;
    bool keyApart = true;
    bool print = false;
};

/// Asks what a worksheet on @p document's puzzle should hold, and goes on with that.
void askAboutWorksheet(QWidget *parent, const Document &document, bool print,
                       const std::function<void(const WorksheetChoices &)> &then);

} // namespace lockstep
