#pragma once

#include "ui/document/document.h"
#include "ui/widgets/forms/subject.h"

#include <concepts>

// The parts of the selection, as subjects for forms.
namespace patrol::ui {

template <typename Kind>
Subject<Kind> selected(const Document& document)
{
    return subjectOf<Kind>([&document](auto& level, const auto& take) {
        if (document.selection().empty())
            return;
        forEachEntity(level, [&]<typename T>(T& entity) {
            if constexpr (std::same_as<std::remove_const_t<T>, Kind>) {
                if (document.selection().contains(entity.id))
                    take(entity);
            }
        });
    });
}

/// Null unless exactly one of this kind is selected.
template <typename Kind>
const Kind* onlySelected(const Document& document)
{
    const std::vector<const Kind*> all = selected<Kind>(document).read(document.level());
    return all.size() == 1 ? all.front() : nullptr;
}

template <typename Kind, typename Point>
concept MadeOf = std::same_as<decltype(Kind::points), std::vector<Point>>;

/// The selected points of routes if `Point` is Waypoint, and those of walls and zones if it is Vec2.
template <typename Point>
Subject<Point> selectedPoints(const Document& document)
{
    return subjectOf<Point>([&document](auto& level, const auto& take) {
        if (document.selection().points.empty())
            return;
        const Selection selection = withRoomEnds(level, document.selection());
        forEachEntity(level, [&](auto& shape) {
            if constexpr (MadeOf<std::remove_cvref_t<decltype(shape)>, Point>) {
                for (const std::size_t index : selection.pointsOf(shape.id))
                    take(shape.points[index]);
            }
        });
    });
}

} // namespace patrol::ui
