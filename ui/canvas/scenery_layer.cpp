#include "ui/canvas/scenery_layer.h"

#include "core/editing/level_patch.h"
#include "core/editing/shapes.h"
#include "ui/canvas/picture.h"
#include "ui/canvas/scenery_painting.h"
#include "ui/document/document.h"

namespace patrol::ui {

namespace {

std::string backdropFile(const Level& level)
{
    return level.backdrop ? level.backdrop->image : std::string();
}

} // namespace

SceneryLayer::SceneryLayer(LevelScene& scene, const Document& document)
    : CanvasLayer(scene, Depth::Scenery), m_document(document), m_level(document.snapshot()),
      m_backdrop(loadBackdrop(*m_level)),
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
    adoptView(frame);
    if (!m_spoilt.isEmpty()) {
        QPainter painter(&m_picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(frame.painter.font());
        painter.setClipRegion(std::exchange(m_spoilt, {}));
        paintScenery({painter, m_view, *m_colours, m_overlays}, *m_level, m_backdrop, m_detours);
    }
    frame.painter.drawPixmap(0, 0, m_picture);
}

void SceneryLayer::followEdit()
{
    const std::shared_ptr<const Level> before = std::exchange(m_level, m_document.snapshot());
    if (backdropFile(*before) != backdropFile(*m_level))
        m_backdrop = loadBackdrop(*m_level);

    const LevelPatch patch(*before, *m_level);
    if (patch.touchesSettings() || before->goal != m_level->goal)
        invalidateAll();
    patch.forEachTouched([this]<typename T>(const T& entity) {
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
    const QRectF pixels = m_view.toScreen(area.grown(markReach / m_view.scale)) & m_view.screen();
    m_spoilt = m_spoilt.boundingRect().united(pixels.toAlignedRect());
    update();
}

void SceneryLayer::invalidateAll()
{
    m_spoilt = m_view.screen().toAlignedRect();
    update();
}

void SceneryLayer::adoptView(const Frame& frame)
{
    const double pixelRatio = frame.painter.device()->devicePixelRatioF();
    const bool looksTheSame = m_colours == &frame.colours && m_overlays == frame.overlays &&
                              m_view.scale == frame.view.scale && m_view.size == frame.view.size &&
                              m_picture.devicePixelRatio() == pixelRatio;
    if (looksTheSame && m_view == frame.view)
        return;

    const QRect screen = frame.view.screen().toAlignedRect();
    const QPointF shift = frame.view.toScreen(m_view.origin);
    const auto isWhole = [](QPointF pixels) { return (pixels - pixels.toPoint()).manhattanLength() < 0.01; };
    const bool canScroll =
        looksTheSame && shift.manhattanLength() < screen.width() && isWhole(shift) && isWhole(shift * pixelRatio);
    if (canScroll) {
        const QPoint devicePixels = (shift * pixelRatio).toPoint();
        m_picture.scroll(devicePixels.x(), devicePixels.y(), m_picture.rect());
        m_spoilt = m_spoilt.translated(shift.toPoint()) + (QRegion(screen) - screen.translated(shift.toPoint()));
    } else {
        if (!looksTheSame) {
            m_picture = QPixmap(screen.size() * pixelRatio);
            m_picture.setDevicePixelRatio(pixelRatio);
        }
        m_spoilt = screen;
    }
    m_view = frame.view;
    m_overlays = frame.overlays;
    m_colours = &frame.colours;
}

} // namespace patrol::ui
