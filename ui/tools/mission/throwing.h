#pragma once

#include "ui/canvas/frame.h"

namespace patrol::ui {

class Playback;

/// Whether a click means a throw just now. It still does once they are used up, so that one too many edits nothing.
bool clicksThrow(const Playback& playback);

/// Marks where a throw toward `target` would land, and how far it would be heard.
void drawThrowAim(const Frame& frame, const Playback& playback, Vec2 target);

} // namespace patrol::ui
