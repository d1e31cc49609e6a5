#pragma once

#include "core/editing/geometry/point_edits.h"
#include "ui/canvas/level_scene.h"
#include "ui/tools/tool.h"

#include <QActionGroup>

#include <map>

class QMenu;

namespace patrol::ui {

class CanvasView;
class PathTool;
class SelectTool;
struct ActionInfo;

/// Holds the tools, hands the canvas's input to the current one, and draws it.
class ToolBox : public CanvasLayer, public CanvasInput {
    Q_OBJECT

public:
    /// What a tool adds, and so which of the settings matter to it.
    enum class Adds : std::uint8_t { Other, Walls, Guards };

    ToolBox(Document& document, Playback& playback, CanvasView& view);
    ~ToolBox() override;

    QList<QAction*> actions() const { return m_actions.actions(); }
    /// The same for a menu or a toolbar, with related tools gathered in submenus.
    const QList<QAction*>& entries() const { return m_menuEntries; }
    ToolSettings& settings() { return m_settings; }
    const ToolContext& context() const { return m_context; }
    QString hint() const;
    /// Whether a tool other than Select is in hand.
    bool isDrawing() const;
    Adds adds() const { return m_entries.at(m_current).adds; }

    /// Whether a shape is half drawn, and so not yet part of the level.
    bool hasDraft() const { return m_current->hasDraft(); }
    /// Ends that shape, if there is one, as Enter would.
    void finishDraft();
    /// Takes up the right tool, and draws on from that end of an open route or a thin wall.
    void extend(EntityId shape, ShapeEnd end);

    void draw(const Frame& frame) override;
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    bool wantsKey(const QKeyEvent& event) const override;
    void keyPress(const QKeyEvent& event) override;

Q_SIGNALS:
    void hintChanged(const QString& hint);
    void toolChanged();
    void contextMenuRequested(QPoint screenPosition);

private:
    struct Entry {
        QAction* action = nullptr;
        Adds adds = Adds::Other;
    };

    void addTools();
    void addItemTools();
    void addZoneTools();
    /// Tools that are added until endGroup() go in this submenu.
    void beginGroup(const ActionInfo& info);
    void endGroup() { m_openGroup = nullptr; }
    template <typename T>
    T* add(T* tool, Adds adds, const ActionInfo& info);
    void takeUp(Tool* tool);
    /// Takes the click as a throw, if that is what it means.
    bool throws(const Pointer& pointer);
    void escape();
    void refresh();
    template <typename Call>
    void dispatch(const Call& call);

    CanvasView& m_view;
    ToolSettings m_settings;
    ToolContext m_context;
    QActionGroup m_actions{this};
    std::map<Tool*, Entry> m_entries;
    QList<QAction*> m_menuEntries;
    QMenu* m_openGroup = nullptr;
    std::optional<QPointF> m_pointerPixel;
    SelectTool* m_select = nullptr;
    PathTool* m_route = nullptr;
    PathTool* m_thinWall = nullptr;
    Tool* m_current = nullptr;
    bool m_toolIsActing = false;
    /// The current tool was taken up for one extension only.
    bool m_toolIsBorrowed = false;
    QString m_lastHint;
};

} // namespace patrol::ui
