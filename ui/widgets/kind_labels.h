#pragma once

#include "core/model/level.h"

#include <QString>

namespace patrol::ui {

/// How panels present a kind of entity.
struct KindLabels {
    const char* icon = "";
    int outlineRank = -1; ///< Lower comes first. A kind with none is not in the outline.
    QString singular;
    QString plural;  ///< Empty if a level has at most one.
    QString unnamed; ///< What to call one with no name. It holds %1, for its number.
    QString (*counted)(int count) = nullptr;
};

/// Panels ask this of every row of entityKinds, so a kind that has no labels does not compile.
template <typename Kind>
KindLabels labelsOf() = delete;

// clang-format off
template <> KindLabels labelsOf<Player>();
template <> KindLabels labelsOf<Goal>();
template <> KindLabels labelsOf<Wall>();
template <> KindLabels labelsOf<Zone>();
template <> KindLabels labelsOf<Route>();
template <> KindLabels labelsOf<Behaviour>();
template <> KindLabels labelsOf<Guard>();
template <> KindLabels labelsOf<Vehicle>();
template <> KindLabels labelsOf<Item>();
template <> KindLabels labelsOf<Door>();
template <> KindLabels labelsOf<Light>();
// clang-format on

} // namespace patrol::ui
