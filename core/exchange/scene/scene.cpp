#include "core/exchange/scene/scene.h"

#include <algorithm>

namespace patrol {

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

} // namespace patrol
