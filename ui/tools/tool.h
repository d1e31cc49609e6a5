#pragma once

#include "core/model/level.h"
#include "ui/canvas/canvas_input.h"
#include "ui/canvas/frame.h"

#include <QObject>

namespace patrol::ui {

class Document;
class LevelScene;
class Playback;

struct ToolSettings {
    bool snapToGrid = true;
    bool snapToPoints = true;
    Blocks blocks = Blocks::Both;      ///< Of new walls.
    std::string behaviour = "classic"; ///< Of new guards.
    bool changesOneGuard = false;      ///< Whether a cone's handles spare the other guards of its behaviour.
};

/// What tools work on.
struct ToolContext {
    Document& document;
    Playback& playback;
    const LevelScene& scene;
    const ToolSettings& settings;
};

/// How near, in pixels, the pointer must be to take hold of something.
constexpr double pickReach = 7;

/// Interprets the mouse and keys, and draws what is not yet part of the level.
class Tool : public QObject, public CanvasInput {
    Q_OBJECT

public:
    explicit Tool(const ToolContext& context) : m_context(context) {}

    /// What clicks and keys do just now.
    virtual QString hint() const = 0;
    virtual Qt::CursorShape cursor() const { return Qt::CrossCursor; }
    virtual void draw(const Frame& frame) const = 0;
    /// Whether something is half done.
    virtual bool isBusy() const = 0;
    /// Drops whatever is half done, and leaves no undo step.
    virtual void cancel() = 0;
    /// Something else has edited the level, which what is half done may refer to.
    virtual void followEdit() { cancel(); }
    /// Whether enough of a shape is drawn for finishDraft() to put it into the level.
    virtual bool hasDraft() const { return false; }
    virtual void finishDraft() {}

    void release(const Pointer& /*pointer*/) override {}
    void doubleClick(const Pointer& pointer) override { press(pointer); }
    bool wantsKey(const QKeyEvent& /*event*/) const override { return false; }
    void keyPress(const QKeyEvent& /*event*/) override {}

protected:
    const ToolContext& context() const { return m_context; }

private:
    ToolContext m_context;
};

} // namespace patrol::ui
