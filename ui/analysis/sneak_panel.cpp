#include "ui/analysis/sneak_panel.h"

#include "core/analysis/sneak/sneak_summary.h"
#include "core/formats/level/replay_file.h"
#include "ui/analysis/analysis_status.h"
#include "ui/analysis/command_button.h"
#include "ui/analysis/settings_form.h"
#include "ui/analysis/sneak_painting.h"
#include "ui/canvas/canvas_view.h"
#include "ui/document/conversions.h"
#include "ui/document/document.h"
#include "ui/playback/playback.h"
#include "ui/style/icons.h"
#include "ui/style/numbers.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

#include <map>

namespace patrol::ui {

namespace {

constexpr double reachedHeat = 0.5;

} // namespace

SneakPanel::SneakPanel(const AnalysisContext& context, QWidget* parent)
    : AnalysisPanel(context, Updates::WhileInView, parent), m_settings(new SettingsForm(defaultSneakSeconds)),
      m_summary(makeSummary()), m_list(new QListWidget(this)),
      m_play(new CommandButton(
          {"playWay",
           tr("Play the Unnoticed Way"),
           tr("Play this way on the timeline, in place of the run there."),
           {},
           "play"},
          tr("Play"), [this] { playWay(); }, this)),
      m_save(new CommandButton(
          {"saveWay", tr("Save the Unnoticed Way…"), tr("Save this way as a replay file."), {}, "save"}, tr("Save…"),
          [this] { saveReplay(); }, this))
{
    setObjectName(QStringLiteral("sneakPanel"));
    setWindowTitle(tr("Sneak"));
    setWindowIcon(themedIcon(QStringLiteral("sneak")));
    m_settings->addCellSize();
    addSettings(m_settings);
    m_list->setAccessibleName(tr("Moments of the way, or the guards who close it"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    answerLayout().addWidget(m_list, 1);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_play);
    buttons->addWidget(m_save);
    buttons->addWidget(makePictureButton("exportSneakPicture", tr("Export the Unnoticed Way as a Picture…")));
    answerLayout().addLayout(buttons);

    connect(m_settings, &SettingsForm::changed, this, &SneakPanel::invalidate);
    connect(m_list, &QListWidget::itemClicked, this, &SneakPanel::showItem);
    connect(m_list, &QListWidget::itemActivated, this, &SneakPanel::showItem);
    connect(&context.playback, &Playback::worldChanged, this, &SneakPanel::redraw);
}

void SneakPanel::analyse(const std::shared_ptr<const Stage>& stage)
{
    const auto work = [stage, scope = m_settings->scope()](const Progress& progress) {
        return findSneakWay(stage, scope, progress);
    };
    start(stage, work, std::bind_front(&SneakPanel::showAnswer, this));
}

QString SneakPanel::showAnswer(SneakResult result)
{
    forgetAnswer();
    m_result = std::move(result);
    QStringList lines;
    for (const std::string& line : summarise(m_result, *answered()))
        lines << toQString(line);
    const QString verdict = lines.takeFirst();
    m_summary->setText(verdict + QStringLiteral("\n\n") + lines.join(u' '));
    m_play->setEnabled(m_result.way.has_value());
    m_save->setEnabled(m_result.way.has_value());
    if (m_result.way)
        listMoments(*m_result.way);
    if (const auto& reach = m_result.reach) {
        listBlockers(*reach);
        const auto heat = [&](CellIndex cell) {
            return reach->reached[cell] ? std::optional(reachedHeat) : std::nullopt;
        };
        m_reached.emplace(reach->grid, heat, 0.35);
    }
    return AnalysisStatus::describe(m_result.assumed);
}

void SneakPanel::forgetAnswer()
{
    m_result = {};
    m_reached.reset();
    m_summary->clear();
    m_list->clear();
}

void SneakPanel::listMoments(const SneakWay& way)
{
    const Stage& stage = *answered();
    const auto time = [&](Tick ticks) { return shortNumber(stage.toSeconds(ticks), 1); };
    std::multimap<Tick, QString> moments;
    for (const Pause& wait : way.waits)
        moments.emplace(wait.from, tr("%1 s: wait for %2 s").arg(time(wait.from), time(wait.to - wait.from)));
    if (const auto& tightest = way.tightest) {
        moments.emplace(
            tightest->tick,
            tr("%1 s: slip past %2").arg(time(tightest->tick), toQString(stage.level().guards[tightest->guard].name)));
    }
    moments.emplace(way.ticks(), tr("%1 s: escape").arg(time(way.ticks())));
    for (const auto& [tick, text] : moments)
        (new QListWidgetItem(text, m_list))->setData(Qt::UserRole, static_cast<qlonglong>(tick));
}

void SneakPanel::listBlockers(const SneakReach& reach)
{
    const QIcon icon = themedIcon(QStringLiteral("guard"));
    for (const GuardIndex index : reach.blockers) {
        const Guard& guard = answered()->level().guards[index];
        (new QListWidgetItem(icon, toQString(guard.name), m_list))->setData(Qt::UserRole, guard.id);
    }
}

void SneakPanel::showItem(const QListWidgetItem* item)
{
    const QVariant value = item->data(Qt::UserRole);
    if (const auto& way = m_result.way) {
        openRun(way->replay, value.toLongLong());
        context().canvas.keepInView(way->places.at(value.toUInt()));
    } else {
        context().document.select(Selection::of(value.toUInt()));
    }
}

void SneakPanel::playWay()
{
    if (m_result.way) {
        openRun(m_result.way->replay, 0);
        context().playback.play();
    }
}

void SneakPanel::saveReplay()
{
    exportTo(tr("Save Replay"), tr("Replays (*.replay.json)"), QStringLiteral("replay.json"),
             [this](const QString& file) {
                 if (m_result.way)
                     writeReplay(m_result.way->replay, answered()->level(), toPath(file));
             });
}

void SneakPanel::drawMap(const Frame& frame) const
{
    if (m_result.way)
        paintSneakTrail(frame, *m_result.way);
    if (m_reached)
        m_reached->draw(frame);
}

void SneakPanel::drawNotes(const Frame& frame) const
{
    const World& world = context().playback.world();
    if (m_result.way)
        paintSneakMarks(frame, *m_result.way, *answered(), world.tick());
    if (m_result.reach)
        paintSneakBlock(frame, *m_result.reach, *answered(), world);
}

void SneakPanel::drawLegend(const Frame& frame) const
{
    if (m_reached)
        drawSwatchLegend(frame, tr("Can be reached unnoticed"), withAlpha(heatColour(reachedHeat), 120));
}

} // namespace patrol::ui
