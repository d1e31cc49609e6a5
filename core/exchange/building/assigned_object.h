#pragma once

#include "core/base/text.h"
#include "core/exchange/foreign_map.h"
#include "core/exchange/own_layers.h"

#include <string>

namespace patrol {

/// An object that has been given a part in the level.
struct AssignedObject {
    const MapObject* object = nullptr;
    const MapLayer* layer = nullptr;
    bool isOwn = false; ///< It is on a layer that we wrote.
};

/// Takes the warnings about a map's objects.
struct MapRemarks {
    std::string file;
    Warnings& warnings;

    void add(const AssignedObject& about, std::string cause) const
    {
        const MapObject& object = *about.object;
        const std::string& name = object.name.empty() ? object.id : object.name;
        warnings.push_back(
            {file, localise("layer \"{0}\", object \"{1}\"", about.layer->name, name), std::move(cause)});
    }
};

/// Our own objects' properties are the entity's fields. Anybody else's are kept as the game's data.
template <typename Owner>
void takeProperties(Owner& entity, const AssignedObject& source, const MapRemarks& remarks)
{
    if (!source.isOwn) {
        entity.extras.properties = source.object->properties;
        return;
    }
    for (std::string& problem : own::applyProperties(entity, source.object->properties))
        remarks.add(source, std::move(problem));
}

} // namespace patrol
