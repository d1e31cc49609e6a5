#include "ui/widgets/refresher.h"

#include "ui/document/document.h"

#include <QEvent>
#include <QWidget>

#include <utility>

namespace patrol::ui {

Refresher::Refresher(Document& document, QWidget* panel, std::function<void()> refresh)
    : QObject(panel), m_document(document), m_panel(panel), m_refresh(std::move(refresh))
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Refresher::flush);
    connect(&document, &Document::levelChanged, this, &Refresher::request);
    connect(&document, &Document::selectionChanged, this, &Refresher::request);
    connect(&document, &Document::gestureEnded, this, [this] {
        m_timer.stop();
        request();
    });
    panel->installEventFilter(this);
}

void Refresher::request()
{
    constexpr int millisecondsInDrag = 60;
    m_stale = true;
    if (m_panel->isVisible() && !m_timer.isActive())
        m_timer.start(m_document.inGesture() ? millisecondsInDrag : 0);
}

void Refresher::flush()
{
    m_timer.stop();
    if (std::exchange(m_stale, false))
        m_refresh();
}

bool Refresher::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Show)
        flush();
    return false;
}

} // namespace patrol::ui
