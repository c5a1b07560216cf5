target_sources(lockstep_ui PRIVATE
    caselist.cpp dialogs.cpp exporter.cpp fieldgroup.cpp header.cpp mainwindow.cpp menus.cpp
    page.cpp pageframe.cpp panelcolumn.cpp preferences.cpp quizbar.cpp savedstate.cpp
    statusstrip.cpp workspace.cpp)
