#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QPushButton;

namespace lockstep {

class Label;

/// A document's notice at the top of its parent, whose contents make room for it. One that flickers
/// floats over them instead, or the picture would jump at every key.
class NoticeBar : public QWidget
{
public:
    NoticeBar(Document &document, QWidget *parent);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void showNotice();
    void place();

    Document &m_document;
    Label *m_text;
    QPushButton *m_offer;
};

} // namespace lockstep
