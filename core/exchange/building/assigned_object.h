#pragma once

#include "core/exchange/imported_level.h"
#include "core/exchange/roles/object_index.h"
#include "core/exchange/roles/role_assignment.h"

#include <map>
#include <string>
#include <vector>

namespace patrol {

/// An object that has been given a part in the level.
struct AssignedObject {
    const MapObject* object = nullptr;
    const MapLayer* layer = nullptr;
    Verdict verdict;
    bool isOwn = false; ///< It is on a layer that we wrote.
    std::vector<ObjectLink> links;
};

/// Each role's objects, in the map's order.
using AssignedObjects = std::map<Role, std::vector<AssignedObject>>;

/// What to call it in a message: its name, else its class and its id or place.
std::string titleOf(const MapObject& object);

/// Takes what there is to say about an import.
class ImportNotes {
public:
    ImportNotes(const ForeignMap& map, ImportedLevel& result);

    const std::string& file() const { return m_file; }

    void warn(std::string cause);
    void warn(const AssignedObject& about, std::string cause);

    /// Unless the options accept its kind.
    void doubt(DoubtKind kind, std::string message, const MapObject* about = nullptr);
    /// One doubt for all of them, if there are any. `english` has {0} for their titles.
    void doubtAll(DoubtKind kind, const char* english, const std::vector<const MapObject*>& objects);

    /// Call it for each entity, in the order of its list.
    template <typename Type>
    void recordOrigin(EntityOrigin origin, const AssignedObject* source)
    {
        origin.list = kindOf<Type>().key;
        if (source != nullptr) {
            origin.object = source->object->key();
            origin.digest = source->object->origin.digest;
        }
        m_result.provenance.entities.push_back(std::move(origin));
    }

private:
    std::string m_file;
    ImportedLevel& m_result;
};

} // namespace patrol
