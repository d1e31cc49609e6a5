#include "ui/document/document.h"

#include "core/editing/level_patch.h"
#include "core/simulation/stage.h"

#include <utility>

namespace patrol::ui {

/// Exchanges the values of the entities that an edit touched.
class Document::Command : public QUndoCommand {
public:
    Command(Document& document, const QString& description, LevelPatch patch, Selection selectionBefore)
        : QUndoCommand(description), m_document(document), m_patch(std::move(patch)),
          m_otherSelection(std::move(selectionBefore))
    {
    }

    void undo() override { exchange(&LevelPatch::revert); }

    void redo() override
    {
        // QUndoStack::push() calls this for an edit that is already in view.
        if (!std::exchange(m_justPushed, false))
            exchange(&LevelPatch::apply);
    }

private:
    void exchange(void (LevelPatch::*direction)(Level&) const)
    {
        m_document.cancelGesture();
        auto level = std::make_shared<Level>(m_document.level());
        (m_patch.*direction)(*level);
        m_document.show(std::move(level), std::exchange(m_otherSelection, m_document.selection()));
    }

    Document& m_document;
    LevelPatch m_patch;
    Selection m_otherSelection;
    bool m_justPushed = true;
};

Document::Document(QObject* parent)
    : QObject(parent), m_level(std::make_shared<Level>()), m_stage(std::make_shared<Stage>(m_level)),
      m_staging(
          failureReporter(tr("The level could not be made ready to run, so the run and the answers are out of date.")))
{
}

Document::~Document()
{
    // The stack signals as it empties, when those who listen may be half destroyed.
    m_undoStack.disconnect();
}

bool Document::isStageCurrent() const
{
    return &m_stage->level() == m_level.get();
}

BackgroundJob::FailureHandler Document::failureReporter(const QString& consequence) const
{
    return [this, consequence](const QString& cause) { Q_EMIT workFailed(consequence + u' ' + cause); };
}

void Document::reset(Level level)
{
    cancelGesture();
    select({});
    m_lastId = assignIds(level);
    m_level = std::make_shared<Level>(std::move(level));
    m_staging.cancel();
    m_cache = {};
    m_stage = std::make_shared<Stage>(m_level);
    m_undoStack.clear();
    // Clearing a stack that is empty leaves it marked as it was.
    m_undoStack.setClean();
    Q_EMIT levelReset();
    Q_EMIT levelChanged();
    Q_EMIT stageChanged();
}

std::vector<EntityId> Document::edit(const QString& description, const Change& change)
{
    // The change may refer into the level that a drag is showing, so that must outlive the drag.
    const std::shared_ptr<const Level> shown = m_level;
    cancelGesture();
    std::vector<EntityId> added;
    const std::shared_ptr<const Level> before = m_level;
    auto after = changed(*before, change, &added);
    if (*after == *before)
        return added;

    // The history comes first, so that it stays in order if a slot makes a further edit.
    const Selection selectionBefore = m_selection;
    m_level = after;
    remember(description, *before, selectionBefore);
    show(std::move(after), selectionBefore);
    return added;
}

void Document::cancelGesture()
{
    if (!inGesture())
        return;
    auto before = std::exchange(m_beforeGesture, nullptr);
    if (before != m_level)
        show(std::move(before), m_selectionBeforeGesture);
    Q_EMIT gestureEnded();
}

void Document::select(const Selection& selection)
{
    Selection valid = pruned(selection, *m_level);
    if (valid == m_selection)
        return;
    m_selection = std::move(valid);
    Q_EMIT selectionChanged();
}

std::shared_ptr<const Level> Document::changed(const Level& base, const Change& change, std::vector<EntityId>* added)
{
    auto level = std::make_shared<Level>(base);
    change(*level);
    const EntityId lastBefore = m_lastId;
    m_lastId = assignIds(*level, m_lastId);
    for (EntityId id = lastBefore; added && id < m_lastId;)
        added->push_back(++id);
    return level;
}

void Document::show(std::shared_ptr<const Level> level, const Selection& selection)
{
    m_level = std::move(level);
    Selection valid = pruned(selection, *m_level);
    const bool selectionDiffers = valid != m_selection;
    m_selection = std::move(valid);
    restage();
    Q_EMIT levelChanged();
    if (selectionDiffers)
        Q_EMIT selectionChanged();
}

void Document::restage()
{
    const auto build = [level = m_level, terrain = m_stage->sharedTerrain()](const Progress&) {
        return std::make_shared<const Stage>(level, terrain);
    };
    m_staging.startNext(build, [this](std::shared_ptr<const Stage> stage) {
        m_stage = std::move(stage);
        Q_EMIT stageChanged();
    });
}

void Document::remember(const QString& description, const Level& before, const Selection& selectionBefore)
{
    LevelPatch patch(before, *m_level);
    if (!patch.empty())
        m_undoStack.push(new Command(*this, description, std::move(patch), selectionBefore));
}

Gesture::Gesture(Document& document, QString description) : m_document(document), m_description(std::move(description))
{
    document.cancelGesture();
    document.m_beforeGesture = document.m_level;
    document.m_selectionBeforeGesture = document.m_selection;
    m_ended = QObject::connect(&document, &Document::gestureEnded, &document, [this] { m_underWay = false; });
}

Gesture::~Gesture()
{
    QObject::disconnect(m_ended);
    if (m_underWay)
        m_document.cancelGesture();
}

void Gesture::update(const Change& change)
{
    if (m_underWay)
        m_document.show(m_document.changed(*m_document.m_beforeGesture, change, nullptr), m_document.m_selection);
}

void Gesture::commit()
{
    if (!m_underWay)
        return;
    const auto before = std::exchange(m_document.m_beforeGesture, nullptr);
    m_document.remember(m_description, *before, m_document.m_selectionBeforeGesture);
    Q_EMIT m_document.gestureEnded();
}

} // namespace patrol::ui
