#include "core/exchange/scene/actors/chosen_roles.h"

#include "core/exchange/roles/labels.h"
#include "core/exchange/scanning.h"

#include <algorithm>

namespace patrol {

Role ChosenRoles::of(const SceneNode& node) const
{
    if (!m_options.chosen.empty()) {
        MapObject object;
        object.id = node.key;
        const Label itself = objectLabel(m_map, object);
        // The route that a node holds has a colon after its key.
        for (const Label& label : {itself, Label{LabelKind::Object, itself.text + ":"},
                                   Label{LabelKind::Class, classNameOf(node)}, Label{LabelKind::Name, node.name}}) {
            if (const auto found = m_options.chosen.find(label); found != m_options.chosen.end())
                return found->second;
        }
    }
    const auto matches = [&node](const std::string& pattern) {
        const std::string folded = foldedCase(pattern);
        return matchesWildcards(folded, foldedCase(node.name)) ||
               matchesWildcards(folded, foldedCase(classNameOf(node)));
    };
    for (const Role role : {Role::Ignore, Role::Route, Role::Camera, Role::Guard, Role::Goal, Role::Player}) {
        const auto patterns = m_options.patterns.find(role);
        if (patterns != m_options.patterns.end() && std::ranges::any_of(patterns->second, matches))
            return role;
    }
    return Role::None;
}

const std::string& classNameOf(const SceneNode& node)
{
    return node.classes.empty() ? node.type : node.classes.front();
}

} // namespace patrol
