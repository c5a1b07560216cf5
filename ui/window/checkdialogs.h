#pragma once

class QWidget;

namespace lockstep {

class Checkup;

/// Opens the file dialogs that @p checkup asks for, over @p window.
void offerDialogs(Checkup &checkup, QWidget *window);

} // namespace lockstep
