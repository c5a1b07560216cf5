#pragma once

#include "ui/document/checkup.h"
#include "ui/document/document.h"

#include <QWidget>

class QCheckBox;
class QPlainTextEdit;
class QPushButton;

namespace lockstep {

class FittedLabel;
class Label;

/// The Check mode's verdict, above its picture.
class BulletinCard : public QWidget
{
public:
    explicit BulletinCard(Document &document);

    void showState();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *) override { showState(); }

private:
    Document &m_document;
    std::tuple<QString, int, int>
        m_elided; ///< The case, and the width and text size it was cut for.
    Tone m_tone = Tone::Plain;
    FittedLabel *m_headline;
    Label *m_input;
    Label *m_cause;
    QPlainTextEdit *m_words;
    QWidget *m_trust = new QWidget;
    QCheckBox *m_editing;
    QPushButton *m_back;
};

} // namespace lockstep
