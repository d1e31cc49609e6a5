#pragma once

#include "core/exchange/tiled/writing/tiled_layers.h"

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

// Our layer is written again and again, and may be edited in Tiled in between. So it keeps a digest of each object as
// we last wrote it, which tells their edits from ours.
namespace patrol {

/// Of an object in the JSON form. It survives a save by Tiled, in either form.
std::string tiledObjectDigest(const Json& object);

/// Sets the property by which a layer in the JSON form remembers its objects as they are now.
void recordWrittenObjects(Json& layer);

/// The names of the objects that differ from the layer's record. None if it has no record.
std::vector<std::string> editedSinceWritten(const Json& layer);

/// The digests of the objects that the level was made from.
std::set<std::string> digestsImportedBy(const Level& level);

/// The names of the objects that were added, changed or deleted since `old` was written, unless `fresh` agrees or
/// the level has taken the object in. None if `old` has no record.
std::vector<std::string> editsLostByReplacing(const Json& old, const Json& fresh,
                                              const std::function<bool(const Json&)>& isTakenIn);

/// For each object of `fresh` that `old` has too, by name or else by place, the id that it has there.
TiledLayers::ObjectIds idsToKeep(const Json& old, const Json& fresh);

struct MergedLayer {
    /// An index into the old layer's objects, for one that stays as it is, or an object in the JSON form.
    std::vector<std::variant<std::size_t, Json>> objects;
    Json::Array properties; ///< Ours. The old layer's others stay.

    // Names, for messages.
    std::vector<std::string> kept;      ///< Changed, added or deleted in Tiled alone, and left so.
    std::vector<std::string> conflicts; ///< Changed on both sides. The level's version was taken.
    std::vector<std::string> unknown;   ///< Replaced, in a layer that has no record of what was written.
};

/// `fresh` has the ids of idsToKeep(), and its record. `imported` has the digests of the objects that the level was
/// made from: an edit that the level has taken in is no longer Tiled's alone. With `overwrite`, ours always win.
MergedLayer mergeLayers(const Json& old, const Json& fresh, const std::set<std::string>& imported, bool overwrite);

/// Whether the property is one that we put on the layer.
bool isOwnLayerProperty(std::string_view name);

} // namespace patrol
