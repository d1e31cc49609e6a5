#pragma once

#include "core/generation/random_patrols.h"

#include <QList>
#include <QObject>

#include <optional>

class QAction;

namespace patrol::ui {

class Document;
class DocumentFile;
class LevelScene;
class MessageBar;
class Playback;

/// Commands on the level as a whole: random and designed patrols, the floor plan, the bounds and a picture of it all.
class LevelCommands : public QObject {
    Q_OBJECT

public:
    LevelCommands(Document& document, Playback& playback, const DocumentFile& file, const LevelScene& scene,
                  MessageBar& messages);

    QList<QAction*> randomiseActions() const { return m_randomise; }
    QList<QAction*> settingActions() const { return m_settings; }
    QAction* pictureAction() const { return m_picture; }

Q_SIGNALS:
    void reported(const QString& message);

private:
    PatrolRecipe currentRecipe() const;
    void askAndRandomise();
    void randomise(bool forRunOnly);
    void chooseFloorPlan();
    void checkFloorPlan();
    void fitBounds();
    void exportAsPicture();

    Document& m_document;
    Playback& m_playback;
    const DocumentFile& m_file;
    const LevelScene& m_scene;
    MessageBar& m_messages;
    std::optional<PatrolRecipe> m_recipe;
    QList<QAction*> m_randomise;
    QList<QAction*> m_settings;
    QAction* m_picture;
};

} // namespace patrol::ui
