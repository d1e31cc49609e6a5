#pragma once

#include "core/editing/selection.h"
#include "core/model/level.h"

#include <QObject>
#include <QUndoStack>

#include <functional>
#include <memory>
#include <vector>

namespace patrol::ui {

/// An edit. It must leave the level valid; what it adds gets an id afterwards.
using Change = std::function<void(Level&)>;

/// The open level, with its selection and its undo history. Every edit goes through here.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    /// The reference holds until the next edit.
    const Level& level() const { return *m_level; }
    /// It never changes, so another thread may keep it.
    std::shared_ptr<const Level> snapshot() const { return m_level; }

    /// Starts afresh with another level, and no history.
    void reset(Level level);

    /// One undo step, or none if it changes nothing. Returns the ids of what it added.
    std::vector<EntityId> edit(const QString& description, const Change& change);

    /// Whether a Gesture is under way, so that costly work can wait for gestureEnded().
    bool inGesture() const { return m_beforeGesture != nullptr; }
    /// Rolls back the gesture under way, if any. Any other edit, undo or redo does so too.
    void cancelGesture();

    const Selection& selection() const { return m_selection; }
    void select(const Selection& selection);

    QUndoStack& undoStack() { return m_undoStack; }
    bool isModified() const { return !m_undoStack.isClean(); }

Q_SIGNALS:
    /// Another level was opened. levelChanged() follows.
    void levelReset();
    /// Also for each move of a drag, so keep slots quick. The selection already fits the new level.
    void levelChanged();
    void selectionChanged();
    void gestureEnded();

private:
    friend class Gesture;
    class Command;

    std::shared_ptr<const Level> changed(const Level& base, const Change& change, std::vector<EntityId>* added);
    void show(std::shared_ptr<const Level> level, const Selection& selection);
    void remember(const QString& description, const Level& before, const Selection& selectionBefore);

    std::shared_ptr<const Level> m_level;
    Selection m_selection;
    EntityId m_lastId = noEntity;
    QUndoStack m_undoStack;

    std::shared_ptr<const Level> m_beforeGesture;
    Selection m_selectionBeforeGesture;
};

/// A drag: many trial changes that end as one undo step. Unless it is committed, it is rolled back.
/// Once something else has interrupted it, its calls do nothing.
class Gesture {
public:
    Gesture(Document& document, QString description);
    ~Gesture();
    Q_DISABLE_COPY_MOVE(Gesture)

    /// Shows the level as it was when the gesture began, with this change in place of the last.
    void update(const Change& change);
    void commit();

private:
    Document& m_document;
    QString m_description;
    bool m_underWay = true;
    QMetaObject::Connection m_ended;
};

} // namespace patrol::ui
