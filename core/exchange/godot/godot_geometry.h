#pragma once

#include "core/exchange/godot/godot_tree.h"

// Godot's transforms, shapes and curves, with the defaults that it leaves out of its files.
namespace patrol {

Vec2 vec2Of(const GodotSetting& setting, Vec2 fallback = {});
/// Of a Vector2 too.
Vec3 vec3Of(const GodotSetting& setting, Vec3 fallback = {});
/// Of a packed array of either kind of vector, or an array of them.
std::vector<Vec3> vectorsOf(const GodotValue& value);
std::uint32_t layersOf(const GodotSetting& setting);

/// Of a Transform2D(...) or a Transform3D(...).
Affine transformOf(const GodotValue& value);
Affine localTransformOf(const GodotNode& node, bool is3d);

/// Nothing for a shape that is endless, or is a terrain.
std::vector<Collider> collidersOfShape(const GodotResource& shape);
/// Of a CollisionPolygon2D or a CollisionPolygon3D.
Collider colliderOfPolygon(const GodotNode& node);
/// Of a CSG node, without its children. Nothing if its shape cannot be read.
std::optional<Collider> colliderOfCsg(const GodotNode& node, GodotProject& project);

/// Of what a node draws, if that is a plain shape.
std::optional<Collider> outlineOfDrawing(const GodotNode& node, GodotProject& project);

Spline splineOf(const GodotResource& curve);

} // namespace patrol
