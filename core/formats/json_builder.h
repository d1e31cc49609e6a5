#pragma once

#include "core/base/json.h"
#include "core/formats/json_text.h"

#include <span>
#include <string>
#include <vector>

namespace patrol {

/// What is wrong with JSON text, before its line is known.
struct JsonFault {
    std::size_t offset = 0;
    std::string cause;
};

/// Puts a Json together from a parser's findings, and throws a JsonFault as soon as it passes a limit.
/// Each `offset` says where in the text the parser is.
class JsonBuilder {
public:
    explicit JsonBuilder(std::span<const ListLimit> listLimits);

    void open(bool isObject, std::size_t offset);
    void key(std::string name, std::size_t offset);
    void value(Json item, std::size_t offset);
    void close(std::size_t offset);

    Json takeResult() { return std::move(m_result); }

private:
    /// An array or object that is still open. Its vectors are used again for the next one at its depth.
    struct Frame {
        bool isObject = false;
        Json::Array items;
        Json::Object members;
        std::vector<std::size_t> keyOffsets;
        const ListLimit* limit = nullptr;
    };

    const ListLimit* limitOfNextList() const;
    void spend(std::size_t bytes, std::size_t offset, std::size_t briefly = 0);
    void refuseRepeatedKeys(const Frame& frame);

    std::span<const ListLimit> m_listLimits;
    std::vector<std::size_t> m_listed; ///< The items so far under each limit.
    std::vector<Frame> m_frames;
    std::size_t m_depth = 0;
    std::size_t m_bytes = 0;
    std::vector<std::size_t> m_keyOrder;
    Json m_result;
};

} // namespace patrol
