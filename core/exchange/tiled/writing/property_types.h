#pragma once

#include "core/base/json.h"

#include <map>
#include <string>

namespace patrol {

/// The types that a Tiled map gives its objects' properties. A level keeps only their values, so they are written
/// back with the types that the map has for their names.
class PropertyTypes {
public:
    /// `object` is in the JSON form, with what it inherits from its template. The first that has a name counts.
    void learnFrom(const Json& object);

    /// The property in the JSON form, as the object of that name has it or else as any has. Null if there is no such
    /// property, or if its type cannot hold the value.
    Json typed(const std::string& objectName, const JsonMember& property) const;

private:
    std::map<std::pair<std::string, std::string>, Json> m_ofObject;
    std::map<std::string, Json> m_ofAny;
};

/// In the JSON form, with the type of `model`, which is in that form too. Null if that cannot hold the value.
Json typedLike(const Json& model, const JsonMember& property);

/// In the JSON form, with the type that its value suggests.
Json plainTiledProperty(const JsonMember& property, bool isMeasure = false);

} // namespace patrol
