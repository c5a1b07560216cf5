#include "ui/shell/mainwindow.h"

#include "solvers/core/text.h"
#include "solvers/core/tr.h"
#include "ui/lessons/lessonpanel.h"
#include "ui/shell/dialogs.h"
#include "ui/shell/exporter.h"
#include "ui/shell/menus.h"
#include "ui/shell/statusstrip.h"
#include "ui/widgets/draw.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>

namespace lockstep {

MainWindow::MainWindow(PuzzleList listPuzzles, const QString &stateFolder)
    : m_listPuzzles(listPuzzles), m_savedState(stateFolder, [this] { return capture(); }),
      m_exporter(new Exporter(this)), m_blank(new QWidget(this))
{
    const QJsonObject saved = m_savedState.load();
    m_preferences = Preferences::fromJson(saved["preferences"].toObject());
    applyLanguage(m_preferences.language);
    applyLook(m_preferences);
    fitText();
    setMinimumSize(700, 450); // Not the layout's, which could push the window off a small screen.
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    m_blank->setObjectName("blank");
    m_blank->setPalette(QPalette(Qt::black));
    m_blank->setAutoFillBackground(true);
    m_blank->hide();
    m_undo.addStack(&m_lesson.undoStack());
    const bool lessonIsBack = m_lesson.restore(saved["lesson"].toObject(), listPuzzles());
    m_showsLesson = saved["showsLesson"].toBool();
    build(saved["pages"].toObject());
    if (!lessonIsBack)
        showFailure(this, Tr::tr("The unsaved lesson could not be read. It is kept in “%1”.")
                              .arg(m_savedState.setAside()));
    if (!restoreGeometry(QByteArray::fromBase64(saved["geometry"].toString().toLatin1())))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(0, 30)));

    connect(&m_lesson, &LessonDocument::changed, this, &MainWindow::follow);
    connect(&m_lesson.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::follow);
    connect(qApp, &QApplication::focusChanged, this, &MainWindow::follow);
    connect(&m_exporter->runner(), &SolverRunner::started, this,
            [this] { m_status->follow(&m_exporter->runner()); });
    connect(m_exporter, &Exporter::succeeded, this,
            [this](const QString &message) { m_status->showMessage(message, 6000); });
    connect(m_exporter, &Exporter::failed, this,
            [this](const QString &message) { m_workspace->complain(message); });
}

MainWindow::~MainWindow()
{
    // The parts refer to members, which go before a widget's children do.
    disconnect(qApp, nullptr, this, nullptr);
    m_lesson.undoStack().disconnect(this);
    tearDown();
}

void MainWindow::setPreferences(const Preferences &preferences)
{
    const Preferences before = std::exchange(m_preferences, preferences);
    applyLook(m_preferences);
    fitText();
    m_workspace->refreshPages();
    if (before.language != preferences.language) {
        // Later, because the menu that asked for this is among the things replaced.
        QTimer::singleShot(0, this, &MainWindow::changeLanguage);
    }
    follow();
}

void MainWindow::openFile(const QString &path)
{
    if (!path.endsWith(u".lockstep", Qt::CaseInsensitive)) {
        const auto text = readTextFile(path);
        return text ? m_workspace->openText(*text) : m_workspace->complain(text.error().message);
    }
    if (m_lessonFiles.open(path, m_workspace->puzzles())) {
        setShowsLesson(true);
        m_player->showSlide(0);
        m_workspace->page().setFocus();
    }
}

void MainWindow::setShowsLesson(bool shown)
{
    m_showsLesson = shown;
    m_dock->setVisible(shown && !m_presenting);
    m_player->setActive(shown);
    fitText();
    follow();
}

void MainWindow::setPresenting(bool presenting)
{
    if (std::exchange(m_presenting, presenting) == presenting)
        return;
    if (presenting)
        m_windowedGeometry = saveGeometry();
    m_blank->hide();
    arrangeChrome();
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, presenting));
    if (!presenting)
        restoreGeometry(m_windowedGeometry);
}

void MainWindow::toggleBlank()
{
    m_blank->setVisible(m_presenting && m_blank->isHidden());
    m_blank->raise();
}

void MainWindow::escape()
{
    if (!m_blank->isHidden())
        m_blank->hide();
    else if (m_dock->isAncestorOf(focusWidget()))
        m_workspace->page().setFocus();
    else if (!m_workspace->page().escape())
        setPresenting(false);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    // An unsaved lesson is not dropped as long as the saved state keeps it.
    event->setAccepted(m_savedState.saveNow() || m_lessonFiles.mayDrop());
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
        m_workspace->openText(event->mimeData()->text());
}

