#include "ui/playback/scoreboard.h"

#include "core/simulation/outwittable.h"
#include "ui/playback/event_style.h"
#include "ui/playback/playback.h"

#include <QHBoxLayout>
#include <QLabel>

#include <algorithm>

namespace patrol::ui {

Scoreboard::Scoreboard(Playback& playback, QWidget* parent) : QWidget(parent), m_playback(playback)
{
    (new QHBoxLayout(this))->setContentsMargins(10, 0, 4, 0);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    m_timeLabel = addReading("time", tr("Time"), clockText(600));
    m_scoreLabel = addReading("score", tr("Score"), QStringLiteral("000"));
    m_outwittedLabel = addReading("outwitted", tr("Outwitted"), QStringLiteral("00 / 00"));
    m_noticedLabel = addReading("noticed", tr("Noticed"), QStringLiteral("00"));
    m_scoreLabel->parentWidget()->setToolTip(tr("Points for getting away from guards who chase the player."));
    m_outwittedLabel->parentWidget()->setToolTip(tr("How many of the guards who can chase have been shaken off."));
    m_noticedLabel->parentWidget()->setToolTip(tr("How often a guard has seen or heard the player."));

    playback.events().subscribe(this, {EventType::Drop}, [this](const Event& event) {
        m_score += event.points;
        m_outwitted += event.firstDrop ? 1 : 0;
    });
    connect(&playback, &Playback::jumped, this, [this] {
        m_score = m_playback.world().score();
        m_outwitted = m_playback.world().outwitted();
        m_chasers = m_guardsCounted = 0;
    });
    connect(&playback, &Playback::worldChanged, this, &Scoreboard::showReadings);
    showReadings();
}

QLabel* Scoreboard::addReading(const char* name, const QString& caption, const QString& widest)
{
    auto* title = new QLabel(caption);
    title->setForegroundRole(QPalette::PlaceholderText);
    auto* value = new QLabel;
    value->setObjectName(name);
    value->setAccessibleDescription(caption);
    QFont bold = value->font();
    bold.setBold(true);
    value->setFont(bold);
    value->setMinimumWidth(value->fontMetrics().horizontalAdvance(widest) + 8);
    title->setBuddy(value);
    auto* reading = new QWidget;
    auto* row = new QHBoxLayout(reading);
    row->setContentsMargins({});
    row->addWidget(title);
    row->addWidget(value);
    layout()->addWidget(reading);
    return value;
}

void Scoreboard::showReadings()
{
    const World& world = m_playback.world();
    // Between jumps, guards are only ever added.
    m_chasers += countOutwittable(world, m_guardsCounted);
    m_guardsCounted = world.guardCount();
    m_timeLabel->setText(clockText(world.stage().toSeconds(world.tick())));
    m_scoreLabel->setText(QString::number(m_score));
    m_outwittedLabel->setText(QStringLiteral("%1 / %2").arg(m_outwitted).arg(m_chasers));
    m_noticedLabel->setText(QString::number(world.timesNoticed()));

    const bool hasLoot = std::ranges::any_of(world.stage().level().items, &Item::required);
    m_scoreLabel->parentWidget()->setVisible(!hasLoot);
    m_outwittedLabel->parentWidget()->setVisible(!hasLoot);
    m_noticedLabel->parentWidget()->setVisible(hasLoot);
}

} // namespace patrol::ui
