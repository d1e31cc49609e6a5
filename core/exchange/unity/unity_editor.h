#pragma once

#include "core/exchange/scene/writing/scene_editor.h"
#include "core/exchange/unity/unity_scene.h"

#include <functional>

namespace patrol {

/// Values are set in unity_editor.cpp, and objects are made and removed in unity_restructuring.cpp.
class UnityEditor final : public SceneEditor {
public:
    UnityEditor(UnityProject& project, double unit) : m_project(project), m_unit(unit) {}

    const Scene& scene() const override { return m_unity.scene; }
    const std::string& text() const override { return m_file->text(); }

    void setValue(NodeIndex node, const std::string& property, const Json& value) override;
    void setLight(NodeIndex node, const SpotLight& light) override;
    void setLink(NodeIndex node, const NodeLink& link) override;
    void setPoints(NodeIndex node, const PointList& list) override;
    void setSpline(NodeIndex node, const Spline& spline) override;
    void rename(NodeIndex node, const std::string& name) override;
    void remove(NodeIndex node) override;
    std::string copy(NodeIndex model, bool comesBefore) override;

private:
    using Documents = std::vector<const UnityDocument*>;

    void parse(std::string text) override;
    void flush() override;
    void setLocalOrigin(NodeIndex node, Vec3 origin) override;
    void addRotation(NodeIndex node, double radians) override;

    /// In the object's own text, or as an override if it lies in an instance. `value` is a scalar or a reference.
    void set(UnityObjectIndex object, const std::string& path, const std::string& value);
    void setNumber(UnityObjectIndex object, const std::string& path, double number);
    void dropOverrides(UnityObjectIndex object, const std::function<bool(std::string_view path)>& isDropped);
    void resizeArray(UnityObjectIndex object, const std::string& path, std::size_t size);
    /// The texts of a list's items, to be changed. An empty one is left out.
    std::vector<std::string>& itemsOf(const YamlValue& list);
    /// The `m_Modification` of the instance that the object lies in.
    const YamlValue& changesTo(UnityObjectIndex object) const;
    /// How that instance names the object.
    std::string sourceReferenceTo(UnityObjectIndex object) const;
    /// How the file does. One that lies in an instance is given a stand-in, if it has none.
    std::string referenceTo(UnityObjectIndex object);
    FileId unusedId();
    FileId idForStandIn(FileId instance, FileId source);

    UnityObjectIndex holderOf(NodeIndex node, const std::string& path) const;
    UnityObjectIndex referredPartOf(NodeIndex target, UnityObjectIndex holder, const std::string& path) const;

    /// All that the file has for the node and its descendants.
    Documents documentsOf(NodeIndex node) const;
    /// The list that has, or would have, the node's own transform or instance. Null if there is none.
    const YamlValue* listOfSiblings(NodeIndex node) const;
    std::size_t indexAmong(const YamlValue& siblings, NodeIndex node) const;
    std::string copyOwn(NodeIndex model, bool comesBefore);
    std::string copyInherited(NodeIndex model);
    void numberChildren(const std::vector<NodeIndex>& children);

    UnityProject& m_project;
    double m_unit;
    std::unique_ptr<UnityFile> m_file;
    std::unique_ptr<SceneBudget> m_budget;
    std::unique_ptr<UnityObjects> m_objects;
    UnityScene m_unity;
    std::map<const YamlValue*, std::vector<std::string>> m_lists;
    std::string m_newDocuments;
    std::map<UnityObjectIndex, FileId> m_newStandIns;
    std::set<FileId> m_newIds;
};

} // namespace patrol
