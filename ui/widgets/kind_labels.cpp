#include "ui/widgets/kind_labels.h"

#include <QCoreApplication>

namespace patrol::ui {

namespace {

class Kinds {
    Q_DECLARE_TR_FUNCTIONS(Kinds)
};

} // namespace

template <>
KindLabels labelsOf<Player>()
{
    return {"player", 0, Kinds::tr("Player")};
}

template <>
KindLabels labelsOf<Goal>()
{
    return {"goal", 1, Kinds::tr("Goal")};
}

template <>
KindLabels labelsOf<Guard>()
{
    return {"guard", 2, Kinds::tr("Guard"), Kinds::tr("Guards"), {}, [](int count) {
                return Kinds::tr("%n guard(s)", nullptr, count);
            }};
}

template <>
KindLabels labelsOf<Route>()
{
    return {"route", 3, Kinds::tr("Route"), Kinds::tr("Routes"), {}, [](int count) {
                return Kinds::tr("%n route(s)", nullptr, count);
            }};
}

template <>
KindLabels labelsOf<Vehicle>()
{
    return {"vehicle", 4, Kinds::tr("Vehicle"), Kinds::tr("Vehicles"), {}, [](int count) {
                return Kinds::tr("%n vehicle(s)", nullptr, count);
            }};
}

template <>
KindLabels labelsOf<Item>()
{
    return {"item", 5, Kinds::tr("Item"), Kinds::tr("Items"), {}, [](int count) {
                return Kinds::tr("%n item(s)", nullptr, count);
            }};
}

template <>
KindLabels labelsOf<Door>()
{
    return {"door", 6, Kinds::tr("Door"), Kinds::tr("Doors"), Kinds::tr("Door %1"), [](int count) {
                return Kinds::tr("%n door(s)", nullptr, count);
            }};
}

template <>
KindLabels labelsOf<Light>()
{
    return {"light", 7, Kinds::tr("Light"), Kinds::tr("Lights"), Kinds::tr("Light %1"), [](int count) {
                return Kinds::tr("%n light(s)", nullptr, count);
            }};
}

template <>
KindLabels labelsOf<Zone>()
{
    return {"zone", 8, Kinds::tr("Zone"), Kinds::tr("Zones"), Kinds::tr("Zone %1"), [](int count) {
                return Kinds::tr("%n zone(s)", nullptr, count);
            }};
}

template <>
KindLabels labelsOf<Wall>()
{
    return {"wall", 9, Kinds::tr("Wall"), Kinds::tr("Walls"), Kinds::tr("Wall %1"), [](int count) {
                return Kinds::tr("%n wall(s)", nullptr, count);
            }};
}

template <>
KindLabels labelsOf<Behaviour>()
{
    return {.icon = "behaviour", .singular = Kinds::tr("Behaviour")};
}

} // namespace patrol::ui
