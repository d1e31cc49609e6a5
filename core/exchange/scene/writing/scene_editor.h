#pragma once

#include "core/exchange/scene/scene.h"
#include "core/exchange/scene/writing/text_patch.h"

#include <stdexcept>
#include <unordered_map>

namespace patrol {

/// Thrown for a change that the scene has no place for. It says why, for people.
class EditRefusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Changes one scene file, and never the files that it refers to: what an instance brought is overridden.
/// Changes gather until commit(), which reads the text again and so renumbers the nodes. Their keys stay.
class SceneEditor {
public:
    virtual ~SceneEditor() = default;

    virtual const Scene& scene() const = 0;
    virtual const std::string& text() const = 0;
    /// Starts again from this text.
    void load(std::string text);
    void commit();

    /// noNode if there is none.
    NodeIndex find(const std::string& key) const;
    /// Throws EditRefusal if there is none.
    NodeIndex at(const std::string& key) const;

    /// To a place in the world.
    void move(NodeIndex node, Vec3 to);
    /// By one of our angles.
    void turn(NodeIndex node, double degrees);

    /// Null takes the value away, leaving the default.
    virtual void setValue(NodeIndex node, const std::string& property, const Json& value) = 0;
    virtual void setLight(NodeIndex node, const SpotLight& light) = 0;
    virtual void setLink(NodeIndex node, const NodeLink& link) = 0;
    virtual void setPoints(NodeIndex node, const PointList& list) = 0;
    /// Any other path that shares the curve keeps it.
    virtual void setSpline(NodeIndex node, const Spline& spline) = 0;

    // Each of these three commits.
    virtual void rename(NodeIndex node, const std::string& name) = 0;
    /// With its descendants.
    virtual void remove(NodeIndex node) = 0;
    /// Makes a sibling just after the model, or just before it, and returns its key. One that an instance brought is
    /// copied without its descendants, and the copy comes last.
    virtual std::string copy(NodeIndex model, bool comesBefore) = 0;

protected:
    TextPatch& patch() { return m_patch; }
    /// The model's, with the next number that no sibling has. A name with no number gets `firstNumber`.
    std::string nameForCopyOf(NodeIndex model, std::string_view firstNumber) const;
    [[noreturn]] void refuseInherited(NodeIndex node) const;

private:
    virtual void parse(std::string text) = 0;
    /// Adds to the patch whatever has been held back.
    virtual void flush() = 0;
    virtual void setLocalOrigin(NodeIndex node, Vec3 origin) = 0;
    /// About the plan's normal, in the space of the node's parent.
    virtual void addRotation(NodeIndex node, double radians) = 0;

    TextPatch m_patch{{}};
    std::unordered_map<std::string_view, NodeIndex> m_byKey;
};

} // namespace patrol
