#include "core/analysis/checks/rules.h"
#include "core/base/text.h"
#include "core/model/lookup.h"

#include <algorithm>
#include <map>

namespace patrol {

namespace {

/// An item on the search's path, and how many of those that it waits for have been followed.
struct Waiter {
    const Item* item = nullptr;
    std::size_t followed = 0;
};

/// Each item of `circle` waits for the next, and the last for the first.
Problem circleProblem(std::span<const Waiter> circle)
{
    const Item& last = *circle.back().item;
    const std::string& first = circle.front().item->name;
    constexpr std::size_t mostNamed = 8;
    std::string chain = last.name;
    for (const Waiter& waiter : circle.first(std::min(circle.size(), mostNamed)))
        chain = localise("{0} after {1}", chain, waiter.item->name);
    if (circle.size() > mostNamed)
        chain += "…";

    const auto unlink = [id = last.id, first](Level& level) {
        if (Item* item = findById(level.items, id))
            std::erase(item->after, first);
    };
    return {.rule = "after-circle",
            .culprit = last.id,
            .subject = last.name,
            .message = localise("{0} can never be taken, because the order runs in a circle: {1}.", last.name, chain),
            .place = last.position,
            .fix = Fix{localise("Let it be taken without {0}", first), unlink}};
}

} // namespace

// A depth-first search. Each link back into its path closes a circle, and without those links none is left.
Problems checkAfterCircle(const Inspection& inspection)
{
    std::map<std::string_view, const Item*> unvisited;
    for (const Item& item : inspection.level().items)
        unvisited[item.name] = &item;

    Problems problems;
    std::vector<Waiter> path;
    const auto visit = [&](std::string_view name) {
        if (const auto node = unvisited.extract(name))
            path.push_back({node.mapped()});
    };
    for (const Item& root : inspection.level().items) {
        for (visit(root.name); !path.empty();) {
            inspection.progress.throwIfCancelled();
            Waiter& waiter = path.back();
            if (waiter.followed == waiter.item->after.size()) {
                path.pop_back();
                continue;
            }
            const std::string& name = waiter.item->after[waiter.followed++];
            const auto onPath = std::ranges::find_if(path, [&](const Waiter& one) { return one.item->name == name; });
            if (onPath != path.end())
                problems.push_back(circleProblem({onPath, path.end()}));
            else
                visit(name);
        }
    }
    return problems;
}

} // namespace patrol
