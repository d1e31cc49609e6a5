#include "ui/canvas/scenery/scenery_layer.h"

#include "core/editing/level_patch.h"
#include "core/editing/shapes.h"
#include "core/simulation/routes/itinerary.h"
#include "ui/canvas/scenery/scenery_painting.h"
#include "ui/document/document.h"

namespace patrol::ui {

SceneryLayer::SceneryLayer(LevelScene& scene, const Document& document)
    : CanvasLayer(scene, Depth::Scenery), m_document(document), m_level(document.snapshot()),

      m_detourJob(document.failureReporter(tr("The ways round walls could not be drawn.")))
{
    connect(&document, &Document::levelReset, this, [this] {
        m_detourJob.cancel();
        m_detours.clear();
        invalidateAll();
    });
    connect(&document, &Document::levelChanged, this, &SceneryLayer::followEdit);
    connect(&document, &Document::stageChanged, this, [this] {
        m_detourJob.startNext(
            [stage = m_document.stage()](const Progress& progress) { return findDetours(*stage, progress); },
            [this](RouteDetours detours) { showDetours(std::move(detours)); });
    });
}

void SceneryLayer::draw(const Frame& frame)
{
    m_picture.draw(frame, [this](const Frame& into) { paintFeatures(into, *m_level, m_detours); });
}

void SceneryLayer::followEdit()
{
    const std::shared_ptr<const Level> before = std::exchange(m_level, m_document.snapshot());
    const LevelPatch patch(*before, *m_level);
    // A route's colour goes by its place in the list.
    const auto [was, is] = std::ranges::mismatch(before->routes, m_level->routes, {}, &Route::id, &Route::id);
    const bool recolours = was != before->routes.end() && is != m_level->routes.end();
    if (patch.touchesSettings() || before->goal != m_level->goal || recolours)
        invalidateAll();
    patch.forEachTouched([this]<typename T>(const T& entity) {
        // A meeting is drawn across to other routes.
        if constexpr (std::same_as<T, Route>) {
            if (hasMeeting(entity))
                invalidateAll();
        }
        if constexpr (EditableShape<T>) {
            invalidate(boundsOf(entity));
            // Hiding or removing a route takes its detours from view too.
            if (const auto bent = m_detours.find(entity.id); bent != m_detours.end()) {
                for (const auto& [leg, way] : bent->second)
                    invalidate(Rect::around(way));
            }
        }
    });
}

void SceneryLayer::showDetours(RouteDetours detours)
{
    const auto invalidateWhatDiffers = [this](const RouteDetours& one, const RouteDetours& other) {
        for (const auto& [route, legs] : one) {
            if (const auto twin = other.find(route); twin != other.end() && twin->second == legs)
                continue;
            for (const auto& [leg, way] : legs)
                invalidate(Rect::around(way));
        }
    };
    invalidateWhatDiffers(m_detours, detours);
    invalidateWhatDiffers(detours, m_detours);
    m_detours = std::move(detours);
}

void SceneryLayer::invalidate(const Rect& area)
{
    m_picture.invalidate(area);
    update();
}

void SceneryLayer::invalidateAll()
{
    m_picture.invalidateAll();
    update();
}

} // namespace patrol::ui
