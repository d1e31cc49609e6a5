#include "ui/window/commands/map_commands.h"

#include "core/editing/entity_edits.h"
#include "ui/canvas/art/art_picture.h"
#include "ui/canvas/level_scene.h"
#include "ui/document/conversions.h"
#include "ui/document/document.h"
#include "ui/exchange/update_dialog.h"
#include "ui/style/actions.h"
#include "ui/style/dialogs.h"
#include "ui/window/message_bar.h"

#include <QFileInfo>

namespace patrol::ui {

namespace {

constexpr QLatin1StringView artTopic("map-art");
constexpr QLatin1StringView changesTopic("map-changes");

QString sourceFileOf(const Level& level)
{
    return level.source ? toQString(level.source->file) : QString();
}

} // namespace

MapCommands::MapCommands(Document& document, LevelScene& scene, MessageBar& messages)
    : m_document(document), m_scene(scene), m_messages(messages),
      m_update(makeAction({"updateMap",
                           tr("&Update Map…"),
                           tr("Put your edits back into the map that this level came from. It shows them first."),
                           {QKeySequence(Qt::CTRL | Qt::Key_U)}},
                          this, &MapCommands::askToUpdate)),
      m_artJob(document.failureReporter(tr("The map's art could not be drawn."))),
      m_mergeJob([this](const QString& cause) {
          m_messages.post(changesTopic, tr("The map's changes cannot be taken in. %1").arg(cause));
      })
{
    m_update->setEnabled(false);
    connect(&document, &Document::levelReset, this, &MapCommands::followSource);
    connect(&document, &Document::levelChanged, this, [this] {
        if (sourceFileOf(m_document.level()) != m_watcher.file())
            followSource();
    });
    connect(&document, &Document::gestureEnded, this, [this] {
        if (const std::optional<Changes> changes = std::exchange(m_afterGesture, std::nullopt))
            lookForChanges(*changes);
    });
    connect(&m_watcher, &MapWatcher::saved, this, &MapCommands::followSave);
}

QString MapCommands::mapName() const
{
    return QFileInfo(m_watcher.file()).fileName();
}

void MapCommands::followSource()
{
    m_watcher.watch(sourceFileOf(m_document.level()));
    m_update->setEnabled(m_document.level().source.has_value());
    m_mergeJob.cancel();
    m_artJob.cancel();
    m_afterGesture.reset();
    m_messages.dismiss(changesTopic);
    m_messages.dismiss(artTopic);
    showArt(nullptr);
    // A level is complete without its map, so only Update Map complains that it is gone.
    if (!QFileInfo(m_watcher.file()).isFile())
        return;
    reloadArt();
    if (canUpdateSource(m_document.level()))
        lookForChanges(Changes::Offer);
}

void MapCommands::followSave()
{
    reloadArt();
    if (m_dialog && m_dialog->isVisible()) {
        m_dialog->startAgain();
        m_messages.post(changesTopic, tr("%1 has changed.").arg(mapName()),
                        {{tr("Review…"), [this] { askToUpdate(); }}});
    } else if (canUpdateSource(m_document.level())) {
        lookForChanges(Changes::Take);
    } else {
        m_messages.post(changesTopic, tr("%1 has changed.").arg(mapName()),
                        {{tr("Reimport Walls"), [this] { Q_EMIT reimportRequested(); }}});
    }
}

void MapCommands::reloadArt()
{
    m_artJob.start(
        [level = m_document.snapshot()](const Progress& progress) {
            Warnings warnings;
            std::shared_ptr<const ArtPicture> art = loadArt(*level, warnings, progress);
            return std::pair(std::move(art), std::move(warnings));
        },
        [this](std::pair<std::shared_ptr<const ArtPicture>, Warnings> result) {
            showArt(std::move(result.first));
            QStringList causes;
            for (const Diagnostic& warning : result.second)
                causes << toQString(warning.cause);
            if (causes.isEmpty())
                m_messages.dismiss(artTopic);
            else if (m_scene.overlays().artStrength > 0)
                m_messages.post(artTopic, tr("%1: %2").arg(mapName(), causes.join(u' ')));
        });
}

void MapCommands::showArt(std::shared_ptr<const ArtPicture> art)
{
    Overlays overlays = m_scene.overlays();
    overlays.art = std::move(art);
    m_scene.setOverlays(overlays);
}

void MapCommands::lookForChanges(Changes changes)
{
    const std::shared_ptr<const Level> level = m_document.snapshot();
    m_mergeJob.start([level](const Progress&) { return planUpdate(*level); },
                     [this, level, changes](const MapUpdate& update) {
                         // Taking it in would cancel a drag, or undo what was edited while this was worked out.
                         if (changes == Changes::Take && m_document.inGesture())
                             m_afterGesture = changes;
                         else if (changes == Changes::Take && level != m_document.snapshot())
                             lookForChanges(changes);
                         else
                             handleChanges(update, changes);
                     });
}

void MapCommands::handleChanges(const MapUpdate& update, Changes changes)
{
    m_messages.dismiss(changesTopic);
    const MessageBar::Answer review{tr("Review…"), [this] { askToUpdate(); }};
    if (!update.conflicts.empty()) {
        const QString text = tr("%1 has changed, and in things that you have changed too.");
        m_messages.post(changesTopic, text.arg(mapName()), {review});
    } else if (!update.takenIn.empty() && changes == Changes::Offer) {
        m_messages.post(changesTopic, tr("%1 has changed since this level last followed it.").arg(mapName()),
                        {{tr("Take In"), [this] { lookForChanges(Changes::Take); }}, review});
    } else if (!update.takenIn.empty()) {
        takeIn(update);
    }
}

void MapCommands::askToUpdate()
{
    m_document.cancelGesture();
    m_dialog = new UpdateDialog(m_document, m_messages.window());
    m_dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(m_dialog, &UpdateDialog::updateRequested, this, &MapCommands::write);
    connect(m_dialog, &UpdateDialog::takeInRequested, this, &MapCommands::takeIn);
    m_dialog->open();
}

void MapCommands::takeIn(const MapUpdate& update)
{
    m_messages.dismiss(changesTopic);
    m_document.edit(tr("Take In Map's Changes"), [&](Level& level) { replaceLevel(level, update.merged); });
    Q_EMIT reported(tr("Took in the changes to %1.").arg(mapName()));
}

void MapCommands::write(const MapUpdate& update)
{
    if (!reportingErrors(m_messages.window(), tr("The map cannot be updated."), [&] { writeUpdate(update); }))
        return;
    m_watcher.watch(m_watcher.file());
    m_mergeJob.cancel();
    m_messages.dismiss(changesTopic);
    m_document.edit(tr("Update Map"), [&](Level& level) { replaceLevel(level, update.updated); });
    reloadArt();
    Q_EMIT reported(update.leftOut.empty()
                        ? tr("Updated %1.").arg(mapName())
                        : tr("Updated %1. Save the level too, for what the map has no place for.").arg(mapName()));
}

} // namespace patrol::ui
