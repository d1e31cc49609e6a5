#pragma once

#include "core/analysis/analysis_cache.h"
#include "core/editing/selection.h"
#include "core/model/level.h"
#include "ui/document/background_job.h"

#include <QObject>
#include <QUndoStack>

#include <functional>
#include <memory>
#include <vector>

namespace patrol {
class Stage;
}

namespace patrol::ui {

/// An edit. It must leave the level valid; what it adds gets an id afterwards.
using Change = std::function<void(Level&)>;

/// The open level, with its selection, its undo history and what is derived from it. Every edit goes through here.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    /// The reference holds until the next edit.
    const Level& level() const { return *m_level; }
    /// It never changes, so another thread may keep it.
    std::shared_ptr<const Level> snapshot() const { return m_level; }

    /// The level made ready to run, for all who need it on any thread. It is built in the background, so between an
    /// edit and stageChanged() it is an earlier level's.
    const std::shared_ptr<const Stage>& stage() const { return m_stage; }
    bool isStageCurrent() const;
    /// Waits until the stage has caught up with the last edit.
    void settle() { m_staging.finish(); }
    void settleWithin(std::chrono::milliseconds patience) { m_staging.waitFor(patience); }
    /// Shared by all the analyses, so that after an edit they work out only what it changed.
    const AnalysisCache& analysisCache() const { return m_cache; }
    /// For a job with no place of its own to show a failure: it emits workFailed(). `consequence` is a sentence.
    BackgroundJob::FailureHandler failureReporter(const QString& consequence) const;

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
    /// Another level was opened, and stage() is its. levelChanged() and stageChanged() follow.
    void levelReset();
    /// Also for each move of a drag, so keep slots quick. The selection already fits the new level.
    void levelChanged();
    void selectionChanged();
    void gestureEnded();
    /// During a drag it comes for as many of the moves as there is time for, and always for the last.
    void stageChanged();
    void workFailed(const QString& message) const;

private:
    friend class Gesture;
    class Command;

    std::shared_ptr<const Level> changed(const Level& base, const Change& change, std::vector<EntityId>* added);
    void show(std::shared_ptr<const Level> level, const Selection& selection);
    void restage();
    void remember(const QString& description, const Level& before, const Selection& selectionBefore);

    std::shared_ptr<const Level> m_level;
    Selection m_selection;
    EntityId m_lastId = noEntity;
    QUndoStack m_undoStack;

    std::shared_ptr<const Level> m_beforeGesture;
    Selection m_selectionBeforeGesture;

    std::shared_ptr<const Stage> m_stage;
    AnalysisCache m_cache;
    BackgroundJob m_staging;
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
