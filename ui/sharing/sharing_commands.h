#pragma once

#include "core/analysis/rating/rating.h"
#include "ui/document/background_job.h"

#include <QList>
#include <QPointer>

class QAction;
class QProgressDialog;

namespace patrol::ui {

class Document;
class DocumentFile;
class LevelScene;
class MessageBar;
class Playback;

/// Exports for people to look at: a report, an animation and a picture. The first two are made in the background,
/// from the level as it was when they were asked for.
class SharingCommands : public QObject {
    Q_OBJECT

public:
    /// `ratingOptions` gives what a report's rating is to assume.
    SharingCommands(Document& document, Playback& playback, const DocumentFile& file, const LevelScene& scene,
                    MessageBar& messages, std::function<RatingOptions()> ratingOptions);

    QList<QAction*> actions() const { return {m_report, m_animation, m_picture}; }

Q_SIGNALS:
    void reported(const QString& message);

private:
    /// Returns what the user should know of what it wrote.
    using Export = std::function<QStringList(const Progress&)>;

    void askForReport();
    void askForAnimation();
    void askForPicture();
    QString levelTitle() const;
    std::optional<Replay> runInView() const;
    void start(const QString& path, Export work);
    void showProgress(const QString& name);
    void followJob(bool isRunning);

    Document& m_document;
    Playback& m_playback;
    const DocumentFile& m_file;
    const LevelScene& m_scene;
    MessageBar& m_messages;
    std::function<RatingOptions()> m_ratingOptions;
    QAction* m_report;
    QAction* m_animation;
    QAction* m_picture;
    QPointer<QProgressDialog> m_progress;
    BackgroundJob m_job;
};

} // namespace patrol::ui
