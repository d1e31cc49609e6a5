#pragma once

#include "ui/canvas/agents/agent_layer.h"
#include "ui/canvas/canvas_view.h"
#include "ui/canvas/mission/lighting_layer.h"
#include "ui/canvas/mission/mission_layer.h"
#include "ui/canvas/notice_layer.h"
#include "ui/canvas/scenery/ground_layer.h"
#include "ui/canvas/scenery/scenery_layer.h"
#include "ui/playback/player_keys.h"
#include "ui/tools/selection/selection_layer.h"
#include "ui/tools/tool_box.h"

namespace patrol::ui {

/// The canvas with its layers and tools, in the order in which they depend on each other.
struct Canvas {
    Canvas(Document& document, Playback& playback)
        : view(scene), tools(document, playback, view), ground(scene, document), lighting(scene, playback),
          scenery(scene, document), agents(scene, document, playback), mission(scene, playback),
          selection(scene, tools.context()), notices(scene, document, playback),
          keys(document, playback, view, tools.actions())
    {
    }

    LevelScene scene;
    CanvasView view;
    ToolBox tools;
    GroundLayer ground;
    LightingLayer lighting;
    SceneryLayer scenery;
    AgentLayer agents;
    MissionLayer mission;
    SelectionLayer selection;
    NoticeLayer notices;
    PlayerKeys keys;
};

} // namespace patrol::ui
