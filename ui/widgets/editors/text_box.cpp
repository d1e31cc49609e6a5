#include "ui/widgets/editors/text_box.h"

#include <QKeyEvent>
#include <QPainter>

#include <limits>
#include <utility>

namespace patrol::ui {

namespace {

constexpr int affixMargin = 5;

} // namespace

TextBox::TextBox(QWidget* parent) : QLineEdit(parent)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setMaxLength(std::numeric_limits<int>::max());
}

void TextBox::setAffixes(const QString& prefix, const QString& suffix)
{
    m_prefix = prefix;
    m_suffix = suffix;
    const auto roomFor = [this](const QString& affix) {
        return affix.isEmpty() ? 0 : fontMetrics().horizontalAdvance(affix) + affixMargin;
    };
    setTextMargins(roomFor(prefix), 0, roomFor(suffix), 0);
}

void TextBox::display(const QString& exact, const QString& brief)
{
    m_exact = exact;
    m_brief = brief;
    if (!isModified())
        showValue();
}

void TextBox::discardTyping()
{
    setModified(false);
    showValue();
}

void TextBox::showValue()
{
    const QString& wanted = hasFocus() ? m_exact : m_brief;
    if (text() != wanted) {
        setText(wanted);
        if (hasFocus())
            selectAll();
    }
    if (!hasFocus())
        setCursorPosition(0);
}

void TextBox::enter()
{
    if (isModified())
        Q_EMIT entered(text());
}

bool TextBox::event(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return QLineEdit::event(event);
    event->setAccepted(overridesShortcut(static_cast<QKeyEvent*>(event)));
    return event->isAccepted();
}

bool TextBox::overridesShortcut(QKeyEvent* event)
{
    // With nothing typed, undo belongs to the document.
    if (event->matches(QKeySequence::Undo) || event->matches(QKeySequence::Redo) || event->key() == Qt::Key_Escape)
        return isModified();
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down || event->key() == Qt::Key_Return)
        return true;
    QLineEdit::event(event);
    // A command such as Save must see what was typed.
    const bool isLetter = event->key() >= Qt::Key_A && event->key() <= Qt::Key_Z;
    if (!event->isAccepted() && isLetter && event->modifiers().testFlag(Qt::ControlModifier))
        enter();
    return event->isAccepted();
}

void TextBox::keyPressEvent(QKeyEvent* event)
{
    const double step = event->modifiers().testFlag(Qt::ShiftModifier) ? 0.1 : 1;
    switch (event->key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        enter();
        selectAll();
        break;
    case Qt::Key_Escape:
        discardTyping();
        Q_EMIT cancelled();
        break;
    case Qt::Key_Up:
    case Qt::Key_Down:
        enter();
        if (!isModified())
            Q_EMIT stepped(event->key() == Qt::Key_Up ? step : -step);
        break;
    case Qt::Key_Backspace:
    case Qt::Key_Delete:
        QLineEdit::keyPressEvent(event);
        // A box for values that differ is empty already, and this is how they are all unset.
        setModified(isModified() || text().isEmpty());
        break;
    default:
        QLineEdit::keyPressEvent(event);
    }
}

void TextBox::focusInEvent(QFocusEvent* event)
{
    if (!isModified())
        showValue();
    m_focusedByClick = event->reason() == Qt::MouseFocusReason;
    QLineEdit::focusInEvent(event);
}

void TextBox::focusOutEvent(QFocusEvent* event)
{
    QLineEdit::focusOutEvent(event);
    if (event->reason() == Qt::PopupFocusReason)
        return;
    enter();
    discardTyping();
}

void TextBox::mousePressEvent(QMouseEvent* event)
{
    // The first click selects the value, so that typing replaces it.
    if (std::exchange(m_focusedByClick, false) && event->button() == Qt::LeftButton)
        selectAll();
    else
        QLineEdit::mousePressEvent(event);
}

void TextBox::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    const QRect inside = rect().adjusted(affixMargin, 0, -affixMargin, 0);
    painter.drawText(inside, Qt::AlignLeft | Qt::AlignVCenter, m_prefix);
    painter.drawText(inside, Qt::AlignRight | Qt::AlignVCenter, m_suffix);
}

} // namespace patrol::ui
