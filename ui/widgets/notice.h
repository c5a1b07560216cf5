#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QBoxLayout;
class QPushButton;

namespace lockstep {

class Label;

/// A document's notice, at the top of a layout. One that flickers hovers over that instead, or the
/// picture would jump at every key.
class NoticeBar : public QWidget
{
public:
    NoticeBar(Document &document, QBoxLayout &home);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void showNotice();
    void hover();

    Document &m_document;
    QBoxLayout &m_home;
    Label *m_text;
    QPushButton *m_offer;
};

} // namespace lockstep
