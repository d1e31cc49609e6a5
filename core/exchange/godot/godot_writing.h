#pragma once

#include "core/exchange/godot/godot_text.h"
#include "core/exchange/scene/scene.h"

// Values as Godot writes them. Where there is an old value, the numbers that have not changed keep their text.
namespace patrol {

/// Such as "Vector2(1, 2)". Godot 3 has blanks inside the brackets.
std::string godotCall(std::string_view callee, const std::vector<double>& numbers, const GodotValue& old,
                      bool isGodot3);

/// Of a number, a flag or a text. Empty for anything else.
std::string godotScalar(const Json& value, const GodotValue& old);

/// Gives an array these items, and keeps its type.
std::string godotArray(const std::vector<std::string>& items, const GodotValue& old, bool isGodot3);

/// The dictionary that is a curve's `_data`.
std::string godotCurveData(const Spline& spline, bool is3d, const GodotValue& old, bool isGodot3);

} // namespace patrol
