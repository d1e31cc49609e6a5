#pragma once

#include "core/exchange/unity/unity_project.h"

// Unity's transforms, colliders and tilemaps, from their fields.
namespace patrol {

Quaternion localRotationOf(const YamlValue& transform);
Affine localTransformOf(const YamlValue& transform);

/// Of a box, a sphere, a capsule or any 2D collider that has its own shape, on an object that is placed so.
std::vector<Collider> collidersOfComponent(UnityClass type, const YamlValue& fields, const Affine& world);

/// Of a mesh, a sprite or an obstacle to navigation, in its own space.
std::optional<Collider> outlineOfComponent(UnityClass type, const YamlValue& fields, UnityProject& project);

// These give nothing for what they do not know, and leave what they give in its own space.
std::optional<Collider> builtInMesh(const YamlValue& reference);
std::optional<Collider> meshOf(const YamlValue& mesh);
/// ProBuilder keeps its own copy in a script, and makes the mesh when the scene loads.
std::optional<Collider> proBuilderMeshOf(const YamlValue& behaviour);

/// `solid` is the model for its tiles' colliders, or null. Sets `usesSprites` if a tile's outline is its picture's.
SceneTileLayer tileLayerOf(const YamlValue& tilemap, const YamlValue& grid, const Collider* solid,
                           UnityProject& project, bool& usesSprites);

} // namespace patrol
