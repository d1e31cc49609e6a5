#include "core/exchange/profiles/field_mapping.h"

#include "core/exchange/field_paths.h"

#include <array>

namespace patrol {

namespace {

/// Not names and places, which objects have by themselves, nor links, which are followed and not copied.
bool isMappable(const FieldInfo& field)
{
    constexpr std::array types{FieldType::Number, FieldType::Integer,    FieldType::Flag,          FieldType::Choice,
                               FieldType::Wait,   FieldType::Directions, FieldType::BehaviourName, FieldType::ItemName};
    return field.key == "meet" ||
           (std::ranges::count(types, field.type) > 0 && field.key != "hidden" && field.key != "locked");
}

template <typename Owner>
void addMappableFields(std::vector<MappableField>& fields, const std::string& subject)
{
    for (const FieldPath<Owner>& path : fieldPathsOf<Owner>()) {
        if (isMappable(*path.info))
            fields.push_back({subject + "." + path.key, path.info, path.get(Owner())});
    }
}

} // namespace

const std::vector<MappableField>& mappableFields()
{
    static const auto all = [] {
        std::vector<MappableField> fields;
        addMappableFields<Guard>(fields, "guard");
        addMappableFields<Guard>(fields, "camera");
        addMappableFields<Route>(fields, "route");
        fields.push_back({std::string(routePointsField), findFieldPath<Waypoint>("at")->info});
        addMappableFields<Waypoint>(fields, "waypoint");
        addMappableFields<Player>(fields, "player");
        addMappableFields<Goal>(fields, "goal");
        addMappableFields<Item>(fields, "item");
        addMappableFields<Door>(fields, "door");
        addMappableFields<Light>(fields, "light");
        addMappableFields<Zone>(fields, "zone");
        return fields;
    }();
    return all;
}

const MappableField* mappableFieldAt(std::string_view key)
{
    const auto found = std::ranges::find(mappableFields(), key, &MappableField::key);
    return found == mappableFields().end() ? nullptr : &*found;
}

const FieldInfo* findMappableField(std::string_view key)
{
    const MappableField* const field = mappableFieldAt(key);
    return field == nullptr ? nullptr : field->info;
}

std::string subjectOfList(std::string_view list)
{
    return std::string(list.substr(0, list.size() - (list.ends_with('s') ? 1 : 0)));
}

} // namespace patrol
