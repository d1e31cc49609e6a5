#pragma once

#include "core/exchange/unity/unity_project.h"

#include <deque>
#include <set>

namespace patrol {

using UnityObjectIndex = std::size_t;

/// A scene's objects with its prefab instances unfolded and their overrides applied.
class UnityObjects {
public:
    /// Where a file's objects lie among those of one instance of it: its own first, and then each instance's.
    struct Layout {
        struct Instance {
            const UnityDocument* document = nullptr;
            Layout* source = nullptr;
            std::size_t offset = 0;
        };

        const UnityFile* file = nullptr; ///< Null for a prefab that cannot be read, which has three blank objects.
        std::string path;
        bool shapesNavMesh = false; ///< Of one that cannot be read: a part of it is marked as static for navigation.
        std::set<FileId> innerStandIns; ///< Its stand-ins for the parts of such prefabs, other than their roots.
        std::vector<const UnityDocument*> own;
        std::vector<Instance> instances;
        std::size_t size = 0;
        std::size_t transforms = 0;
        std::size_t root = noNode; ///< Its topmost transform.
        std::unordered_map<FileId, std::size_t> slots;
        std::vector<FileId> ids; ///< By slot.
    };

    /// One instance of a file. The first is the scene itself.
    struct Scope {
        const Layout* layout = nullptr;
        UnityObjectIndex base = 0;
        std::size_t outer = noNode;
        const UnityDocument* instance = nullptr; ///< In the outer scope's file.
    };

    struct Object {
        UnityClass type{};
        std::size_t scope = 0;
        const UnityDocument* document = nullptr;
        std::unique_ptr<YamlValue> overridden;
        bool isRemoved = false;

        bool isTransform() const { return type == UnityClass::Transform || type == UnityClass::RectTransform; }
    };

    UnityObjects(const UnityFile& scene, UnityProject& project, SceneBudget& budget);

    const UnityFile& file() const { return *m_scopes.front().layout->file; }
    std::size_t size() const { return m_objects.size(); }
    const Object& operator[](UnityObjectIndex object) const { return m_objects[object]; }
    const Scope& scope(std::size_t index) const { return m_scopes[index]; }
    const YamlValue& fieldsOf(UnityObjectIndex object) const;

    /// Where a reference among the fields of `holder` leads. noNode if it is null, dangles or has a guid.
    UnityObjectIndex target(UnityObjectIndex holder, const YamlValue& reference) const;
    UnityObjectIndex gameObjectOf(UnityObjectIndex component) const;
    /// Of a component or a transform: it hangs on a part of a model, whose place only the model's file has.
    bool isAddedInsideModel(UnityObjectIndex object) const;
    /// The instance in the scene's own file that the object lies in, or null.
    const Scope* outermostInstanceOf(UnityObjectIndex object) const;
    /// The id by which that instance's overrides name it, or its own if it lies in none.
    FileId idOf(UnityObjectIndex object) const;
    /// The prefabs of which the transform is the root, the outermost first.
    std::vector<const Layout*> prefabsRootedAt(UnityObjectIndex transform) const;

    /// Of a transform that no m_Children lists: its place among those, and the index that it asks for, if any.
    struct Addition {
        std::size_t order = 0;
        double index = -1;
    };
    const std::map<UnityObjectIndex, Addition>& additions() const { return m_additions; }

private:
    Layout& measure(const UnityFile& file, std::string path, std::vector<const UnityFile*>& within);
    Layout& unreadLayout(const UnityFile& holder, const UnityDocument& instance);
    void index(Layout& layout, bool isScene);
    void indexStandIns(Layout& layout);
    void unfold(const Layout& layout, std::size_t outer, const UnityDocument* instance);
    void applyChanges(const YamlValue& changes, std::size_t outer, std::size_t inner);
    YamlValue& editableFieldsOf(UnityObjectIndex object);
    UnityObjectIndex find(std::size_t scope, FileId id) const;

    UnityProject& m_project;
    SceneBudget& m_budget;
    std::deque<Layout> m_layouts;
    std::map<const UnityFile*, Layout*> m_layoutOfFile;
    std::vector<Scope> m_scopes;
    std::vector<Object> m_objects;
    std::map<UnityObjectIndex, Addition> m_additions;
    std::set<std::string_view> m_missingPrefabs; ///< Their guids.
};

/// Of a PrefabInstance's fields, or a stand-in's, under the names of any version of Unity.
const YamlValue& sourcePrefabOf(const YamlValue& instance);
const YamlValue& instanceOfStandIn(const YamlValue& standIn);
const YamlValue& sourceOfStandIn(const YamlValue& standIn);

/// What a prefab calls an object of an instance that it holds.
constexpr FileId nestedId(FileId instance, FileId object)
{
    return (instance ^ object) & INT64_MAX;
}

} // namespace patrol
