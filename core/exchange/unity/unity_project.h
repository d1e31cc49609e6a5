#pragma once

#include "core/exchange/map_reading.h"
#include "core/exchange/scene/reading/project_folder.h"
#include "core/exchange/scene/reading/script_facts.h"
#include "core/exchange/unity/unity_text.h"

#include <map>

namespace patrol {

/// The assets that a scene refers to by their guids, each read once.
class UnityProject {
public:
    struct Script {
        ScriptFacts facts; ///< It has no class name if the script is not among the project's own assets.
        std::string text;
    };

    explicit UnityProject(MapReading& reading);

    MapReading& reading() { return m_reading; }
    const ProjectFolder& folder() const { return m_folder; }

    /// From the project's folder. Empty if no .meta file has that guid.
    std::string pathOf(std::string_view guid);
    /// Null for what is missing, is binary or is a model.
    const UnityFile* load(std::string_view guid);
    /// The fields of the object that a reference with a guid leads to, or null.
    const YamlValue* asset(const YamlValue& reference);
    const Script& script(std::string_view guid);
    /// Whether Unity gives each mesh of this model a collider as it imports it.
    bool generatesColliders(const std::string& model);

    std::array<std::string, 32> layerNames() const;

private:
    MapReading& m_reading;
    ProjectFolder m_folder;
    SceneBudget m_budget;
    std::optional<std::unordered_map<std::string, std::string>> m_paths;
    std::map<std::string, std::unique_ptr<UnityFile>, std::less<>> m_files;
    std::map<std::string, Script, std::less<>> m_scripts;
    std::map<std::string, bool> m_generatesColliders;
};

} // namespace patrol
