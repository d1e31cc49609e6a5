#pragma once

#include "ui/document/background_job.h"
#include "ui/exchange/map_watcher.h"

#include <QPointer>

class QAction;

namespace patrol {
struct MapUpdate;
}

namespace patrol::ui {

class ArtPicture;
class Document;
class LevelScene;
class MessageBar;
class UpdateDialog;

/// Keeps a level and the map that it came from in step: shows the map's art, takes in what another editor saves, and
/// puts the level's edits back.
class MapCommands : public QObject {
    Q_OBJECT

public:
    MapCommands(Document& document, LevelScene& scene, MessageBar& messages);

    QAction* updateAction() const { return m_update; }

Q_SIGNALS:
    void reported(const QString& message);
    /// For a map that can give only its walls.
    void reimportRequested();

private:
    /// What to do with changes to the map that nothing conflicts with.
    enum class Changes : std::uint8_t { Offer, Take };

    QString mapName() const;
    void followSource();
    void followSave();
    void reloadArt();
    void showArt(std::shared_ptr<const ArtPicture> art);
    void lookForChanges(Changes changes);
    void handleChanges(const MapUpdate& update, Changes changes);
    void askToUpdate();
    void takeIn(const MapUpdate& update);
    void write(const MapUpdate& update);

    Document& m_document;
    LevelScene& m_scene;
    MessageBar& m_messages;
    QAction* m_update;
    QPointer<UpdateDialog> m_dialog;
    MapWatcher m_watcher;
    std::optional<Changes> m_afterGesture;
    BackgroundJob m_artJob;
    BackgroundJob m_mergeJob;
};

} // namespace patrol::ui
