#pragma once

#include <QObject>
#include <QTimer>

#include <functional>

class QWidget;

namespace patrol::ui {

class Document;

/// Brings a panel up to date after the level or the selection has changed: once for a burst of changes, only a few
/// times a second during a drag, and not until the panel is in view.
class Refresher : public QObject {
    Q_OBJECT

public:
    Refresher(Document& document, QWidget* panel, std::function<void()> refresh);

    void request();
    /// Does at once what was requested, if anything was.
    void flush();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Document& m_document;
    QWidget* m_panel;
    std::function<void()> m_refresh;
    QTimer m_timer;
    bool m_stale = true;
};

} // namespace patrol::ui
