#pragma once

#include "ui/canvas/level_scene.h"
#include "ui/tools/tool.h"

namespace patrol::ui {

/// Marks what is selected.
class SelectionLayer : public CanvasLayer {
    Q_OBJECT

public:
    SelectionLayer(LevelScene& scene, const ToolContext& context);

    void draw(const Frame& frame) override;

private:
    ToolContext m_context;
};

} // namespace patrol::ui
