#pragma once

#include "core/base/json.h"

#include <string>
#include <vector>

namespace patrol {

/// Puts a Json together from a parser's findings. Throws a JsonFault for a key given twice.
class JsonBuilder {
public:
    void open(bool isObject);
    /// `offset` says where in the text the key is.
    void key(std::string name, std::size_t offset);
    void value(Json item);
    void close();

    Json takeResult() { return std::move(m_result); }

private:
    /// An array or object that is still open. Its vectors are used again for the next one at its depth.
    struct Frame {
        bool isObject = false;
        Json::Array items;
        Json::Object members;
        std::vector<std::size_t> keyOffsets;
    };

    void refuseRepeatedKeys(const Frame& frame);

    std::vector<Frame> m_frames;
    std::size_t m_depth = 0;
    std::vector<std::size_t> m_keyOrder;
    Json m_result;
};

} // namespace patrol
