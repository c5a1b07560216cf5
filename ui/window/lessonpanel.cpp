#include "ui/window/lessonpanel.h"

#include "solvers/core/tr.h"
#include "ui/paint/draw.h"
#include "ui/widgets/controls.h"
#include "ui/window/dialogs.h"
#include "ui/window/orderedlist.h"
#include "ui/window/questiondialog.h"

#include <QGuiApplication>
#include <QPlainTextEdit>

namespace lockstep {

namespace {

QString labelOf(const Slide &slide, int index)
{
    return (!slide.question.isEmpty() ? Tr::tr("%1. ? %2")
            : !slide.until.isEmpty()  ? Tr::tr("%1. ▸ %2")
                                      : Tr::tr("%1. %2"))
        .arg(QString::number(index + 1), slide.title.left(100));
}

} // namespace

LessonPanel::LessonPanel(LessonDocument &document, LessonPlayer &player, Workspace &workspace)
    : m_document(document), m_player(player), m_workspace(workspace), m_list(new OrderedList),
      m_title(lineEdit(Tr::tr("Title"), "titleField")), m_note(textBox())
{
    m_list->setObjectName("slides");
    m_list->setAccessibleName(Tr::tr("Slides"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSpacing(2);
    m_list->setUniformItemSizes(true);
    m_note->setObjectName("noteField");
    m_note->setAccessibleName(Tr::tr("Note"));
    m_note->setPlaceholderText(Tr::tr("Note"));
    m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QVBoxLayout *layout = column({m_list, m_title, m_note}, this);
    layout->setContentsMargins(8, 4, 0, 2);
    layout->setStretchFactor(m_list, 7);
    layout->setStretchFactor(m_note, 2);
    addButtons();

    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        m_pressVisited = QGuiApplication::mouseButtons() != Qt::NoButton;
        m_player.showSlide(row);
    });
    // A click on the current slide starts it again.
    connect(m_list, &QListWidget::itemClicked, this, [this] {
        if (!std::exchange(m_pressVisited, false))
            m_player.showSlide(m_list->currentRow());
    });
    connect(m_list, &OrderedList::moveWanted, this, &LessonPanel::moveSlide);
    connect(m_title, &QLineEdit::textEdited, this, [this](const QString &text) {
        editSlide([&](Slide &slide) { slide.title = text; }, 2 * m_document.current());
    });
    connect(m_note, &QPlainTextEdit::textChanged, this, [this] {
        editSlide([this](Slide &slide) { slide.note = m_note->toPlainText(); },
                  2 * m_document.current() + 1);
    });
    connect(&document, &LessonDocument::changed, this, &LessonPanel::showLesson);
    showLesson();
}

void LessonPanel::addMoment()
{
    addSlide({m_workspace.document().outline().title, {}, m_workspace.document().moment()});
}

void LessonPanel::addText()
{
    addSlide({Tr::tr("Title"), {}, {}});
}

void LessonPanel::editQuestion()
{
    const Slide slide = m_document.slides().value(m_document.current());
    if (slide.moment["mode"] == idOf(Mode::Quiz))
        return m_workspace.complain(Tr::tr("This slide is in Quiz, which asks its own question."));
    auto *dialog = new QuestionDialog(slide.asks(), window());
    // The dialog outlives this panel if the language changes.
    openDialog(dialog, [dialog, &document = m_document, &player = m_player] {
        Slides slides = document.slides();
        if (document.current() < 0)
            return;
        slides[document.current()].question = dialog->json();
        document.edit(slides, document.current());
        player.showSlide(document.current());
    });
}

void LessonPanel::addSlide(const Slide &slide)
{
    Slides slides = m_document.slides();
    const int at = m_document.current() + 1;
    slides.insert(at, slide);
    if (!commit(slides, at))
        return;
    m_title->setFocus();
    m_title->selectAll();
}

void LessonPanel::addButtons()
{
    const auto add = [this](const QString &text, const char *name, const QString &tip, auto act) {
        QPushButton *made = button(text, name, this, [this, act] {
            m_list->setFocus(); // Undo follows the focus.
            act();
        });
        made->setToolTip(tip);
        made->setAccessibleName(tip);
        m_needSlide.append(made);
        return made;
    };
    QPushButton *update = add(Tr::tr("Replace with this moment"), "updateSlide",
                              Tr::tr("Make the slide show this moment, and keep its words"),
                              [this] { restartSlide(); });
    QPushButton *question =
        add(Tr::tr("Question…"), "slideQuestion",
            Tr::tr("Write a multiple-choice question for the slide"), [this] { editQuestion(); });
    m_end = add(Tr::tr("End here"), "endSlide",
                Tr::tr("Make Page Down step to this position, by the chosen unit"),
                [this] { toggleEnd(); });
    m_end->setCheckable(true);
    QPushButton *up = add(QStringLiteral("↑"), "slideUp", Tr::tr("Move the slide up"),
                          [this] { moveSlide(m_document.current() - 1); });
    QPushButton *down = add(QStringLiteral("↓"), "slideDown", Tr::tr("Move the slide down"),
                            [this] { moveSlide(m_document.current() + 1); });
    QPushButton *remove =
        add(Tr::tr("Delete"), "deleteSlide", Tr::tr("Delete the slide"), [this] { deleteSlide(); });
    m_needSlide << m_title << m_note;

    auto *all = static_cast<QVBoxLayout *>(layout());
    all->insertWidget(0,
                      button(Tr::tr("Add this moment"), "addSlide", this, &LessonPanel::addMoment));
    all->insertWidget(
        1, button(Tr::tr("Add a slide of text"), "addText", this, &LessonPanel::addText));
    all->addWidget(update);
    all->addLayout(row({m_end, question}));
    all->addLayout(row({up, down, remove}));
}

void LessonPanel::editSlide(const std::function<void(Slide &)> &alter, int series)
{
    if (m_document.current() < 0)
        return;
    Slides slides = m_document.slides();
    alter(slides[m_document.current()]);
    m_document.edit(slides, m_document.current(), series);
}

bool LessonPanel::commit(const Slides &slides, int current)
{
    const Status status = checkLimits({slides});
    if (status) {
        m_document.edit(slides, current);
        if (!slides[current].isText())
            m_workspace.document().setEdited(false);
    } else {
        m_workspace.complain(status.error().message);
    }
    return bool(status);
}

void LessonPanel::restartSlide()
{
    Slides slides = m_document.slides();
    Slide &slide = slides[m_document.current()];
    const Document &page = m_workspace.document();
    if (page.mode() == Mode::Quiz && !slide.question.isEmpty())
        return m_workspace.complain(
            Tr::tr("Quiz asks its own question. Remove the slide's question first."));
    if (!page.poses(slide.moment))
        slide.until = {};
    QJsonObject moment = page.moment();
    const QJsonObject unknown = slide.moment.value(u"puzzle") == page.id()
                                    ? unknownIn(slide.moment, page.keys())
                                    : QJsonObject();
    for (auto entry = unknown.begin(); entry != unknown.end(); ++entry)
        moment[entry.key()] = entry.value();
    slide.moment = moment;
    commit(slides, m_document.current());
}

void LessonPanel::moveSlide(int row)
{
    Slides slides = m_document.slides();
    const int to = std::clamp(row, 0, int(slides.size()) - 1);
    slides.move(m_document.current(), to);
    m_document.edit(slides, to);
}

void LessonPanel::deleteSlide()
{
    Slides slides = m_document.slides();
    slides.removeAt(m_document.current());
    m_document.edit(slides, m_document.current());
}

void LessonPanel::toggleEnd()
{
    const Document &page = m_workspace.document();
    const QJsonObject moment = page.moment();
    editSlide([&](Slide &slide) {
        if (!slide.until.isEmpty()) {
            slide.until = {};
        } else if (page.isSolved() && page.poses(slide.moment) &&
                   page.timeline().position() >
                       page.positionFromJson(slide.moment.value(u"position").toObject())) {
            slide.until = moment["position"].toObject();
            slide.moment["unit"] = moment["unit"];
        } else {
            m_workspace.complain(
                Tr::tr("First step forward from the slide's own moment to where it should end."));
        }
    });
    showLesson();
}

void LessonPanel::showLesson()
{
    const Slides &slides = m_document.slides();
    const QSignalBlocker quietList(m_list);
    const QSignalBlocker quietNote(m_note);
    while (m_list->count() > slides.size())
        delete m_list->takeItem(m_list->count() - 1);
    for (int index = 0; index < slides.size(); ++index) {
        if (index == m_list->count())
            m_list->addItem(QString());
        m_list->item(index)->setText(labelOf(slides[index], index));
    }
    m_list->setCurrentRow(m_document.current());
    const Slide slide = slides.value(m_document.current());
    if (m_title->text() != slide.title) {
        m_title->setText(slide.title);
        m_title->setCursorPosition(0);
    }
    if (m_note->toPlainText() != slide.note)
        m_note->setPlainText(slide.note);
    m_end->setChecked(!slide.until.isEmpty());
    for (QWidget *widget : std::as_const(m_needSlide))
        widget->setEnabled(!slides.isEmpty());
    m_end->setEnabled(!slide.isText());
}

} // namespace lockstep
