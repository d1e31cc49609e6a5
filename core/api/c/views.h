#pragma once

#include "core/api/c/boundary.h"

// A run as the C interface's structs show it. Each function fills one that has been zeroed, padding and all.
namespace patrol::c {

inline patrol_vec2 toC(Vec2 v)
{
    return {v.x, v.y};
}

void describe(patrol_level& out, const Session& session);
void describe(patrol_status& out, const Run& run);
void describe(patrol_player& out, const World& world);
void describe(patrol_event& out, const Event& event);
void describe(patrol_guard& out, const World& world, std::size_t index);
void describe(patrol_item& out, const World& world, std::size_t index);
void describe(patrol_door& out, const World& world, std::size_t index);
void describe(patrol_light& out, const World& world, std::size_t index);
void describe(patrol_wall& out, const World& world, std::size_t index);

std::vector<Vec2> outlineOf(const World& world, patrol_kind kind, std::int32_t index);

} // namespace patrol::c
