#pragma once

#include <QBoxLayout>
#include <QWidget>

class QPushButton;

namespace lockstep {

/// A rounded sheet that holds a column of widgets.
class Card : public QWidget
{
    Q_OBJECT

public:
    explicit Card(QWidget *parent = nullptr);

    QVBoxLayout *body() const { return m_body; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QVBoxLayout *m_body;
};

/// A card whose content folds away under its title. Its object name is what lessons store.
class FoldPanel : public Card
{
    Q_OBJECT

public:
    FoldPanel(const QString &name, const QString &title, QWidget *content,
              QWidget *parent = nullptr);

    void setTitle(const QString &title);
    bool isOpen() const;
    void setOpen(bool open);

signals:
    void toggled(bool open);

private:
    QPushButton *m_header;
};

} // namespace lockstep
