#include "ui/widgets/programedit.h"

#include "solvers/check/source.h"
#include "solvers/core/tr.h"
#include "ui/paint/draw.h"
#include "ui/widgets/label.h"

#include <QEvent>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QTextBlock>
#include <QToolTip>

namespace lockstep {

ProgramEdit::ProgramEdit()
{
    setObjectName("programText");
    setAccessibleName(Tr::tr("Your program"));
    setPlaceholderText(Tr::tr("Paste your program here."));
    setLineWrapMode(NoWrap);
    setTabChangesFocus(true);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    m_gutter->installEventFilter(this);
    fitGutter();
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (!m_isShowing)
            emit edited(m_text = toPlainText());
    });
}

void ProgramEdit::showText(const QString &text)
{
    if (std::exchange(m_text, text) == text)
        return;
    const QScopedValueRollback showing(m_isShowing, true);
    QTextCursor all(document());
    all.select(QTextCursor::Document);
    all.insertText(text);
    moveCursor(QTextCursor::Start);
    m_marked = -1;
}

void ProgramEdit::markLine(int line)
{
    if (std::exchange(m_marked, line) == line)
        return;
    const QTextBlock block = document()->findBlockByNumber(line - 1);
    if (!block.isValid())
        return setExtraSelections({});
    QTextEdit::ExtraSelection mark{QTextCursor(block), {}};
    mark.format.setBackground(Theme::current().wash(Tone::Forbidden));
    mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    setExtraSelections({mark});
    setTextCursor(mark.cursor);
    centerCursor();
}

QSize ProgramEdit::minimumSizeHint() const
{
    return {em(), 6 * em()};
}

bool ProgramEdit::event(QEvent *event)
{
    if (changesTextSize(event) || event->type() == QEvent::Resize)
        fitGutter();
    if (event->type() == QEvent::PaletteChange)
        markLine(std::exchange(m_marked, -1));
    return QPlainTextEdit::event(event);
}

bool ProgramEdit::eventFilter(QObject *watched, QEvent *event)
{
    if (watched != m_gutter || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    QPainter painter(m_gutter);
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF line = blockBoundingGeometry(block).translated(contentOffset());
        if (line.top() > m_gutter->height())
            break;
        const int number = block.blockNumber() + 1;
        drawText(painter, {0, line.top(), m_gutter->width() - 3.0, qreal(fontMetrics().height())},
                 QString::number(number), font(),
                 number == m_marked ? Theme::current().forbidden : Theme::current().muted,
                 Qt::AlignRight | Qt::AlignVCenter);
    }
    return true;
}

void ProgramEdit::insertFromMimeData(const QMimeData *source)
{
    // A longer text would stall the box, and could not be checked.
    if (source->text().size() + document()->characterCount() - textCursor().selectedText().size() >
        check::maxSourceBytes)
        return QToolTip::showText(mapToGlobal(cursorRect().bottomLeft()),
                                  check::sourceTooLarge().message, this);
    QPlainTextEdit::insertFromMimeData(source);
}

void ProgramEdit::fitGutter()
{
    setFont(codeFont(0.86 * em(), QFont::Normal));
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(u' '));
    const int width = 2 * em();
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(QRect(contentsRect().topLeft(), QSize(width, contentsRect().height())));
}

} // namespace lockstep
