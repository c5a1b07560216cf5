#include "ui/jigsaw/view/matinput.h"

#include <QMouseEvent>

namespace lockstep::jigsaw {
namespace {

using Grip = MatView::Grip;

/// Less than the platform's usual distance, so that a piece answers the hand at once.
constexpr int dragThreshold = 4;

/// The side of a piece that lies in @p direction from its centre, clockwise from the top.
int sideTowards(QPointF direction)
{
    if (std::abs(direction.x()) > std::abs(direction.y()))
        return direction.x() > 0 ? 1 : 3;
    return direction.y() > 0 ? 2 : 0;
}

} // namespace

MatInput::MatInput(MatView &view, JigsawDocument &document) : m_view(view), m_document(document)
{
    view.installEventFilter(this);
    connect(&view, &MatView::matWanted, &document, &JigsawDocument::play);
    connect(&document, &Document::edited, this, [this] { m_press.reset(); });
}

bool MatInput::takeKey(const QKeyEvent &event)
{
    const QPoint direction = arrowDirection(event);
    const bool shift = event.modifiers() & Qt::ShiftModifier;
    if (m_press || m_view.holds(Grip::Dragged) || (direction.isNull() && !isEnter(event)))
        return false;
    if (m_view.holds(Grip::Clicked))
        m_view.letGo();
    const bool hadCursor = m_view.isSelectedByKeys();
    const int piece = m_view.selected().value_or(0);
    m_view.select(piece, true);
    const bool edits = m_view.scene().isEditing;
    if (isEnter(event) && edits)
        m_document.setEditing(false);
    else if (isEnter(event))
        pressEnter(shift);
    else if (m_view.hand())
        steer(direction, shift);
    else if (edits && shift)
        m_document.changeEdge(piece, sideTowards(direction), 1);
    else if (hadCursor)
        m_view.select(m_view.matGeometry().pieceBeside(m_view.scene().mat, piece, direction), true);
    return true;
}

bool MatInput::abortGesture()
{
    const bool pressed = std::exchange(m_press, std::nullopt).has_value();
    return m_view.letGo() || pressed;
}

void MatInput::turn(int direction)
{
    if (m_press)
        m_view.pickUp(Grip::Dragged, std::exchange(m_press, std::nullopt)->isAlone, m_pointer);
    if (m_view.hand() && !m_view.holds(Grip::Clicked))
        return m_view.steer([=](Hand &hand) { hand.turn(direction); });
    // A click on another piece must not lose the turn, so a clicked piece turns on the mat.
    const bool wasClicked = m_view.hand().has_value();
    if (const auto piece = subject())
        m_document.play(m_view.scene().mat.turned(*piece, direction));
    if (wasClicked)
        m_view.pickUp(Grip::Clicked, false);
}

void MatInput::turnRound()
{
    if (!m_view.hand() || m_view.holds(Grip::Clicked))
        return m_document.turnWholeRow(m_view.selected());
    m_view.steer([](Hand &hand) {
        for (int quarters = hand.held().length() == 1 ? 2 : 1; quarters > 0; --quarters)
            hand.turn(1);
    });
}

void MatInput::takeOut()
{
    abortGesture();
    if (const auto piece = subject())
        m_document.play(m_view.scene().mat.freed(*piece));
}

void MatInput::place()
{
    const int piece = subject().value_or(0);
    const Mat before = m_view.scene().mat;
    m_document.place(piece);
    m_view.select(piece, true);
    if (m_view.scene().mat != before)
        selectNextLoose();
}

bool MatInput::eventFilter(QObject *, QEvent *event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(*static_cast<QMouseEvent *>(event), event->type() == QEvent::MouseButtonDblClick);
        return true;
    case QEvent::MouseMove:
        move(*static_cast<QMouseEvent *>(event));
        return true;
    case QEvent::MouseButtonRelease:
        release(*static_cast<QMouseEvent *>(event));
        return true;
    case QEvent::Wheel:
        scroll(*static_cast<QWheelEvent *>(event));
        return true;
    case QEvent::FocusOut:
        abortGesture();
        return false;
    default:
        return false;
    }
}