bool MainWindow::event(QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move) {
        m_blank->setGeometry(rect());
        fitText();
        m_savedState.touch();
    } else if (event->type() == QEvent::WindowDeactivate && m_workspace) {
        m_workspace->page().abortGesture();
    }
    return QMainWindow::event(event);
}

void MainWindow::changeLanguage()
{
    // No worker may be writing text meanwhile.
    if (SolverRunner &exports = m_exporter->runner(); exports.isRunning()) {
        connect(&exports, &SolverRunner::stopped, this, &MainWindow::changeLanguage,
                Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
        return;
    }
    const QJsonObject pages = m_workspace->state();
    tearDown();
    applyLanguage(m_preferences.language);
    build(pages);
}

void MainWindow::build(const QJsonObject &pages)
{
    m_status = new StatusStrip;
    setStatusBar(m_status);
    m_workspace = new Workspace(m_listPuzzles(), pages);
    setCentralWidget(m_workspace);
    m_player = new LessonPlayer(m_lesson, *m_workspace, m_workspace);
    m_lessonPanel = new LessonPanel(m_lesson, *m_player, *m_workspace);
    m_dock = new QDockWidget(Tr::tr("Lesson"));
    m_dock->setFeatures(QDockWidget::DockWidgetClosable);
    m_dock->setWidget(m_lessonPanel);
    addDockWidget(Qt::LeftDockWidgetArea, m_dock);
    resizeDocks({m_dock}, {15 * em()}, Qt::Horizontal);
    m_dock->installEventFilter(this);
    setMenuBar(new Menus(*this));

    connect(m_workspace, &Workspace::changed, this, &MainWindow::follow);
    connect(m_workspace, &Workspace::working, m_status, &StatusStrip::follow);
    connect(m_workspace, &Workspace::presentWanted, this, [this] { setPresenting(true); });
    for (SolverRunner *runner : m_workspace->page().runners() + QList{&m_exporter->runner()}) {
        if (runner->isRunning())
            m_status->follow(runner);
    }
    arrangeChrome();
}

void MainWindow::tearDown()
{
    Workspace *workspace = std::exchange(m_workspace, nullptr);
    workspace->disconnect(this);
    delete menuBar();
    delete m_dock;
    delete workspace;
    delete m_status;
}

bool MainWindow::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_dock && event->type() == QEvent::Close)
        setShowsLesson(false);
    return false;
}

void MainWindow::arrangeChrome()
{
    menuBar()->setVisible(!m_presenting);
    m_status->setVisible(!m_presenting);
    m_workspace->setPresenting(m_presenting);
    setShowsLesson(m_showsLesson);
}

void MainWindow::fitText()
{
    const bool docked = m_showsLesson && !m_presenting;
    applyTextSize(m_preferences, {docked ? width() * 4 / 5 : width(), height()}, m_presenting);
}

void MainWindow::follow()
{
    if (!m_workspace)
        return;
    Page &page = m_workspace->page();
    m_undo.addStack(&page.undoStack());
    // Undo follows the focus, but not into the menu bar, where it is about to be chosen.
    if (focusWidget() != menuWidget())
        m_undo.setActiveStack(m_dock->isAncestorOf(focusWidget()) ? &m_lesson.undoStack()
                                                                  : &page.undoStack());
    m_status->setAdvice(m_workspace->advice());
    m_status->setSubject(page.runners().constFirst(), page.isAnswerHidden());
    const QString name = QFileInfo(m_lesson.path()).fileName();
    setWindowTitle(name.isEmpty() ? Tr::tr("Lockstep[*]") : Tr::tr("%1[*] – Lockstep").arg(name));
    setWindowModified(m_lesson.isModified());
    m_savedState.touch();
    emit changed();
}

std::function<QJsonObject()> MainWindow::capture() const
{
    const QByteArray geometry = m_presenting ? m_windowedGeometry : saveGeometry();
    const QJsonObject state{{"preferences", m_preferences.toJson()},
                            {"pages", m_workspace->state()},
                            {"showsLesson", m_showsLesson},
                            {"geometry", QString::fromLatin1(geometry.toBase64())}};
    return [state, lesson = m_lesson.capture()] {
        QJsonObject whole = state;
        whole["lesson"] = lesson();
        return whole;
    };
}

} // namespace lockstep
