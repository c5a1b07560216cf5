#include "ui/widgets/page.h"

#include "solvers/core/tr.h"
#include "ui/document/checkup.h"
#include "ui/widgets/card.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/picture.h"

#include <QAction>
#include <QKeyEvent>

namespace lockstep {

Page::Page(Document &document) : m_document(document), m_frame(new PageFrame(document))
{
    setObjectName(document.id());
    setFocusPolicy(Qt::ClickFocus);
    column({m_frame}, this);
    addCommand(Tr::tr("Check the program"), Qt::CTRL | Qt::Key_Return, {Mode::Check}, [this] {
        if (m_document.checkup().isClass() || !m_document.checkup().source().text.isEmpty())
            m_document.checkup().start();
    });
    connect(&document, &Document::changed, this, &Page::present);
    connect(&document, &Document::advanced, this, &Page::present);
    connect(&document, &Document::edited, this, &Page::showAttempt);
    connect(&document, &Document::interrupted, this, &Page::abortGesture);
    connect(&document.book(), &CaseBook::changed, &m_fields, &FieldGroup::revert);
    connect(document.runners().front(), &SolverRunner::started, this, &Page::showFieldErrors);
    connect(&m_fields, &FieldGroup::errorsChanged, this, &Page::showFieldErrors);
    connect(&m_fields, &FieldGroup::problemPasted, this, [this](const QString &text) {
        setFocus();
        emit pasted(text);
    });
}

void Page::present()
{
    if (std::exchange(m_isNew, false))
        showAttempt();
    m_frame->showState();
    for (QAction *action : actions())
        action->setEnabled(action->data().value<QList<Mode>>().contains(m_document.mode()));
    if (!m_document.hasSolution())
        return;
    refresh();
    m_frame->narrate(caption());
}

void Page::takeOver(const Page &old)
{
    m_fields.takeOver(old.m_fields);
    for (const char *name : {"problem", "cases"})
        findChild<FoldPanel *>(name)->setOpen(old.findChild<FoldPanel *>(name)->isOpen());
}

bool Page::escape()
{
    if (abortGesture())
        return true;
    if (m_fields.hasFocus() || !m_fields.errors().isEmpty()) {
        m_fields.revert();
        setFocus();
        return true;
    }
    const bool noticed = !m_document.notice().text.isEmpty();
    m_document.post({});
    return noticed || (m_document.aside().returns() && m_document.aside().end());
}

void Page::lendKey(Qt::Key key, bool isLent)
{
    const QKeySequence plain(key);
    const QKeySequence shifted(Qt::SHIFT | key);
    for (QAction *action : actions()) {
        if (action->shortcut() == (isLent ? plain : shifted))
            action->setShortcut(isLent ? shifted : plain);
    }
}

QAction *Page::addCommand(const QString &text, const QKeySequence &key, const QList<Mode> &modes,
                          const std::function<void()> &run)
{
    QAction *action = addAction(text, key, this, run);
    action->setData(QVariant::fromValue(modes));
    return action;
}

void Page::keyPressEvent(QKeyEvent *event)
{
    Quiz *quiz = m_document.asking();
    if (m_fields.hasFocus()) {
        if (isEnter(*event))
            setFocus();
    } else if (quiz && !quiz->question().onPicture && event->key() >= Qt::Key_1 &&
               event->key() <= Qt::Key_9) {
        quiz->pick(event->key() - Qt::Key_1);
    } else if (m_document.isWatching() || !m_document.hasSolution() || !playKey(*event)) {
        QWidget::keyPressEvent(event);
    }
}

void Page::focusInEvent(QFocusEvent *)
{
    // A focus proxy would do the same, but would also make Tab jump over part of the page.
    mainView().setFocus();
}

void Page::hideEvent(QHideEvent *event)
{
    abortGesture();
    if (event->spontaneous())
        m_document.timeline().setPlaying(false);
}

void Page::showFieldErrors()
{
    const QString errors = m_fields.errors();
    m_frame->showError(errors, m_fields.firstFaulty());
    m_document.post(errors.isEmpty()
                        ? Notice()
                        : Notice{.tone = Tone::Now,
                                 .text = Tr::tr("Out of date: this is the last good problem."),
                                 .flickers = true});
}

} // namespace lockstep
