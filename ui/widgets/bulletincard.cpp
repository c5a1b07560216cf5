#include "ui/widgets/bulletincard.h"

#include "solvers/core/tr.h"
#include "ui/paint/draw.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fittedlabel.h"
#include "ui/widgets/label.h"

#include <QCheckBox>
#include <QPlainTextEdit>

namespace lockstep {

BulletinCard::BulletinCard(Document &document)
    : m_document(document), m_headline(new FittedLabel(1.45, 2, QFont::Bold)),
      m_input(new Label(Label::Body)), m_cause(new Label(Label::Body)), m_words(textBox()),
      m_editing(new QCheckBox(Tr::tr("I am editing this file: run it whenever it is saved"))),
      m_back(button(Tr::tr("Show its case"), "showFailure", &document, &Document::openFailure))
{
    m_headline->setObjectName("checkHeadline");
    m_input->setObjectName("checkCase");
    m_cause->setObjectName("checkCause");
    m_words->setObjectName("checkWords");
    m_words->setAccessibleName(Tr::tr("What the compiler or the crash says"));
    m_words->setReadOnly(true);
    m_editing->setObjectName("trustFile");
    QPushButton *run = button(Tr::tr("Run unconfined"), "trust", this, [this] {
        m_document.checkup().start(m_editing->isChecked() ? Checkup::Trust::ThisFile
                                                          : Checkup::Trust::ThisText);
        m_editing->setChecked(false);
    });
    row({run, m_editing}, m_trust)->addStretch();
    QVBoxLayout *layout = column({m_input, m_cause, m_words, m_trust}, this);
    layout->insertLayout(0, row({m_headline, m_back}));
    layout->setContentsMargins(14, 4, 10, 7);
    layout->setSpacing(2);
}

void BulletinCard::showState()
{
    const Checkup &checkup = m_document.checkup();
    const Bulletin bulletin = checkup.bulletin();
    const bool showsFinding = checkup.finding() && bulletin.tone != Tone::Now;
    const QString name = showsFinding && !checkup.isCurrent() && !checkup.source().text.isEmpty()
                             ? Tr::tr("This is from an earlier check, not of the text beside it.")
                             : QString();
    m_headline->setSentence(bulletin.headline);
    // The whole case is in the Problem panel.
    const std::tuple input(bulletin.input, width(), em());
    if (std::exchange(m_elided, input) != input)
        m_input->showText(
            m_input->fontMetrics().elidedText(bulletin.input, Qt::ElideMiddle, width() - 30));
    m_cause->showText((bulletin.cause.left(500) + u'\n' + name).trimmed());
    if (m_words->toPlainText() != bulletin.words) {
        m_words->setPlainText(bulletin.words);
        if (showsFinding && checkup.finding()->verdict == check::Verdict::Crashed)
            m_words->moveCursor(QTextCursor::End);
    }
    m_words->setVisible(!bulletin.words.isEmpty());
    m_words->setFont(codeFont(0.86 * em(), QFont::Normal));
    int lines = 0;
    for (const QString &line : bulletin.words.split(u'\n'))
        lines += 1 + m_words->fontMetrics().horizontalAdvance(line) / std::max(1, width() - 60);
    lines = std::min(lines, bulletin.input.isEmpty() ? 9 : 4);
    m_words->setFixedHeight(lines * m_words->fontMetrics().lineSpacing() + 16);
    m_trust->setVisible(checkup.needsTrust());
    m_editing->setVisible(!checkup.isClass() && !checkup.source().name.isEmpty());
    m_back->setVisible(!bulletin.input.isEmpty() && !m_document.posesFailure());
    QPalette ink = m_headline->palette();
    ink.setColor(QPalette::WindowText, bulletin.tone == Tone::Plain
                                           ? Theme::current().text
                                           : Theme::current().ink(bulletin.tone));
    m_headline->setPalette(ink);
    if (std::exchange(m_tone, bulletin.tone) != bulletin.tone)
        update();
}

void BulletinCard::paintEvent(QPaintEvent *)
{
    const Theme &theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    drawBox(painter, QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8,
            m_tone == Tone::Plain ? theme.card : theme.wash(m_tone),
            QPen(m_tone == Tone::Plain ? theme.line : mix(theme.card, theme.ink(m_tone), 0.5)));
}

} // namespace lockstep
