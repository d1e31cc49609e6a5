#pragma once

#include "core/editing/selection.h"
#include "ui/widgets/conditional_actions.h"

#include <QList>
#include <QObject>

#include <functional>
#include <optional>

class QAction;

namespace patrol {
struct Transform;
}

namespace patrol::ui {

class Document;
class ToolBox;
struct ActionInfo;

/// What can be done to the selected shapes and points.
class ShapeCommands : public QObject {
    Q_OBJECT

public:
    ShapeCommands(Document& document, ToolBox& tools, QWidget& window);

    /// With separators between the groups.
    QList<QAction*> actions() const { return m_actions.list(); }

private:
    void addPointActions();
    void addPathActions();
    void addTransformActions();
    /// An edit of the one selected shape, which is then selected whole.
    void addShapeEdit(const ActionInfo& info, bool (*applies)(const Level&, EntityId),
                      std::function<void(Level&, EntityId)> edit);
    void transform(const QString& description, const std::function<Transform(Vec2 centre)>& about);
    void insertAfterPoint();

    EntityId onlyEntity() const;
    std::optional<PointRef> onlyPoint() const;

    Document& m_document;
    ToolBox& m_tools;
    QWidget& m_window;
    ConditionalActions m_actions{m_document};
};

} // namespace patrol::ui
