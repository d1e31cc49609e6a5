#pragma once

#include "ui/analysis/analysis_panels.h"
#include "ui/behaviour/behaviour_editor.h"
#include "ui/document/document.h"
#include "ui/exchange/exchange_actions.h"
#include "ui/inspector/inspector.h"
#include "ui/outline/outline.h"
#include "ui/playback/playback.h"
#include "ui/sharing/sharing_commands.h"
#include "ui/timeline/timeline_panel.h"
#include "ui/timing/timing_commands.h"
#include "ui/window/canvas.h"
#include "ui/window/commands/edit_commands.h"
#include "ui/window/commands/file_commands.h"
#include "ui/window/commands/help_commands.h"
#include "ui/window/commands/level_commands.h"
#include "ui/window/commands/map_commands.h"
#include "ui/window/commands/run_commands.h"
#include "ui/window/commands/shape_commands.h"
#include "ui/window/commands/view_commands.h"
#include "ui/window/message_bar.h"

namespace patrol::ui {

/// All that one window is made of. Each part depends only on those above it, and is destroyed before them.
struct EditorParts {
    explicit EditorParts(QMainWindow& window);

    Document document;
    Playback playback;
    Canvas canvas;
    MessageBar messages;

    FileCommands file;
    EditCommands edit;
    ShapeCommands shape;
    TimingCommands timing{document};
    LevelCommands level;
    RunCommands run;
    ViewCommands view;
    HelpCommands help;
    ExchangeActions exchange;
    MapCommands map{document, canvas.scene, messages};

    TimelinePanel timeline;
    Outline outline;
    Inspector inspector;
    BehaviourEditor behaviours;
    AnalysisPanels analysis;
    SharingCommands sharing;
};

} // namespace patrol::ui
