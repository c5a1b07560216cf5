#include "ui/widgets/codepanel.h"

#include "solvers/core/tr.h"
#include "ui/paint/panel.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fittedlabel.h"
#include "ui/widgets/label.h"

#include <QPlainTextEdit>
#include <QTextBlock>

namespace lockstep {

CodePanel::CodePanel(QWidget *parent)
    : QWidget(parent), m_languages(comboBox(Tr::tr("Programming language"), "codeLanguage")),
      m_text(textBox()), m_variables(new FittedLabel(0.93, 2.4, QFont::Medium))
{
    m_text->setAccessibleName(Tr::tr("Program text"));
    m_text->setReadOnly(true);
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setFocusPolicy(Qt::TabFocus);
    m_text->document()->setDocumentMargin(1);
    m_text->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_variables->setObjectName("variables");
    m_languages->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    column({m_text}, this)->addLayout(row({m_variables, m_languages}));
    connect(m_languages, &QComboBox::activated, this, &CodePanel::languageChosen);
}

void CodePanel::setListings(const QList<Listing> &listings)
{
    if (std::exchange(m_listings, listings) == listings)
        return;
    m_languages->clear();
    for (const Listing &listing : listings)
        m_languages->addItem(listing.language);
    m_languages->setVisible(listings.size() > 1);
    showListing();
}

void CodePanel::setRunning(int tag, const QString &variables)
{
    m_variables->setSentence(variables);
    if (std::exchange(m_tag, tag) != tag)
        markLines();
}

QString CodePanel::runningLine() const
{
    const auto line = std::ranges::find(lines(), m_tag, &CodeLine::tag);
    return m_tag < 0 || line == lines().end() ? QString() : line->text.trimmed();
}

void CodePanel::setLanguage(int index)
{
    if (std::exchange(m_wanted, index) != index)
        showListing();
}

bool CodePanel::event(QEvent *event)
{
    const bool handled = QWidget::event(event);
    if (changesTextSize(event) || event->type() == QEvent::Resize)
        fitText();
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::Resize)
        markLines();
    return handled;
}

const QList<CodeLine> &CodePanel::lines() const
{
    return m_listings[m_wanted < m_listings.size() ? m_wanted : 0].lines;
}

void CodePanel::showListing()
{
    m_languages->setCurrentIndex(m_wanted < m_listings.size() ? m_wanted : 0);
    QStringList text;
    for (const CodeLine &line : lines())
        text.append(line.text);
    m_text->setPlainText(text.join(u'\n'));
    fitText();
    markLines();
}

void CodePanel::setLeastLines(int count)
{
    if (std::exchange(m_leastLines, count) != count)
        fitText();
}

void CodePanel::fitText()
{
    // Slightly smaller type reads better than wrapped code.
    QFont font = codeFont(1.1 * em(), QFont::Normal);
    for (const CodeLine &line : lines())
        font = fitted(font, line.text, QSizeF(width() - 20, 0), 0);
    // What follows a blank line may need scrolling, but the lines that run should not.
    const auto running = std::ranges::find(lines(), QString(), &CodeLine::text) - lines().begin();
    const int tallest =
        std::max(qRound(0.86 * em()), int(m_text->height() / (1.36 * qreal(running + 1))));
    font.setPixelSize(std::max(std::min(font.pixelSize(), tallest), qRound(0.75 * em())));
    m_text->setFont(font);
    m_text->setMinimumHeight(int(std::min<qsizetype>(running, m_leastLines) * 1.2 * em()));
}

void CodePanel::markLines()
{
    const Theme &theme = Theme::current();
    QList<QTextEdit::ExtraSelection> marks;
    QTextBlock block = m_text->document()->firstBlock();
    QTextCursor cursor;
    bool showsFault = false;
    for (const CodeLine &line : lines()) {
        if (!block.isValid())
            break; // A resize can come before the new listing is in the document.
        const bool running = m_tag >= 0 && line.tag == m_tag;
        QTextEdit::ExtraSelection mark{QTextCursor(block), {}};
        if (running)
            cursor = mark.cursor;
        if (line.faulty && !std::exchange(showsFault, true))
            m_text->setTextCursor(mark.cursor);
        mark.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        mark.cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
        mark.format.setBackground(lineColour(running, line.faulty, theme));
        if (line.faulty) {
            mark.format.setForeground(theme.forbidden);
            mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        }
        if (running || line.faulty)
            marks.append(mark);
        block = block.next();
    }
    // It has scrolled to the fault first, so that both show if they can.
    if (!cursor.isNull())
        m_text->setTextCursor(cursor);
    m_text->setExtraSelections(marks);
    m_text->setAccessibleDescription(runningLine());
}

} // namespace lockstep
