#include "core/formats/json/json_builder.h"

#include "core/base/text.h"
#include "core/formats/files/text_encoding.h"
#include "core/formats/json/json_scanning.h"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <tuple>
#include <utility>

namespace patrol {

namespace {

/// A few items move to a block of just their size. Many are not worth moving, since unused pages cost nothing.
template <typename Item>
std::vector<Item> takeItems(std::vector<Item>& items)
{
    constexpr std::size_t many = 4096;
    if (items.size() >= many)
        return std::exchange(items, {});
    std::vector<Item> taken(std::make_move_iterator(items.begin()), std::make_move_iterator(items.end()));
    items.clear();
    return taken;
}

} // namespace

void JsonBuilder::open(bool isObject)
{
    if (m_depth == m_frames.size())
        m_frames.emplace_back();
    Frame& frame = m_frames[m_depth++];
    frame.isObject = isObject;
    frame.keyOffsets.clear();
}

void JsonBuilder::key(std::string name, std::size_t offset)
{
    Frame& frame = m_frames[m_depth - 1];
    frame.members.push_back({std::move(name), {}});
    frame.keyOffsets.push_back(offset);
}

void JsonBuilder::value(Json item)
{
    if (m_depth == 0)
        m_result = std::move(item);
    else if (Frame& frame = m_frames[m_depth - 1]; frame.isObject)
        frame.members.back().value = std::move(item);
    else
        frame.items.push_back(std::move(item));
}

void JsonBuilder::close()
{
    Frame& frame = m_frames[--m_depth];
    refuseRepeatedKeys(frame);
    value(frame.isObject ? Json(takeItems(frame.members)) : Json(takeItems(frame.items)));
}

// Readers disagree on which of the two counts, and saving would lose the other.
void JsonBuilder::refuseRepeatedKeys(const Frame& frame)
{
    const Json::Object& members = frame.members;
    m_keyOrder.resize(members.size());
    std::iota(m_keyOrder.begin(), m_keyOrder.end(), std::size_t{0});
    std::ranges::sort(m_keyOrder, [&](std::size_t a, std::size_t b) {
        return std::tie(members[a].key, a) < std::tie(members[b].key, b);
    });
    const auto repeated = std::ranges::adjacent_find(
        m_keyOrder, [&](std::size_t a, std::size_t b) { return members[a].key == members[b].key; });
    if (repeated != m_keyOrder.end()) {
        throw JsonFault{frame.keyOffsets[*std::next(repeated)],
                        localise("The key {0} is given twice.", quotedExcerpt(members[*repeated].key))};
    }
}

} // namespace patrol
