#pragma once

#include "core/model/level.h"

#include <functional>
#include <type_traits>
#include <vector>

namespace patrol::ui {

/// Finds the things that a form edits. They are looked up afresh each time, because every edit makes a new level.
template <typename Owner>
struct Subject {
    std::function<std::vector<const Owner*>(const Level&)> read;
    std::function<std::vector<Owner*>(Level&)> write;
};

/// `find` is called with a level, const or not, and a function to which it hands each owner.
template <typename Owner, typename Find>
Subject<Owner> subjectOf(Find find)
{
    const auto collect = [find]<typename SomeLevel>(SomeLevel& level) {
        std::vector<std::conditional_t<std::is_const_v<SomeLevel>, const Owner*, Owner*>> owners;
        find(level, [&](auto& owner) { owners.push_back(&owner); });
        return owners;
    };
    return {collect, collect};
}

/// One part of each of a subject's owners. `part` gives a pointer to it, or null for an owner that has none.
template <typename Part, typename Owner, typename GetPart>
Subject<Part> partOf(const Subject<Owner>& whole, GetPart part)
{
    return subjectOf<Part>([whole, part]<typename SomeLevel>(SomeLevel& level, const auto& take) {
        const auto takeFrom = [&](const auto& owners) {
            for (auto* owner : owners) {
                if (auto* found = part(*owner))
                    take(*found);
            }
        };
        if constexpr (std::is_const_v<SomeLevel>)
            takeFrom(whole.read(level));
        else
            takeFrom(whole.write(level));
    });
}

template <typename Owner>
Subject<Extras> extrasOf(const Subject<Owner>& whole)
{
    return partOf<Extras>(whole, [](auto& owner) { return &owner.extras; });
}

} // namespace patrol::ui
