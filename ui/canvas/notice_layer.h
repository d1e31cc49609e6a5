#pragma once

#include "core/simulation/event.h"
#include "ui/canvas/level_scene.h"

#include <optional>

namespace patrol::ui {

class Document;
class Playback;

/// Words over the canvas: how to begin, how a run ended, or why an event happened.
class NoticeLayer : public CanvasLayer {
    Q_OBJECT

public:
    struct Notice {
        QString title;
        QString body;
        std::optional<EventType> about;
    };

    NoticeLayer(LevelScene& scene, const Document& document, Playback& playback);

    /// Goes to the event and explains it, until the run moves on.
    void explain(const Event& event);
    /// The advice on an empty level makes way while the user draws.
    void setDrawing(bool isDrawing);
    std::optional<Notice> notice() const;

    void draw(const Frame& frame) override;

private:
    /// One line in the margin under the level. False if that is too wide, or would hide the player.
    bool drawBanner(const Frame& frame, const Notice& notice) const;
    void drawSightLine(const Frame& frame, const Event& event) const;
    void drawCard(const Frame& frame, const Notice& notice) const;
    std::optional<Notice> outcomeNotice() const;
    QString outcomeText() const;

    const Document& m_document;
    Playback& m_playback;
    std::optional<Event> m_explained;
    bool m_isDrawing = false;
};

} // namespace patrol::ui
