#pragma once

#include <QList>
#include <QObject>

class QAction;

namespace patrol::ui {

class Document;
class DocumentFile;
class MessageBar;
class Playback;

/// Playing, winding, and replay files.
class RunCommands : public QObject {
    Q_OBJECT

public:
    RunCommands(Document& document, Playback& playback, const DocumentFile& file, MessageBar& messages);

    /// For the Run menu, with separators.
    QList<QAction*> actions() const { return m_actions; }
    /// Play and Reset.
    QList<QAction*> mainActions() const { return m_main; }
    /// For the timeline.
    QList<QAction*> transportActions() const { return m_transport; }

    void openReplay(const QString& path);

Q_SIGNALS:
    void reported(const QString& message);

private:
    void explainMissingPlayer();
    QAction* makePlayAction();
    QList<QAction*> makeSpeedActions();
    QList<QAction*> makeReplayActions();
    void saveReplay();

    Document& m_document;
    Playback& m_playback;
    const DocumentFile& m_file;
    MessageBar& m_messages;
    QList<QAction*> m_actions;
    QList<QAction*> m_main;
    QList<QAction*> m_transport;
    /// Once is enough for a stretch of play, though a held key is ignored at every tick.
    bool m_hasExplained = false;
};

} // namespace patrol::ui
