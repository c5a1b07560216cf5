#pragma once

#include "ui/widgets/fieldgroup.h"
#include "ui/widgets/pageframe.h"

namespace lockstep {

/// The view of a document. It holds no state that a lesson or a restart needs, so it can be thrown
/// away and built again. A puzzle's page adds its fields, its pictures and refresh().
class Page : public QWidget
{
    Q_OBJECT

public:
    PageFrame &frame() const { return *m_frame; }
    /// Makes every view show the document.
    void present();
    /// Takes on what only @p old knows: text that could not be used, and folds on the left.
    void takeOver(const Page &old);
    /// Ends the innermost thing: a gesture, a field, a notice, a question. False if there was none.
    bool escape();
    /// While @p key is lent to the window, the command that had it is on Shift and that key.
    void lendKey(Qt::Key key, bool isLent);

    /// The picture that takes the focus and the keys.
    virtual QWidget &mainView() const = 0;
    /// In if @p direction is positive, out if negative, to fit if zero.
    virtual void zoom([[maybe_unused]] int direction) {}
    /// Drops a drag or a held piece. Returns whether there was one.
    virtual bool abortGesture() { return false; }

    /// Whether to offer the built-in lesson to a newcomer.
    virtual void setInvites([[maybe_unused]] bool invites) {}

signals:
    void lessonWanted();
    void pasted(const QString &text);

protected:
    explicit Page(Document &document);

    /// Shows the problem in the fields.
    virtual void showAttempt() = 0;
    /// Shows the document, which has a solution, and must not change it.
    virtual void refresh() = 0;
    virtual QString caption() const { return m_document.caption(); }
    /// A key in Play or Quiz mode that no widget took. Returns whether it was used.
    virtual bool playKey(const QKeyEvent &event) = 0;

    /// A command of this page alone, for the Puzzle menu and the help. It works only in @p modes.
    QAction *addCommand(const QString &text, const QKeySequence &key, const QList<Mode> &modes,
                        const std::function<void()> &run);
    FieldGroup &fields() { return m_fields; }

    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void showFieldErrors();

    Document &m_document;
    bool m_isNew = true;
    FieldGroup m_fields;
    PageFrame *m_frame;
};

} // namespace lockstep
