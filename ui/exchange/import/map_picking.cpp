#include "ui/exchange/import/map_picking.h"

#include "core/exchange/building/assigned_object.h"
#include "core/exchange/roles/labels.h"
#include "core/geometry/polygon.h"
#include "core/geometry/segment.h"
#include "ui/document/conversions.h"

#include <QCoreApplication>

#include <cmath>
#include <ranges>

namespace patrol::ui {

namespace {

class MapPicking {
    Q_DECLARE_TR_FUNCTIONS(MapPicking)
};

bool isUnder(const Shape& shape, Vec2 place, double reach)
{
    const std::vector<Vec2>& points = shape.points;
    const bool isClosed = shape.kind != ShapeKind::Polyline;
    for (std::size_t i = isClosed ? 0 : 1; i < points.size(); ++i) {
        if (distanceSquared(Segment{i == 0 ? points.back() : points[i - 1], points[i]}, place) <= reach * reach)
            return true;
    }
    return isClosed && polygonContains(points, place);
}

} // namespace

const MapObject* objectAt(const ForeignMap& map, Vec2 place, double reach)
{
    const auto sizeOf = [](const MapObject& object) {
        const Shape& shape = object.shape;
        return std::pair(shape.kind == ShapeKind::Polyline ? 0 : std::abs(signedArea(shape.points)),
                         shape.points.size());
    };
    const MapObject* best = nullptr;
    for (const MapLayer& layer : map.layers) {
        for (const MapObject& object : layer.objects) {
            if (isUnder(object.shape, place, reach) && (best == nullptr || sizeOf(object) <= sizeOf(*best)))
                best = &object;
        }
    }
    return best;
}

std::vector<PickedLabel> labelsAt(const ForeignMap& map, Vec2 place, double reach)
{
    std::vector<PickedLabel> labels;
    const auto add = [&](Label label, const QString& title, bool isOfObjects, std::optional<std::size_t> tile = {}) {
        if (!label.text.empty() && std::ranges::count(labels, label, &PickedLabel::label) == 0)
            labels.push_back({label, title.arg(toQString(label.text)), isOfObjects, tile});
    };
    const QString ofClass = MapPicking::tr("All of class %1");
    const QString ofLayer = MapPicking::tr("All on layer %1");

    const MapObject* const picked = objectAt(map, place, reach);
    for (const MapLayer& layer : map.layers) {
        if (std::ranges::none_of(layer.objects, [picked](const MapObject& object) { return &object == picked; }))
            continue;
        labels.push_back({objectLabel(map, *picked), MapPicking::tr("Only %1").arg(toQString(titleOf(*picked))), true});
        add({LabelKind::Name, picked->name}, MapPicking::tr("All called %1"), true);
        add({LabelKind::Class, classOf(*picked)}, ofClass, true);
        add({LabelKind::Layer, layer.name}, ofLayer, true);
    }
    for (const MapLayer& layer : std::views::reverse(map.layers)) {
        if (const std::optional<std::size_t> tile = tileAt(layer, place)) {
            add({LabelKind::Tile, map.tiles.at(*tile).name}, MapPicking::tr("Every tile %1"), false, tile);
            add({LabelKind::Class, classOf(map.tiles[*tile])}, ofClass, false, tile);
            add({LabelKind::Layer, layer.name}, ofLayer, false);
        }
    }
    return labels;
}

} // namespace patrol::ui
