#include "ui/window/mainwindow.h"

#include "solvers/check/source.h"
#include "solvers/core/text.h"
#include "solvers/core/tr.h"
#include "ui/document/language.h"
#include "ui/paint/draw.h"
#include "ui/window/checkdialogs.h"
#include "ui/window/dialogs.h"
#include "ui/window/lessonpanel.h"
#include "ui/window/menus.h"
#include "ui/window/pen.h"
#include "ui/window/readingbar.h"
#include "ui/window/slidelist.h"
#include "ui/window/statusstrip.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>

namespace lockstep {

MainWindow::MainWindow(const QList<Puzzle> &puzzles, const QString &stateFolder)
    : m_puzzles(puzzles), m_savedState(stateFolder, [this] { return capture(); }),
      m_workspace(makersOf(puzzles)), m_pen(new Pen(this)), m_blank(new QWidget(this)),
      m_status(new StatusStrip), m_dock(new QDockWidget)
{
    const auto loaded = m_savedState.load();
    const QJsonObject saved = loaded.value_or(QJsonObject());
    m_preferences = Preferences::fromJson(saved["preferences"].toObject());
    applyLanguage(m_language = m_preferences.language);
    m_workspace.retranslate();
    applyLook(m_preferences);
    fitText();
    setMinimumSize(680, 380); // Not the layout's, which could push the window off a small screen.
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    m_blank->setObjectName("blank");
    m_blank->setPalette(QPalette(Qt::black));
    m_blank->setAutoFillBackground(true);
    m_blank->hide();
    setStatusBar(m_status);
    m_dock->setFeatures(QDockWidget::DockWidgetClosable);
    m_dock->installEventFilter(this);
    addDockWidget(Qt::LeftDockWidgetArea, m_dock);
    connect(&m_workspace, &Workspace::working, m_status, &StatusStrip::follow);

    m_undo.addStack(&m_lesson.undoStack());
    for (Document *document : m_workspace.documents()) {
        m_undo.addStack(&document->undoStack());
        offerDialogs(document->checkup(), this);
    }
    const bool lessonIsBack = m_lesson.restore(saved["lesson"].toObject(), m_workspace.makers());
    const bool pagesAreBack = m_workspace.restore(saved["pages"].toObject());
    m_player.setOn(saved["showsLesson"].toBool());
    m_workspace.setReading(m_player.isActive() && saved["readsLesson"].toBool());
    m_player.askAgain();
    buildViews();
    connect(&m_savedState, &SavedState::troubled, this, std::bind_front(showFailure, this),
            Qt::QueuedConnection);
    if (!loaded || !lessonIsBack || !pagesAreBack)
        m_savedState.setAside();
    if (!restoreGeometry(QByteArray::fromBase64(saved["geometry"].toString().toLatin1())))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(40, 70)));

    connect(&m_lesson, &LessonDocument::changed, this, &MainWindow::follow);
    connect(&m_lesson.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::follow);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *, QWidget *now) {
        if (now && now->window() == this)
            now->installEventFilter(this);
        follow();
    });
    connect(&m_workspace, &Workspace::changed, this, &MainWindow::follow);
    connect(&m_player, &LessonPlayer::changed, this, &MainWindow::follow);
    connect(&m_player, &LessonPlayer::slideShown, m_pen, &Pen::clear);
    // Reading hides the fields, which a problem of one's own needs.
    connect(&m_workspace, &Workspace::opening, this, [this] {
        if (m_workspace.isReading() && !m_workspace.isPresenting())
            setShowsLesson(false);
    });
    connect(m_pen, &Pen::changed, this, &MainWindow::follow);
    connect(&m_exporter.runner(), &SolverRunner::started, this,
            [this] { m_status->follow(&m_exporter.runner()); });
    connect(&m_exporter, &Exporter::succeeded, this,
            [this](const QString &message) { m_status->showMessage(message, 6000); });
    connect(&m_exporter.runner(), &SolverRunner::stopped, this, &MainWindow::followLanguage,
            Qt::QueuedConnection);
    connect(&m_workspace, &Workspace::settled, this, &MainWindow::followLanguage,
            Qt::QueuedConnection);
}

MainWindow::~MainWindow()
{
    // The views refer to members, which go before a widget's children do.
    disconnect(qApp, nullptr, this, nullptr);
    m_lesson.undoStack().disconnect(this);
    m_workspace.disconnect(this);
    m_player.disconnect(this);
    delete menuBar();
    delete m_dock;
    delete std::exchange(m_view, nullptr);
}

void MainWindow::setPreferences(const Preferences &preferences)
{
    m_preferences = preferences;
    applyLook(m_preferences);
    fitText();
    for (Document *document : m_workspace.documents())
        emit document->changed();
    // Later, because the menu that asked for this is among the things replaced.
    QTimer::singleShot(0, this, &MainWindow::followLanguage);
}

