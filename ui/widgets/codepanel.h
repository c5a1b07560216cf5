#pragma once

#include <QWidget>

class QComboBox;
class QPlainTextEdit;

namespace lockstep {

class FittedLabel;

struct CodeLine {
    QString text;
    int tag = -1; ///< Names what the line does, the same in every language.
    bool faulty = false;

    bool operator==(const CodeLine &) const = default;
};

struct Listing {
    QString language;
    QList<CodeLine> lines;

    bool operator==(const Listing &) const = default;
};

/// Program text with its running line marked and its variables' values.
class CodePanel : public QWidget
{
    Q_OBJECT

public:
    explicit CodePanel(QWidget *parent = nullptr);

    /// One program in one or more languages.
    void setListings(const QList<Listing> &listings);
    void setRunning(int tag, const QString &variables);
    QString runningLine() const;
    int language() const { return m_wanted; }
    void setLanguage(int index);

protected:
    bool event(QEvent *event) override;

private:
    const QList<CodeLine> &lines() const;
    void showListing();
    void fitText();
    void markLines();

    QComboBox *m_languages;
    QPlainTextEdit *m_text;
    FittedLabel *m_variables;
    QList<Listing> m_listings{Listing{}};
    int m_wanted = 0;
    int m_tag = -1;
};

} // namespace lockstep
