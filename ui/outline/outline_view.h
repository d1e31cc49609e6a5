#pragma once

#include <QTreeView>

namespace patrol::ui {

/// The outline's tree. Its eyes and padlocks are switched by a click that leaves the selection alone.
class OutlineView : public QTreeView {
    Q_OBJECT

public:
    explicit OutlineView(QAbstractItemModel* model);

Q_SIGNALS:
    /// An entity was double-clicked, or Enter was pressed on it.
    void entityActivated();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    bool switchFlagAt(const QMouseEvent& event);

    bool m_pressedFlag = false;
};

} // namespace patrol::ui
