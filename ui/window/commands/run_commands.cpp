#include "ui/window/commands/run_commands.h"

#include "core/formats/level/replay_file.h"
#include "ui/document/conversions.h"
#include "ui/document/document.h"
#include "ui/document/document_file.h"
#include "ui/playback/playback.h"
#include "ui/style/actions.h"
#include "ui/style/dialogs.h"
#include "ui/style/icons.h"
#include "ui/window/message_bar.h"

#include <QFileInfo>

#include <utility>

namespace patrol::ui {

using namespace Qt::StringLiterals;

namespace {

constexpr QLatin1StringView missingPlayerTopic("missing-player");

} // namespace

RunCommands::RunCommands(Document& document, Playback& playback, const DocumentFile& file, MessageBar& messages)
    : m_document(document), m_playback(playback), m_file(file), m_messages(messages)
{
    QAction* play = makePlayAction();
    QAction* reset =
        makeAction({"reset", tr("&Reset"), tr("Forget this run, and go back to the start."), {Qt::SHIFT | Qt::Key_F5}},
                   this, [this] { m_playback.reset(); });
    QAction* again =
        makeAction({"try-again", tr("&Try Again"), tr("Reset, and play at once."), {Qt::Key_R}}, this, [this] {
            m_playback.reset();
            m_playback.play();
        });
    QAction* rewind =
        makeAction({"rewind", tr("Re&wind"), tr("Go back to the start, and keep the recording."), {Qt::Key_Home}}, this,
                   [this] { m_playback.seek(0); });
    QAction* back = makeAction({"step-back", tr("Step &Back"), tr("Go back one tick."), {Qt::Key_Comma}}, this,
                               [this] { m_playback.seek(m_playback.destination() - 1); });
    QAction* step = makeAction({"step", tr("&Step"), tr("Play one tick."), {Qt::Key_Period, Qt::Key_F6}}, this,
                               [this] { m_playback.step(); });
    QAction* undisturbed =
        makeToggle({"undisturbed",
                    tr("&Leave the Player Out"),
                    tr("Run the guards undisturbed, to see their timing."),
                    {},
                    "hidden"},
                   false, this, [this](bool out) {
                       m_playback.setPlayerPresence(out ? PlayerPresence::Absent : PlayerPresence::Present);
                   });
    connect(&playback, &Playback::jumped, this, [this, undisturbed] {
        undisturbed->setChecked(m_playback.presence() == PlayerPresence::Absent);
        if (m_playback.world().player())
            m_messages.dismiss(missingPlayerTopic);
    });
    connect(&playback, &Playback::inputIgnored, this, &RunCommands::explainMissingPlayer);
    connect(&playback, &Playback::playingChanged, this, [this] { m_hasExplained = false; });

    m_main = {play, reset};
    m_transport = {rewind, back, step, makeSeparator(this), undisturbed, makeSeparator(this)};
    m_actions << play << again << reset << makeSeparator(this) << rewind << back << step << makeSeparator(this)
              << makeSpeedActions() << undisturbed << makeSeparator(this) << makeReplayActions();
}

void RunCommands::openReplay(const QString& path)
{
    reportingErrors(m_messages.window(), tr("The replay could not be opened."), [&] {
        LoadedReplay loaded = readReplay(toPath(path), m_document.level());
        m_playback.open(std::move(loaded.replay));
        m_messages.postWarnings(loaded.warnings);
        Q_EMIT reported(tr("Opened %1. Play it, or scrub through it.").arg(QFileInfo(path).fileName()));
    });
}

void RunCommands::explainMissingPlayer()
{
    if (std::exchange(m_hasExplained, m_playback.isPlaying()))
        return;
    if (!m_document.level().player) {
        m_messages.post(missingPlayerTopic, tr("This level has no player to move. Press Y and click to place one."));
    } else if (m_playback.presence() == PlayerPresence::Absent) {
        const auto putBack = [this] { m_playback.setPlayerPresence(PlayerPresence::Present); };
        m_messages.post(missingPlayerTopic, tr("The movement keys do nothing while Leave the Player Out is on."),
                        {{tr("Put the Player Back"), putBack}});
    }
}

QAction* RunCommands::makePlayAction()
{
    QAction* play = makeAction(
        {"play", tr("&Play"), tr("Play or pause. A movement key takes the player over from any moment."), {Qt::Key_F5}},
        this, [this] { m_playback.isPlaying() ? m_playback.pause() : m_playback.play(); });
    connect(&m_playback, &Playback::playingChanged, play, [play](bool playing) {
        setActionText(*play, playing ? tr("&Pause") : tr("&Play"));
        play->setIcon(themedIcon(playing ? u"pause"_s : u"play"_s));
    });
    return play;
}

QList<QAction*> RunCommands::makeSpeedActions()
{
    const auto shiftSpeed = [this](std::ptrdiff_t steps) {
        const auto& speeds = Playback::speeds;
        const std::ptrdiff_t current = std::ranges::lower_bound(speeds, m_playback.speed()) - speeds.begin();
        m_playback.setSpeed(speeds.at(
            static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(current + steps, 0, std::ssize(speeds) - 1))));
    };
    return {
        makeAction({"slower", tr("Sl&ower"), tr("Play more slowly."), {Qt::Key_BracketLeft}}, this,
                   [shiftSpeed] { shiftSpeed(-1); }),
        makeAction({"faster", tr("&Faster"), tr("Play more quickly."), {Qt::Key_BracketRight}}, this,
                   [shiftSpeed] { shiftSpeed(1); }),
    };
}

QList<QAction*> RunCommands::makeReplayActions()
{
    const auto choose = [this] {
        const QString path =
            askFileToOpen(m_messages.window(), tr("Open Replay"), tr("Replays (*.replay.json);;All files (*)"));
        if (!path.isEmpty())
            openReplay(path);
    };
    QAction* save =
        makeAction({"save-replay", tr("Sa&ve Replay…"), tr("Save this run's inputs, to play again or to simulate.")},
                   this, &RunCommands::saveReplay);
    save->setEnabled(false);
    connect(&m_playback, &Playback::worldChanged, save,
            [this, save] { save->setEnabled(m_playback.recordedUntil() > 0); });
    return {makeAction({"open-replay", tr("Op&en Replay…"), tr("Put a saved run on the timeline.")}, this, choose),
            save};
}

void RunCommands::saveReplay()
{
    const QString path = askFileToSave(m_messages.window(), tr("Save Replay"), tr("Replays (*.replay.json)"),
                                       m_file.stem(), u"replay.json"_s);
    if (path.isEmpty())
        return;
    reportingErrors(m_messages.window(), tr("The replay could not be saved."), [&] {
        writeReplay(m_playback.replay(), m_document.level(), toPath(path));
        Q_EMIT reported(tr("Saved %1.").arg(QFileInfo(path).fileName()));
    });
}

} // namespace patrol::ui
