#include "ui/window/commands/shape_commands.h"

#include "core/editing/entity_edits.h"
#include "core/editing/geometry/point_edits.h"
#include "core/editing/geometry/transform_edits.h"
#include "core/editing/shapes.h"
#include "core/model/lookup.h"
#include "ui/canvas/level_scene.h"
#include "ui/document/document.h"
#include "ui/style/actions.h"
#include "ui/tools/tool_box.h"
#include "ui/window/dialogs/transform_dialog.h"

namespace patrol::ui {

namespace {

/// The middle of the segment that leaves the point, if one does.
std::optional<Vec2> middleAfter(const Level& level, PointRef point)
{
    std::optional<Vec2> middle;
    withShape(level, point.shape, [&](const auto& shape) {
        const auto& points = shape.points;
        if (point.index < segmentCount(shape))
            middle =
                tidied(lerp(placeOf(points[point.index]), placeOf(points[(point.index + 1) % points.size()]), 0.5));
    });
    return middle;
}

bool canReverse(const Level& level, EntityId id)
{
    return isOpenShape(level, id) || findById(level.routes, id);
}

} // namespace

ShapeCommands::ShapeCommands(Document& document, ToolBox& tools, QWidget& window)
    : m_document(document), m_tools(tools), m_window(window)
{
    addPointActions();
    m_actions.addSeparator();
    addPathActions();
    m_actions.addSeparator();
    addTransformActions();
}

void ShapeCommands::addPointActions()
{
    m_actions.add(
        {"insert-point", tr("&Insert Point"), tr("Add a point halfway to the next one."), {Qt::Key_Insert}},
        [this] { return onlyPoint() && middleAfter(m_document.level(), *onlyPoint()); },
        [this] { insertAfterPoint(); });
    m_actions.add(
        {"delete-points", tr("&Delete Points"), tr("Delete the selected points, and keep the rest of their shapes.")},
        [this] { return !m_document.selection().points.empty(); },
        [this] {
            const Selection selection = m_document.selection();
            m_document.edit(tr("Delete Points"), [&](Level& level) { removePoints(level, selection.points); });
            m_document.select({selection.entities, {}});
        });
    const auto segment = [this] { return selectedSegment(m_document.level(), m_document.selection()); };
    m_actions.add(
        {"delete-segment",
         tr("Delete Seg&ment"),
         tr("Leave a gap, such as a doorway, between two selected neighbouring points."),
         {Qt::Key_X}},
        [this, segment] { return segment() && canRemoveSegment(m_document.level(), *segment()); },
        [this, segment] {
            m_document.edit(tr("Delete Segment"), [&](Level& level) { removeSegment(level, *segment()); });
            m_document.select({});
        });
    m_actions.add(
        {"split", tr("&Split Here"), tr("Cut the shape at this point.")},
        [this] { return onlyPoint() && canSplit(m_document.level(), *onlyPoint()); },
        [this] {
            m_document.edit(tr("Split"), [this](Level& level) { splitShape(level, *onlyPoint()); });
            m_document.select(Selection::of(onlyEntity()));
        });
    m_actions.add(
        {"set-start", tr("S&tart Here"), tr("Make the route's guard start at this waypoint.")},
        [this] { return onlyPoint() && findById(m_document.level().routes, onlyEntity()); },
        [this] {
            m_document.edit(tr("Set Start"), [this](Level& level) { setStart(level, *onlyPoint()); });
            m_document.select(Selection::of(onlyEntity()));
        });
}

void ShapeCommands::addPathActions()
{
    const auto isOpen = [this] { return isOpenShape(m_document.level(), onlyEntity()); };
    m_actions.add(
        {"extend-start", tr("Extend from St&art"), tr("Draw on from the first point."), {Qt::SHIFT | Qt::Key_E}},
        isOpen, [this] { m_tools.extend(onlyEntity(), ShapeEnd::First); });
    m_actions.add({"extend-end", tr("&Extend from End"), tr("Draw on from the last point."), {Qt::Key_E}}, isOpen,
                  [this] { m_tools.extend(onlyEntity(), ShapeEnd::Last); });
    m_actions.add(
        {"join",
         tr("&Join"),
         tr("Join two open routes or thin walls, at their selected or nearest ends."),
         {Qt::Key_J}},
        [this] { return canJoin(m_document.level(), m_document.selection()); },
        [this] {
            m_document.edit(tr("Join"), [this](Level& level) { joinShapes(level, m_document.selection()); });
            m_document.select(Selection::of(onlyEntity()));
        });
    addShapeEdit({"reverse", tr("&Reverse"), tr("Turn the order of the points round.")}, canReverse, reverseShape);
    addShapeEdit({"close-shape", tr("&Close Shape"), tr("Make a route a loop, or a thin wall solid.")}, canClose,
                 [](Level& level, EntityId id) { setClosed(level, id, true); });
    addShapeEdit({"open-shape", tr("&Open Shape"), tr("Make a loop go to and fro, or a solid wall thin.")}, canOpen,
                 [](Level& level, EntityId id) { setClosed(level, id, false); });
    m_actions.add(
        {"add-guard", tr("Add G&uard to Route"), tr("Put another guard on this route, well apart from the others.")},
        [this] { return findById(m_document.level().routes, onlyEntity()) != nullptr; },
        [this] {
            m_document.select(Selection::of(m_document.edit(tr("Add Guard"), [this](Level& level) {
                addGuardToRoute(level, findById(level.routes, onlyEntity())->name, m_tools.settings().behaviour);
            })));
        });
}

void ShapeCommands::addTransformActions()
{
    const auto hasSelection = [this] { return !m_document.selection().empty(); };
    const auto addTransform = [&](const ActionInfo& info, const QString& description, Transform shape) {
        m_actions.add(info, hasSelection, [this, description, shape] {
            const bool isTurn = shape.xAxis.y != 0;
            const double step = m_tools.context().scene.overlays().gridStep;
            transform(description, [&](Vec2 centre) {
                return Transform{isTurn ? quarterTurnPivot(centre, step) : centre, {}, shape.xAxis, shape.yAxis};
            });
        });
    };
    addTransform({"rotate", tr("Rotate Ri&ght"), tr("Turn the selection a quarter turn clockwise."), {Qt::Key_T}},
                 tr("Rotate"), Transform::rotation({}, 90));
    addTransform({"rotate-left",
                  tr("Rotate &Left"),
                  tr("Turn the selection a quarter turn anticlockwise."),
                  {Qt::SHIFT | Qt::Key_T}},
                 tr("Rotate"), Transform::rotation({}, -90));
    addTransform({"flip-across", tr("Flip &Horizontally"), tr("Mirror the selection from left to right.")}, tr("Flip"),
                 Transform::scaling({}, -1, 1));
    addTransform({"flip-down", tr("Flip &Vertically"), tr("Mirror the selection from top to bottom.")}, tr("Flip"),
                 Transform::scaling({}, 1, -1));
    m_actions.add({"transform",
                   tr("Trans&form…"),
                   tr("Move, rotate and scale the selection by typed amounts."),
                   {Qt::CTRL | Qt::Key_T},
                   "scale"},
                  hasSelection, [this] {
                      TransformDialog dialog(&m_window);
                      if (dialog.exec() == QDialog::Accepted)
                          transform(tr("Transform"), [&](Vec2 centre) { return dialog.transformAbout(centre); });
                  });
}

void ShapeCommands::addShapeEdit(const ActionInfo& info, bool (*applies)(const Level&, EntityId),
                                 std::function<void(Level&, EntityId)> edit)
{
    const QString description = withoutMnemonic(info.text);
    m_actions.add(
        info, [this, applies] { return applies(m_document.level(), onlyEntity()); },
        [this, description, edit = std::move(edit)] {
            m_document.edit(description, [&](Level& level) { edit(level, onlyEntity()); });
            m_document.select(Selection::of(onlyEntity()));
        });
}

void ShapeCommands::transform(const QString& description, const std::function<Transform(Vec2)>& about)
{
    m_document.edit(description, [&](Level& level) {
        const Selection moving = movablePart(level, m_document.selection());
        transformSelection(level, moving, about(Rect::around(selectedPlaces(level, moving)).centre()));
    });
}

void ShapeCommands::insertAfterPoint()
{
    const PointRef after = *onlyPoint();
    const PointRef inserted{after.shape, after.index + 1};
    m_document.edit(tr("Insert Point"),
                    [&](Level& level) { insertPoint(level, inserted, *middleAfter(level, after)); });
    m_document.select(Selection::of(inserted));
}

EntityId ShapeCommands::onlyEntity() const
{
    const std::set<EntityId>& entities = m_document.selection().entities;
    return entities.size() == 1 ? *entities.begin() : noEntity;
}

std::optional<PointRef> ShapeCommands::onlyPoint() const
{
    const std::set<PointRef>& points = m_document.selection().points;
    return points.size() == 1 && onlyEntity() != noEntity ? std::optional(*points.begin()) : std::nullopt;
}

} // namespace patrol::ui
