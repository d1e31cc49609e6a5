#include "core/formats/json_builder.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/text_encoding.h"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <tuple>
#include <utility>

namespace patrol {

namespace {

/// Two bytes of text can become forty of tree. With the text itself, this keeps parsing within 1 GB.
constexpr std::size_t jsonTreeMegabytes = 768;
constexpr std::size_t allocationOverhead = 16;

std::size_t heapBytes(const std::string& text)
{
    return text.size() < sizeof(std::string) / 2 ? 0 : text.size() + 2 * allocationOverhead;
}

/// What a full vector holds twice while it moves to a larger block.
template <typename Item>
std::size_t bytesToGrow(const std::vector<Item>& items)
{
    return items.size() == items.capacity() ? items.size() * sizeof(Item) : 0;
}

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

JsonBuilder::JsonBuilder(std::span<const ListLimit> listLimits)
    : m_listLimits(listLimits), m_listed(listLimits.size()), m_frames(limits::nestingDepth)
{
}

void JsonBuilder::open(bool isObject, std::size_t offset)
{
    if (m_depth == limits::nestingDepth)
        throw JsonFault{offset, localise("The nesting is deeper than the limit of {0}.", limits::nestingDepth)};
    Frame& frame = m_frames[m_depth];
    frame.isObject = isObject;
    frame.limit = isObject ? nullptr : limitOfNextList();
    frame.keyOffsets.clear();
    ++m_depth;
}

void JsonBuilder::key(std::string name, std::size_t offset)
{
    Frame& frame = m_frames[m_depth - 1];
    spend(sizeof(JsonMember) - sizeof(Json) + heapBytes(name), offset,
          bytesToGrow(frame.members) + 2 * sizeof(std::size_t) * frame.members.size());
    frame.members.push_back({std::move(name), {}});
    frame.keyOffsets.push_back(offset);
}

void JsonBuilder::value(Json item, std::size_t offset)
{
    if (m_depth == 0) {
        m_result = std::move(item);
        return;
    }
    Frame& frame = m_frames[m_depth - 1];
    if (frame.limit && ++m_listed[static_cast<std::size_t>(frame.limit - m_listLimits.data())] > frame.limit->most)
        throw JsonFault{offset, frame.limit->cause};

    const Json::LongNumber* number = item.longNumber();
    spend(sizeof(Json) + heapBytes(number ? number->digits : item.text()), offset, bytesToGrow(frame.items));
    if (frame.isObject)
        frame.members.back().value = std::move(item);
    else
        frame.items.push_back(std::move(item));
}

void JsonBuilder::close(std::size_t offset)
{
    Frame& frame = m_frames[--m_depth];
    spend(allocationOverhead, offset);
    refuseRepeatedKeys(frame);
    value(frame.isObject ? Json(takeItems(frame.members)) : Json(takeItems(frame.items)), offset);
}

const ListLimit* JsonBuilder::limitOfNextList() const
{
    if (m_depth == 0 || !m_frames[m_depth - 1].isObject)
        return nullptr;
    const auto leadsHere = [this](std::string_view path) {
        for (const Frame& frame : std::span(m_frames).first(m_depth)) {
            const std::string_view step = frame.isObject ? std::string_view(frame.members.back().key) : "[].";
            if (!path.starts_with(step))
                return false;
            path.remove_prefix(step.size());
        }
        return path.empty();
    };
    const auto found = std::ranges::find_if(
        m_listLimits, [&](const ListLimit& limit) { return std::ranges::any_of(limit.lists, leadsHere); });
    return found == m_listLimits.end() ? nullptr : &*found;
}

void JsonBuilder::spend(std::size_t bytes, std::size_t offset, std::size_t briefly)
{
    m_bytes += bytes;
    if (m_bytes + briefly > jsonTreeMegabytes << 20U) {
        throw JsonFault{
            offset, localise("The file holds more values than fit in the memory limit of {0} MB.", jsonTreeMegabytes)};
    }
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
