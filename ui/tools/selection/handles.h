#pragma once

#include "ui/tools/tool.h"

#include <functional>
#include <optional>
#include <vector>

namespace patrol::ui {

/// A knob on the canvas that sets one thing when it is dragged.
struct Handle {
    enum class Look : std::uint8_t { Knob, Offer, Corner, Turn, Link };

    Look look = Look::Knob; ///< An Offer sets something that is not set yet. A Link is dropped on something.
    QPointF pixel;
    std::optional<QPointF> stem; ///< Where a line to it starts.
    QString action;              ///< Names the undo step.
    QString hint;
    /// Changes the level as it was when the drag began, for the handle at the pointer. Returns the value, to show.
    std::function<QString(Level&, const Pointer&)> apply;
};

/// The selection's handles, from the top down.
std::vector<Handle> handlesOf(const ToolContext& context);

/// Those that turn and resize the selection as a whole.
std::vector<Handle> transformHandlesOf(const ToolContext& context);

void drawHandle(const Frame& frame, const Handle& handle, bool isHot);

} // namespace patrol::ui
