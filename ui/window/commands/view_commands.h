#pragma once

#include "ui/canvas/frame.h"

#include <QList>
#include <QObject>

class QAction;

namespace patrol::ui {

class CanvasView;
class ToolBox;
struct ActionInfo;

/// Zooming, overlays and snapping. The choices are remembered.
class ViewCommands : public QObject {
    Q_OBJECT

public:
    ViewCommands(CanvasView& canvas, ToolBox& tools);

    /// With separators.
    QList<QAction*> actions() const { return m_actions; }
    QList<QAction*> toolbarActions() const { return m_toolbar; }

    void frameLevel();
    void frameSelection();

private:
    void addZoomActions();
    void addOverlayActions();
    void addArtAction();
    void addSnapActions();
    QAction* addOverlay(const ActionInfo& info, bool Overlays::* flag);

    CanvasView& m_canvas;
    ToolBox& m_tools;
    QList<QAction*> m_actions;
    QList<QAction*> m_toolbar;
};

} // namespace patrol::ui