void MatInput::press(const QMouseEvent &event, bool isSecond)
{
    m_pointer = event.position();
    const bool shift = event.modifiers() & Qt::ShiftModifier;
    const bool isRight = event.button() == Qt::RightButton;
    const bool holding = m_press || m_view.holds(Grip::Dragged);
    const auto piece = pieceAt(m_pointer);
    if ((!isRight && event.button() != Qt::LeftButton) || editEdgeAt(m_pointer, isRight ? -1 : 1))
        return;
    if (isRight) {
        if (!holding && piece)
            m_view.select(piece, false);
        if (holding || piece)
            turn(shift ? -1 : 1);
        return;
    }
    const QMap<int, QRectF> buttons = m_view.buttons();
    for (auto button = buttons.begin(); button != buttons.end(); ++button) {
        if (button->contains(m_pointer))
            return button.key() == 0 ? takeOut() : turn(button.key());
    }
    const bool isClicked = m_view.holds(Grip::Clicked);
    if (isClicked && !piece && m_view.matGeometry().area().contains(m_pointer)) {
        m_view.follow(m_pointer);
        return m_view.putDown();
    }
    const bool wasInHand = isClicked && piece == m_view.selected();
    abortGesture();
    m_view.select(piece, false);
    if (piece && isSecond && wasInHand)
        m_document.place(*piece);
    else if (piece)
        m_press = {m_pointer, shift, wasInHand};
}

void MatInput::move(const QMouseEvent &event)
{
    m_pointer = event.position();
    if ((m_press || m_view.holds(Grip::Dragged)) && !(event.buttons() & Qt::LeftButton))
        abortGesture(); // The release went to another window.
    if (m_press && (m_pointer - m_press->at).manhattanLength() >= dragThreshold) {
        m_view.pickUp(Grip::Dragged, m_press->isAlone, m_press->at);
        m_press.reset();
    }
    if (!m_view.holds(Grip::Keyed))
        m_view.follow(m_pointer);
    const auto overPiece = m_view.scene().isEditing ? Qt::PointingHandCursor : Qt::OpenHandCursor;
    m_view.setCursor(m_view.holds(Grip::Dragged) ? Qt::ClosedHandCursor
                     : pieceAt(m_pointer)        ? overPiece
                                                 : Qt::ArrowCursor);
}

void MatInput::release(const QMouseEvent &event)
{
    if (event.button() != Qt::LeftButton)
        return;
    m_pointer = event.position();
    if (const auto press = std::exchange(m_press, std::nullopt); press && !press->wasInHand) {
        m_view.pickUp(Grip::Clicked, press->isAlone);
    } else if (m_view.holds(Grip::Dragged)) {
        // Just past the rim is near enough, for the end of a row that lies against it.
        const qreal slack = m_view.matGeometry().side();
        m_view.follow(m_pointer);
        if (QRectF(m_view.rect()).adjusted(-slack, -slack, slack, slack).contains(m_pointer))
            m_view.putDown();
        m_view.letGo();
    }
}

void MatInput::scroll(const QWheelEvent &event)
{
    const int steps = m_wheelSteps.take(event);
    m_pointer = event.position();
    if (steps == 0 || editEdgeAt(m_pointer, steps))
        return;
    const auto piece = pieceAt(m_pointer);
    if (!m_press && (!m_view.hand() || (m_view.holds(Grip::Clicked) && piece)))
        m_view.select(piece, false);
    turn(-steps);
}

void MatInput::pressEnter(bool alone)
{
    if (!m_view.hand()) {
        const Mat &mat = m_view.scene().mat;
        const bool isLoose =
            !mat.hasRow() || mat.leading().indexOf(m_view.selected().value_or(0)) < 0;
        m_view.pickUp(Grip::Keyed, alone);
        if (isLoose)
            m_view.steer(&Hand::aimAtRow);
        return;
    }
    m_view.putDown();
    const Mat &mat = m_view.scene().mat;
    if (mat.hasRow() && mat.leading().indexOf(m_view.selected().value_or(0)) >= 0)
        selectNextLoose();
}

void MatInput::steer(QPoint direction, bool freely)
{
    m_view.steer([=](Hand &hand) {
        if (direction.x() != 0 && !freely)
            hand.aimAtNext(direction.x());
        else
            hand.moveTo(hand.held().at + QPointF(direction) * (freely ? 0.5 : Strip::linePitch));
    });
}

bool MatInput::editEdgeAt(QPointF point, int step)
{
    if (!m_view.scene().isEditing)
        return false;
    const auto piece = pieceAt(point);
    m_view.select(piece, false);
    if (piece)
        m_document.changeEdge(*piece, sideTowards(point - m_view.poseShown(*piece).centre), step);
    return true;
}

std::optional<int> MatInput::pieceAt(QPointF point) const
{
    return m_view.matGeometry().pieceAt(m_view.scene().problem, m_view.scene().mat, point);
}

std::optional<int> MatInput::subject()
{
    if (!m_view.selected() && m_view.underMouse())
        m_view.select(pieceAt(m_pointer), false);
    return m_view.selected();
}

void MatInput::selectNextLoose()
{
    const Mat &mat = m_view.scene().mat;
    for (int piece = 0; piece < mat.size; ++piece) {
        if (mat.leading().indexOf(piece) < 0)
            return m_view.select(piece, true);
    }
}

} // namespace lockstep::jigsaw
