#pragma once

#include "core/editing/mission_edits.h"
#include "core/simulation/event.h"
#include "ui/canvas/level_scene.h"

#include <optional>
#include <vector>

namespace patrol::ui {

class Playback;

/// What the player of a mission needs to know: a row of readings along the top, and a ring for each noise.
class MissionLayer : public CanvasLayer {
    Q_OBJECT

public:
    struct Reading {
        QString text;
        std::optional<std::size_t> item;
        bool isHeld = false;
        std::optional<double> shareLeft; ///< Of a switch's time.
    };

    MissionLayer(LevelScene& scene, const Playback& playback);

    /// What is left to do, then running switches, what is held, and throws. Empty before a run, or with no mission.
    std::vector<Reading> readings() const;
    /// The noises whose rings still show. They come from the run's log, so winding brings them back.
    std::vector<Event> ringingNoises() const;
    void draw(const Frame& frame) override;

private:
    void drawNoise(const Frame& frame, const Event& noise) const;
    void drawReadings(const Frame& frame) const;

    const Playback& m_playback;
};

} // namespace patrol::ui
