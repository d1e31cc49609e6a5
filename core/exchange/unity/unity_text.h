#pragma once

#include "core/exchange/scene/reading/scene_budget.h"
#include "core/exchange/scene/scene.h"

#include <unordered_map>

// The text of .unity, .prefab and .asset files. Everything is a view into that text, so a writer can splice it.
namespace patrol {

using FileId = std::int64_t;

struct YamlValue {
    enum class Kind : std::uint8_t { Scalar, List, Map, Reference };

    Kind kind = Kind::Scalar;
    bool isAdded = false;    ///< By an override, to an object that lacked it.
    bool isSized = false;    ///< An override has given this list its length.
    std::string_view key;    ///< In the map that holds it.
    std::string_view source; ///< It has no data if there is no such value.
    std::vector<YamlValue> items;

    FileId fileId = 0;          ///< Of a reference. 0 is null.
    std::string_view guid;      ///< Of the file that a reference leads to, unless that is its own.
    std::size_t scope = noNode; ///< The instance whose file an overriding reference is written in.

    explicit operator bool() const { return source.data() != nullptr; }
    const YamlValue& operator[](std::string_view name) const;
    /// By a path such as "points.Array.data[2].x".
    const YamlValue& at(std::string_view path) const;

    // A value of another kind gives the fallback, or something empty.
    double number(double fallback = 0) const;
    std::string text() const;
    Vec3 vector(Vec3 fallback = {}) const;
};

/// Takes the first step off a property's path: a key, "Array.size", or the index of "Array.data[2]".
struct PathStep {
    explicit PathStep(std::string_view& path);

    std::string_view key;
    std::optional<std::size_t> index;
    bool isSize = false;
};

/// The ids of the classes that matter here.
enum class UnityClass : std::int64_t {
    GameObject = 1,
    Transform = 4,
    Camera = 20,
    MeshRenderer = 23,
    MeshFilter = 33,
    Mesh = 43,
    Rigidbody2D = 50,
    Rigidbody = 54,
    CircleCollider2D = 58,
    PolygonCollider2D = 60,
    BoxCollider2D = 61,
    MeshCollider = 64,
    BoxCollider = 65,
    CompositeCollider2D = 66,
    EdgeCollider2D = 68,
    CapsuleCollider2D = 70,
    Animator = 95,
    Light = 108,
    MonoBehaviour = 114,
    SphereCollider = 135,
    CapsuleCollider = 136,
    SkinnedMeshRenderer = 137,
    CharacterController = 143,
    TerrainCollider = 154,
    NavMeshAgent = 195,
    NavMeshObstacle = 208,
    SpriteRenderer = 212,
    RectTransform = 224,
    PrefabInstance = 1001,
    TilemapCollider2D = 19719996,
    Grid = 156049354,
    SceneRoots = 1660057539,
    Tilemap = 1839735485,
};

struct UnityDocument {
    UnityClass type{};
    FileId id = 0;
    bool isStripped = false; ///< It only stands in for an object inside an instance.
    std::string_view source; ///< With its "---" line.

    bool isTransform() const { return type == UnityClass::Transform || type == UnityClass::RectTransform; }
};

/// A file's objects. Each is parsed when it is first asked for, since most never are. It cannot be moved.
class UnityFile {
public:
    /// Throws FileError, which names `name`.
    UnityFile(std::string text, std::string name);
    UnityFile(const UnityFile&) = delete;
    UnityFile& operator=(const UnityFile&) = delete;

    const std::string& text() const { return m_text; }
    const std::string& name() const { return m_name; }
    const std::vector<UnityDocument>& documents() const { return m_documents; }
    const UnityDocument* find(FileId id) const;
    /// Of one of its documents. The key is the class's name. Throws FileError.
    const YamlValue& fieldsOf(const UnityDocument& document) const;

private:
    std::string m_text;
    std::string m_name;
    std::vector<UnityDocument> m_documents;
    std::unordered_map<FileId, std::size_t> m_byId;
    mutable std::vector<YamlValue> m_fields;
    mutable SceneBudget m_budget;
};

bool looksLikeUnityText(std::string_view text);

/// A little-endian number of `size` bytes, in text that has two digits a byte.
std::uint32_t hexNumberAt(std::string_view digits, std::size_t offset, std::size_t size);

/// In quotes if it needs them.
std::string yamlScalar(std::string_view text);

} // namespace patrol
