#pragma once

#include "core/exchange/godot/godot_tree.h"
#include "core/exchange/scene/writing/scene_editor.h"

#include <set>

namespace patrol {

/// Values are set in godot_editor.cpp, and nodes are made, named and removed in godot_restructuring.cpp.
class GodotEditor final : public SceneEditor {
public:
    GodotEditor(GodotProject& project, double unit) : m_project(project), m_unit(unit) {}

    const Scene& scene() const override { return m_scene; }
    const std::string& text() const override { return m_file->text; }

    void setValue(NodeIndex node, const std::string& property, const Json& value) override;
    void setLight(NodeIndex node, const SpotLight& light) override;
    void setLink(NodeIndex node, const NodeLink& link) override;
    void setPoints(NodeIndex node, const PointList& list) override;
    void setSpline(NodeIndex node, const Spline& spline) override;
    void rename(NodeIndex node, const std::string& name) override;
    void remove(NodeIndex node) override;
    std::string copy(NodeIndex model, bool comesBefore) override;

private:
    /// What a node's entry is to gain. It waits, since the node may have no entry yet and must get only one.
    struct Additions {
        std::map<std::string, std::string> lines;
        std::set<std::string> nodePaths;
    };

    void parse(std::string text) override;
    void flush() override;
    void setLocalOrigin(NodeIndex node, Vec3 origin) override;
    void addRotation(NodeIndex node, double radians) override;

    const GodotNode& nodeAt(NodeIndex node) const { return (*m_tree)[m_tree->at(m_scene[node].key)]; }
    const GodotSection* entryOf(NodeIndex node) const { return nodeAt(node).entryIn(*m_file); }
    /// An empty value takes the line away.
    void set(NodeIndex node, const std::string& key, const std::string& value);
    void setTransform(NodeIndex node, const Affine& local);
    bool isNodeVariable(NodeIndex node, const std::string& property) const;
    std::size_t usesOf(const GodotSection& resource) const;
    /// A number in Godot 3, and a text in Godot 4, as it is written.
    std::string unusedId(const std::map<std::string, const GodotSection*>& used, std::string_view stem) const;
    std::string referenceTo(std::string_view kind, const std::string& id) const;

    /// After all that the file says of the node and its descendants, or else of its nearest ancestor.
    void insertEntryAfter(NodeIndex node, const std::string& entry);
    /// Without this, Godot drops what the file says of an instance's insides when it next saves.
    void makeEditable(NodeIndex instance);
    std::string external(std::string_view type, const std::filesystem::path& path);
    std::string entryLike(NodeIndex model, const std::string& name);
    void shiftIndices(NodeIndex after, bool includesIt, int by);
    void eraseSection(const GodotSection& section);

    GodotProject& m_project;
    double m_unit;
    std::unique_ptr<GodotFile> m_file;
    std::unique_ptr<SceneBudget> m_budget;
    std::unique_ptr<GodotTree> m_tree;
    Scene m_scene;
    std::map<NodeIndex, Additions> m_additions;
    std::set<std::string> m_editable; ///< The paths of the instances that are to become so.
};

} // namespace patrol
