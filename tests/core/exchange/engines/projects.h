#pragma once

#include "tests/core/exchange/maps.h"

#include <map>

// Small Godot and Unity projects, with a level for each way in which games tie a guard to its route.
namespace patrol::test {

class GodotFolder : public MapFolder {
public:
    /// It has guard.tscn, whose script exports `route`, `stops`, `speed` and `wait_time`.
    GodotFolder();

    /// `text` follows the header and the guard's ext_resource, whose id is "guard".
    std::filesystem::path level(std::string_view text) const;
};

/// In each, the guard Ann walks (1,1), (4,1), (4,3).
const std::map<std::string, std::string>& godotConventions();

struct UnityThing {
    int id = 0; ///< Of its game object. Its transform's is one more, and its components' follow.
    std::string name;
    std::string place = "0, y: 0, z: 0"; ///< What follows "{x: ".
    int father = 0;
    std::vector<int> children;
    std::vector<std::string> components; ///< Each "65 BoxCollider\n" and its fields.
    std::string more;                    ///< Fields of its transform, which win over the usual ones.

    std::string text() const;
};

struct UnityInstance {
    struct Override {
        long long target = 0;
        std::string path;
        std::string value;
        int reference = 0;
    };

    int id = 0;
    std::string guid;
    std::vector<Override> overrides;
    int father = 0;
    std::string removedComponents = "[]";

    std::string text() const;
    std::string standIn(int ownId, long long transform) const;
};

class UnityFolder : public MapFolder {
public:
    /// It has the script "script", and the prefab "guard": game object 10, whose script 12 has `route` and `stops`.
    UnityFolder();

    std::filesystem::path asset(const std::string& name, const std::string& guid, std::string_view documents) const;
    std::filesystem::path level(std::string_view documents) const { return asset("Level.unity", "level", documents); }
};

std::string unityScript(std::string_view fields);
const std::map<std::string, std::string>& unityConventions();

/// What the import is refused for, or nothing.
QString refusalOf(const std::filesystem::path& scene);

} // namespace patrol::test
