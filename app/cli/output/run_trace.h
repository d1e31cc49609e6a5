#pragma once

#include "core/formats/files/files.h"
#include "core/simulation/world.h"

#include <filesystem>
#include <string>

namespace patrol::cli {

/// Everyone's place at every tick, as CSV. The file appears only on finish().
class RunTrace {
public:
    explicit RunTrace(const std::filesystem::path& file);

    void add(const World& world);
    void finish();

private:
    void addRow(Tick tick, std::string_view name, Vec2 place, Vec2 facing, std::string_view state);

    AtomicFile m_file;
    std::string m_rows;
};

} // namespace patrol::cli
