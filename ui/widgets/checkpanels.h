#pragma once

#include "ui/document/checkup.h"

#include <QWidget>

class QPushButton;
class QTreeWidget;

namespace lockstep {

class FittedLabel;
class FoldPanel;
class Label;
class PanelColumn;
class ProgramEdit;

/// The panels that the Check mode adds to the left column: the class, the program and its cases.
class CheckPanels : public QObject
{
public:
    CheckPanels(Checkup &checkup, PanelColumn &column);

    void showState(bool applies);

private:
    QWidget *makeClass();
    QWidget *makeProgram();
    void showClass();
    void showGroups();

    Checkup &m_checkup;
    PanelColumn &m_column;
    ProgramEdit *m_edit;
    FittedLabel *m_about;
    QPushButton *m_check = nullptr;
    QTreeWidget *m_students;
    Label *m_summary;
    QWidget *m_saves = new QWidget;
    QTreeWidget *m_groups;
    FoldPanel *m_classPanel, *m_programPanel, *m_groupPanel;
};

} // namespace lockstep
