#pragma once

#include <QPlainTextEdit>

namespace lockstep {

/// A program's text, with line numbers and one line that can be marked.
class ProgramEdit : public QPlainTextEdit
{
    Q_OBJECT

public:
    ProgramEdit();

    /// Shows @p text as a step that Undo takes back, and without saying edited().
    void showText(const QString &text);
    /// From 1, or 0 for none.
    void markLine(int line);

    QSize minimumSizeHint() const override;
    QSize sizeHint() const override { return minimumSizeHint(); }

signals:
    void edited(const QString &text);

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void insertFromMimeData(const QMimeData *source) override;

private:
    void fitGutter();

    QWidget *m_gutter = new QWidget(this);
    QString m_text;
    int m_marked = 0;
    bool m_isShowing = false;
};

} // namespace lockstep
