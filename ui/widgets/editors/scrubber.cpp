#include "ui/widgets/editors/scrubber.h"

#include "ui/widgets/forms/refusal.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QWidget>

namespace patrol::ui {

Scrubber::Scrubber(QWidget& label, Document& document, QString description, Scrub scrub)
    : QObject(&label), m_label(label), m_document(document), m_description(std::move(description)),
      m_scrub(std::move(scrub))
{
    label.setCursor(Qt::SizeHorCursor);
    label.setStatusTip(tr("Drag sideways to change this number."));
    label.installEventFilter(this);
}

bool Scrubber::eventFilter(QObject* /*watched*/, QEvent* event)
{
    constexpr double pixelsPerNotch = 4;
    const auto* mouse = event->isSinglePointEvent() ? static_cast<QSinglePointEvent*>(event) : nullptr;
    if (event->type() == QEvent::MouseButtonPress && mouse->button() == Qt::LeftButton) {
        // What was being typed is entered first, or it would interrupt the gesture.
        m_label.setFocus();
        m_gesture.emplace(m_document, m_description);
        m_pressedX = mouse->globalPosition().x();
        m_notches = 0;
        return true;
    }
    if (!m_gesture)
        return false;

    switch (event->type()) {
    case QEvent::MouseMove:
        moveTo(static_cast<int>((mouse->globalPosition().x() - m_pressedX) / pixelsPerNotch));
        return true;
    case QEvent::MouseButtonRelease:
        m_gesture->commit();
        m_gesture.reset();
        return true;
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
        if (static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape)
            return false;
        event->accept();
        m_document.cancelGesture();
        return true;
    default:
        return false;
    }
}

void Scrubber::moveTo(int notches)
{
    // Short of a limit, the nearest notch that is allowed.
    for (int notch = notches; notch != m_notches; notch += notch < m_notches ? 1 : -1) {
        try {
            // With no change, a built-in behaviour must not be copied into the level.
            m_gesture->update([&](Level& level) {
                if (notch != 0)
                    m_scrub(level, notch);
            });
            m_notches = notch;
            return;
        } catch (const Refusal&) {
            continue;
        }
    }
}

} // namespace patrol::ui
