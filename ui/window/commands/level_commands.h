#pragma once

#include "core/generation/random_patrols.h"

#include <QList>
#include <QObject>

#include <optional>

class QAction;

namespace patrol::ui {

class Document;
class MessageBar;
class Playback;

/// Commands on the level as a whole: random and designed patrols, the floor plan and the bounds.
class LevelCommands : public QObject {
    Q_OBJECT

public:
    LevelCommands(Document& document, Playback& playback, MessageBar& messages);

    QList<QAction*> randomiseActions() const { return m_randomise; }
    QList<QAction*> settingActions() const { return m_settings; }

Q_SIGNALS:
    void reported(const QString& message);

private:
    PatrolRecipe currentRecipe() const;
    void askAndRandomise();
    void randomise(bool forRunOnly);
    void chooseFloorPlan();
    void checkFloorPlan();
    void fitBounds();

    Document& m_document;
    Playback& m_playback;
    MessageBar& m_messages;
    std::optional<PatrolRecipe> m_recipe;
    QList<QAction*> m_randomise;
    QList<QAction*> m_settings;
};

} // namespace patrol::ui
