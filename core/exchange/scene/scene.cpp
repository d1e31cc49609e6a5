#include "core/exchange/scene/scene.h"

#include <algorithm>

namespace patrol {

void SceneNode::addPlacesOf(const ScriptFacts& script)
{
    for (const PointList& list : script.places) {
        if (list.points.size() > 1 && std::ranges::count(pointLists, list.property, &PointList::property) == 0 &&
            std::ranges::count(links, list.property, &NodeLink::property) == 0)
            pointLists.push_back(list);
    }
}

void Scene::closeSubtrees()
{
    for (NodeIndex node = nodes.size(); node-- > 0;) {
        nodes[node].end = std::max(nodes[node].end, node + 1);
        if (const NodeIndex parent = nodes[node].parent; parent != noNode)
            nodes[parent].end = std::max(nodes[parent].end, nodes[node].end);
    }
}

std::vector<NodeIndex> Scene::childrenOf(NodeIndex node) const
{
    std::vector<NodeIndex> children;
    for (NodeIndex child = node + 1; child < nodes[node].end; child = nodes[child].end)
        children.push_back(child);
    return children;
}

NodesByName::NodesByName(const Scene& scene) : m_scene(scene)
{
    for (const NodeIndex node : scene.subtree(0))
        m_sorted.emplace_back(scene[node].name, node);
    std::ranges::sort(m_sorted);
}

NodeIndex NodesByName::nearest(NodeIndex from, std::string_view path) const
{
    const std::string_view name = path.substr(path.find_last_of("/%") + 1);
    for (NodeIndex above = from; above != noNode; above = m_scene[above].parent) {
        auto found = std::ranges::lower_bound(m_sorted, std::pair(name, above));
        // A guard is often called as its path is.
        while (found != m_sorted.end() && found->first == name && m_scene.holds(found->second, from))
            ++found;
        if (found != m_sorted.end() && found->first == name && m_scene.holds(above, found->second))
            return found->second;
    }
    return noNode;
}

} // namespace patrol