void MainWindow::openFile(const QString &path)
{
    if (QFileInfo(path).isDir())
        return m_workspace.openProgram(path);
    if (!isLesson(path)) {
        const auto text = readTextFile(path);
        if (check::isNamedAsProgram(path) &&
            (!text || m_workspace.document().mode() == Mode::Check))
            return m_workspace.openProgram(path);
        return text ? m_workspace.openText(*text, QFileInfo(path).absoluteFilePath())
                    : m_workspace.complain(text.error().message);
    }
    m_lessonFiles.open(path, [this] {
        // A built-in lesson, which has no file, and a student's feedback are for reading.
        const bool isFeedback =
            m_lesson.slides().value(0).moment.value(u"finding")["program"].isString();
        arrangeLesson(true, m_lesson.path().isEmpty() || isFeedback);
        m_player.showSlide(0);
        m_view->focusStage();
    });
}

void MainWindow::setShowsLesson(bool shown)
{
    arrangeLesson(shown, false);
}

void MainWindow::showLessonToRead()
{
    const bool wasOn = m_player.isOn();
    arrangeLesson(true, true);
    if (!wasOn)
        m_player.showSlide(m_lesson.current());
}

void MainWindow::arrangeLesson(bool shown, bool reading)
{
    m_workspace.setReading(reading);
    m_dock->setVisible(shown && !reading && !m_workspace.isPresenting());
    m_player.setOn(shown);
    fitText();
    follow();
}

void MainWindow::setPresenting(bool presenting)
{
    if (m_workspace.isPresenting() == presenting)
        return;
    m_workspace.setPresenting(presenting);
    if (presenting)
        m_windowedGeometry = saveGeometry();
    m_blank->hide();
    m_pen->setOn(false);
    m_pen->clear();
    m_pen->raise();
    arrangeChrome();
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, presenting));
    // Wayland restores it by itself, and disconnects a window that picks a size while it is full.
    if (!presenting && !QGuiApplication::platformName().startsWith(u"wayland"))
        restoreGeometry(m_windowedGeometry);
}

void MainWindow::toggleBlank()
{
    m_blank->setVisible(m_workspace.isPresenting() && m_blank->isHidden());
    m_blank->raise();
}

void MainWindow::escape()
{
    if (!m_blank->isHidden())
        m_blank->hide();
    else if (m_pen->isOn())
        m_pen->setOn(false);
    else if (m_dock->isAncestorOf(focusWidget()))
        m_view->focusStage();
    else if (!m_view->page().escape())
        setPresenting(false);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->ignore();
    if (SolverRunner &exports = m_exporter.runner(); exports.isRunning()) {
        const auto closeAfter = [this] { m_exporter.afterSuccess([this] { close(); }); };
        return ask(this, Tr::tr("Quit"), Tr::tr("An export is still running."),
                   {{QMessageBox::Ok, closeAfter, Tr::tr("Quit when it is done")},
                    {QMessageBox::Discard,
                     [this, &exports] {
                         exports.cancel();
                         close();
                     },
                     Tr::tr("Drop it and quit")},
                    {QMessageBox::Cancel}});
    }
    // An unsaved lesson is not dropped as long as the saved state keeps it.
    if (m_savedState.saveNow() || std::exchange(m_mayClose, false) || !m_lesson.isModified())
        return event->accept();
    m_lessonFiles.drop([this] {
        m_mayClose = true;
        close();
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    const QUrl url = event->mimeData()->urls().value(0);
    event->setDropAction(Qt::CopyAction); // Moving would delete the text at its source.
    event->accept();
    if (url.isLocalFile())
        openFile(url.toLocalFile());
    else
        m_workspace.openText(event->mimeData()->text());
}

bool MainWindow::event(QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move) {
        m_blank->setGeometry(rect());
        m_pen->setGeometry(rect());
        fitText();
        m_savedState.touch();
    } else if (event->type() == QEvent::WindowDeactivate && m_view) {
        m_view->page().abortGesture();
    }
    return QMainWindow::event(event);
}

void MainWindow::followLanguage()
{
    // No worker may be writing text meanwhile.
    if (m_language == m_preferences.language || m_workspace.isBusy() ||
        m_exporter.runner().isRunning())
        return;
    const Slides before = builtInSlides(m_workspace.makers());
    applyLanguage(m_language = m_preferences.language);
    m_workspace.retranslate();
    m_lesson.translate(before, builtInSlides(m_workspace.makers()));
    m_player.askAgain();
    const QString focus = focusWidget() ? focusWidget()->objectName() : QString();
    buildViews();
    for (QWidget *widget :
         m_view->page().findChildren<QWidget *>() + m_dock->findChildren<QWidget *>()) {
        if (!focus.isEmpty() && widget->objectName() == focus &&
            widget->focusPolicy() != Qt::NoFocus)
            widget->setFocus();
    }
}

void MainWindow::buildViews()
{
    auto *view = new WorkspaceView(m_puzzles, m_workspace, m_player);
    connect(view, &WorkspaceView::presentWanted, this, [this] { setPresenting(true); });
    connect(view, &WorkspaceView::lessonWanted, this,
            [this] { openFile(builtInLessonPath(m_workspace.document().id())); });
    const ReadingBar *bar = &view->readingBar();
    connect(bar, &ReadingBar::listWanted, this, [this] { askWhichSlide(this, m_player); });
    connect(bar, &ReadingBar::editorWanted, this, [this] { setShowsLesson(true); });
    connect(bar, &ReadingBar::closeWanted, this, [this] { setShowsLesson(false); });
    const std::unique_ptr<WorkspaceView> oldView(std::exchange(m_view, view));
    const std::unique_ptr<QWidget> oldPanel(m_lessonPanel);
    const int dockWidth = oldView && m_dock->isVisible() ? m_dock->width() : 15 * em();
    if (oldView) {
        view->takeOver(*oldView);
        takeCentralWidget();
        delete menuBar();
    }
    setCentralWidget(view);
    view->show(); // Or the dock would take its room meanwhile.
    m_lessonPanel = new LessonPanel(m_lesson, m_player, m_workspace);
    m_dock->setWindowTitle(Tr::tr("Lesson"));
    m_dock->setWidget(m_lessonPanel);
    resizeDocks({m_dock}, {dockWidth}, Qt::Horizontal);
    setMenuBar(new Menus(*this));
    arrangeChrome();
    m_pen->raise();
    view->focusStage();
}

bool MainWindow::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_dock && event->type() == QEvent::Close)
        setShowsLesson(false);
    // On X11 a text field claims Ctrl+E and Ctrl+D, as an Emacs would. The menus' commands come
    // first.
    return event->type() == QEvent::ShortcutOverride &&
           Menus::outranksFields(*static_cast<QKeyEvent *>(event), actions());
}

