#include "ui/window/commands/view_commands.h"

#include "core/editing/geometry/transform_edits.h"
#include "ui/canvas/canvas_view.h"
#include "ui/canvas/picture.h"
#include "ui/document/document.h"
#include "ui/playback/playback.h"
#include "ui/style/numbers.h"
#include "ui/tools/picking.h"
#include "ui/tools/tool_box.h"
#include "ui/window/preferences.h"

namespace patrol::ui {

ViewCommands::ViewCommands(CanvasView& canvas, ToolBox& tools) : m_canvas(canvas), m_tools(tools)
{
    addZoomActions();
    m_actions << makeSeparator(this);
    addOverlayActions();
    addArtAction();
    m_actions << makeSeparator(this);
    addSnapActions();

    const Playback& playback = tools.context().playback;
    connect(&tools.context().document, &Document::levelReset, this, &ViewCommands::frameLevel);
    connect(&playback, &Playback::worldChanged, this, [this, &playback] {
        const std::optional<PlayerView> player = playback.world().player();
        if (playback.isPlaying() && player && player->velocity != Vec2{})
            m_canvas.keepInView(player->position);
    });
    frameLevel();
}

void ViewCommands::frameLevel()
{
    m_canvas.frame(extentOf(m_tools.context().document.level()));
}

void ViewCommands::frameSelection()
{
    const Document& document = m_tools.context().document;
    std::vector<Vec2> places = selectedPlaces(document.level(), document.selection());
    for (const Marker& marker : markersOf(m_tools.context())) {
        if (document.selection().contains(marker.entity->id))
            places.push_back(marker.shown);
    }
    if (places.empty()) {
        frameLevel();
        return;
    }
    // With some of its surroundings, and so that a single point does not zoom without end.
    const Rect area = Rect::around(places);
    const Rect& bounds = document.level().bounds;
    m_canvas.frame(
        area.grown(std::max({area.width * 0.2, area.height * 0.2, std::min(bounds.width, bounds.height) * 0.1})));
}

void ViewCommands::addZoomActions()
{
    constexpr double zoomStep = 1.4;
    QAction* fit = makeAction({"fit", tr("&Fit Level"), tr("Show the whole level."), {Qt::Key_F, Qt::CTRL | Qt::Key_0}},
                              this, &ViewCommands::frameLevel);
    m_actions << makeAction({"zoom-in",
                             tr("Zoom &In"),
                             tr("Zoom in at the pointer."),
                             {QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal}},
                            this, [this] { m_canvas.zoomBy(zoomStep); })
              << makeAction({"zoom-out", tr("Zoom &Out"), tr("Zoom out from the pointer."), {QKeySequence::ZoomOut}},
                            this, [this] { m_canvas.zoomBy(1 / zoomStep); })
              << fit
              << makeAction(
                     {"fit-selection", tr("Fit &Selection"), tr("Zoom to what is selected."), {Qt::SHIFT | Qt::Key_F}},
                     this, &ViewCommands::frameSelection);
    m_toolbar << fit;
}

void ViewCommands::addOverlayActions()
{
    m_toolbar << addOverlay({"grid", tr("&Grid"), tr("Show the grid."), {Qt::CTRL | Qt::Key_G}}, &Overlays::grid);
    addOverlay({"senses", tr("S&enses"), tr("Show what each guard sees, and how far it hears.")}, &Overlays::senses);
    addOverlay({"names", tr("&Names"), tr("Show the names of guards and vehicles.")}, &Overlays::names);
    addOverlay(
        {"numbers", tr("&Waypoint Numbers"), tr("Number the waypoints of every route, not just the selected ones.")},
        &Overlays::waypointNumbers);
    addOverlay({"trails", tr("T&rails"), tr("Show where vehicles have been.")}, &Overlays::trails);
    addOverlay({"steering-overlay", tr("Steering &Vectors"),
                tr("Show each vehicle's velocity, its force (the shorter arrow) and the point that it aims at.")},
               &Overlays::steering);
}

void ViewCommands::addArtAction()
{
    std::vector<MenuChoice> strengths{{tr("Hidden"), QStringLiteral("0")}};
    for (const int percent : {20, 40, 60, 80, 100})
        strengths.push_back({tr("%L1%").arg(percent), QString::number(percent / 100.0)});
    const auto setStrength = [this](const QString& text) {
        Overlays overlays = m_canvas.levelScene().overlays();
        overlays.artStrength = std::clamp(text.toDouble(), 0.0, 1.0);
        m_canvas.levelScene().setOverlays(overlays);
    };
    const QString byDefault = QString::number(Overlays().artStrength);
    setStrength(rememberedChoice("map-art", byDefault));
    m_actions << makeRememberedChoice(
        {"map-art", tr("&Map Art"), tr("Choose how strongly an imported map's own pictures show under the level.")},
        strengths, byDefault, this, setStrength);
}

void ViewCommands::addSnapActions()
{
    const QList<QAction*> toggles{
        makeRememberedToggle(
            {"snap-grid", tr("Snap to Gri&d"), tr("Put points on the grid. Holding Ctrl inverts this.")}, true, this,
            [this](bool on) { m_tools.settings().snapToGrid = on; }),
        makeRememberedToggle({"snap-points", tr("Snap to &Points"), tr("Put points on nearby points of other shapes.")},
                             true, this, [this](bool on) { m_tools.settings().snapToPoints = on; }),
    };
    std::vector<MenuChoice> steps;
    for (const double step : {0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0, 16.0, 32.0})
        steps.push_back({shortNumber(step), QString::number(step)});
    const auto setStep = [this](const QString& text) {
        Overlays overlays = m_canvas.levelScene().overlays();
        overlays.gridStep = std::clamp(text.toDouble(), 0.1, 32.0);
        m_canvas.levelScene().setOverlays(overlays);
    };
    const QString byDefault = QString::number(Overlays().gridStep);
    setStep(rememberedChoice("grid-step", byDefault));
    m_actions << toggles
              << makeRememberedChoice({"grid-step", tr("Grid Si&ze"), tr("Choose the step for snapping and nudging.")},
                                      steps, byDefault, this, setStep);
    m_toolbar << toggles;
}

QAction* ViewCommands::addOverlay(const ActionInfo& info, bool Overlays::* flag)
{
    m_actions << makeRememberedToggle(info, true, this, [this, flag](bool shown) {
        Overlays overlays = m_canvas.levelScene().overlays();
        overlays.*flag = shown;
        m_canvas.levelScene().setOverlays(overlays);
    });
    return m_actions.back();
}

} // namespace patrol::ui
