#pragma once

#include "core/exchange/foreign_map.h"
#include "core/exchange/scene/scene.h"

namespace patrol {

/// The roles that the options give to a scene's nodes. The search for actors needs them, since whoever is made a
/// guard must then have its route looked for. The map and the options must outlive it.
class ChosenRoles {
public:
    ChosenRoles(const ForeignMap& map, const ImportOptions& options) : m_map(map), m_options(options) {}

    /// Role::None if they say nothing of it.
    Role of(const SceneNode& node) const;
    /// Whether only those that are chosen have this role.
    bool replace(Role role) const { return m_options.patterns.contains(role); }

private:
    const ForeignMap& m_map;
    const ImportOptions& m_options;
};

/// What the map calls its class.
const std::string& classNameOf(const SceneNode& node);

} // namespace patrol