void MainWindow::arrangeChrome()
{
    menuBar()->setVisible(!m_workspace.isPresenting());
    m_status->setVisible(!m_workspace.isPresenting());

    arrangeLesson(m_player.isOn(), m_workspace.isReading());
}

void MainWindow::fitText()
{
    if (m_workspace.isReading() && !m_workspace.isPresenting()) // The bars take their share.
        return applyTextSize(m_preferences, {width(), height() * 5 / 6}, true);
    const bool docked = m_player.isOn() && !m_workspace.isPresenting();
    applyTextSize(m_preferences, {docked ? width() * 4 / 5 : width(), height()},
                  m_workspace.isPresenting());
}

void MainWindow::follow()
{
    if (!m_view)
        return;
    Document &document = m_workspace.document();
    // Undo follows the focus, but not into the menu bar, where it is about to be chosen.
    if (focusWidget() != menuWidget())
        m_undo.setActiveStack(m_dock->isAncestorOf(focusWidget()) ? &m_lesson.undoStack()
                                                                  : &document.undoStack());
    // Under a slide of text, advice on the example would be about a page that cannot be seen.
    m_status->setAdvice(m_player.showsText() && !m_workspace.isReading() ? QString()
                                                                         : m_workspace.advice());
    m_status->setSubject(document);
    m_pen->setBadge(m_pen->isOn()              ? Tr::tr("Pen")
                    : m_workspace.isUnlocked() ? Tr::tr("Clicks edit")
                                               : QString());
    // Qt shows a doubled placeholder as text.
    const QString name = QFileInfo(m_lesson.path()).fileName().replace("[*]", "[*][*]");
    setWindowTitle(name.isEmpty() ? Tr::tr("Lockstep[*]") : Tr::tr("%1[*] – Lockstep").arg(name));
    setWindowModified(m_lesson.isModified());
    m_savedState.touch();
    emit changed();
}

std::function<QJsonObject()> MainWindow::capture() const
{
    const QByteArray geometry = m_workspace.isPresenting() ? m_windowedGeometry : saveGeometry();
    const QJsonObject state{{"preferences", m_preferences.toJson()},

                            {"showsLesson", m_player.isOn()},
                            {"readsLesson", m_workspace.isReading()},
                            {"geometry", QString::fromLatin1(geometry.toBase64())}};
    return [state, pages = m_workspace.capture(), lesson = m_lesson.capture()] {
        QJsonObject whole = state;
        whole["pages"] = pages();
        whole["lesson"] = lesson();
        return whole;
    };
}

} // namespace lockstep
