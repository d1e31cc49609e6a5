#include "ui/analysis/rating/rating_list.h"

#include "core/analysis/rating/rating_summary.h"
#include "core/analysis/sneak/sneak_summary.h"
#include "ui/document/conversions.h"
#include "ui/style/icons.h"
#include "ui/style/numbers.h"
#include "ui/widgets/wrapped_rows.h"

#include <algorithm>

namespace patrol::ui {

namespace {

std::vector<EntityId> idsOfGuards(const std::vector<GuardIndex>& guards, const Stage& stage)
{
    std::vector<EntityId> ids;
    ids.reserve(guards.size());
    for (const GuardIndex guard : guards)
        ids.push_back(stage.level().guards[guard].id);
    return ids;
}

RatingRow escapeRow(const SneakWay& way, const Stage& stage)
{
    return {RatingList::tr("Escape at %1 s.").arg(shortNumber(stage.toSeconds(way.ticks()), 1)), nullptr, way.ticks()};
}

} // namespace

std::vector<RatingRow> rowsForLegs(const RatedWay& way, const Stage& stage)
{
    std::vector<RatingRow> rows;
    int legs = 0;
    for (const Instruction& instruction : instructionsFor(way, stage, StopNaming::Numbers)) {
        const QString text = toQString(instruction.text);
        rows.push_back({instruction.isLeg ? RatingList::tr("%1. %2").arg(QString::number(++legs), text) : text, nullptr,
                        instruction.tick});
    }
    rows.push_back(escapeRow(way.way, stage));
    return rows;
}

std::vector<RatingRow> rowsForMoments(const SneakWay& way, const Stage& stage)
{
    const auto time = [&](Tick ticks) { return shortNumber(stage.toSeconds(ticks), 1); };
    std::vector<RatingRow> rows;
    for (const Pause& wait : way.waits)
        rows.push_back({RatingList::tr("At %1 s, wait for %2 s.").arg(time(wait.from), time(wait.to - wait.from)),
                        nullptr, wait.from});
    if (const auto& tightest = way.tightest) {
        const QString guard = toQString(stage.level().guards[tightest->guard].name);
        rows.push_back(
            {RatingList::tr("At %1 s, slip past %2.").arg(time(tightest->tick), guard), nullptr, tightest->tick});
    }
    for (const MissionStep& step : way.steps)
        rows.push_back({toQString(describe(step, stage)), nullptr, step.tick});
    rows.push_back(escapeRow(way, stage));
    std::ranges::stable_sort(rows, {}, &RatingRow::tick);
    return rows;
}

std::vector<RatingRow> rowsForBlockers(const SneakReach& reach, const Stage& stage)
{
    std::vector<RatingRow> rows;
    for (const GuardIndex index : reach.blockers) {
        const Guard& guard = stage.level().guards[index];
        rows.push_back({toQString(guard.name), "guard", std::nullopt, {guard.id}});
    }
    return rows;
}

std::vector<RatingRow> rowsForFindings(const Rating& rating, const Stage& stage)
{
    const auto names = [&](const std::vector<GuardIndex>& guards) {
        return toQString(guardNames(guards, stage.level()));
    };
    std::vector<RatingRow> rows;
    if (const auto& bottleneck = rating.bottleneck) {
        QString text = RatingList::tr("The bottleneck is at %1, at %2 s.")
                           .arg(placeText(bottleneck->place), shortNumber(bottleneck->seconds, 1));
        if (!bottleneck->guards.empty())
            text += u' ' + RatingList::tr("Watched by: %1.").arg(names(bottleneck->guards));
        rows.push_back({text, "warning", stage.toTicks(bottleneck->seconds), idsOfGuards(bottleneck->guards, stage)});
    }
    if (rating.leeway) { // With no way, the summary has them.
        for (const std::string& limit : searchLimits(stage.level(), true))
            rows.push_back({toQString(limit)});
    }
    if (rating.detail != RatingDetail::Full || rating.ways.empty())
        return rows;
    if (!rating.idleGuards.empty()) {
        rows.push_back({RatingList::tr("Guards who make no difference: %1.").arg(names(rating.idleGuards)), "guard",
                        std::nullopt, idsOfGuards(rating.idleGuards, stage)});
    }
    rows.push_back({rating.ways.size() == 1
                        ? RatingList::tr("No second way was found.")
                        : RatingList::tr("Distinct ways: %1. Choose among them under Way.").arg(rating.ways.size()),
                    "route"});
    return rows;
}

RatingList::RatingList(const char* name, const QString& title, QWidget* parent) : QListWidget(parent)
{
    setObjectName(QString::fromLatin1(name));
    setAccessibleName(title);
    wrapRows(*this);
    // A copy, since what a receiver does may bring new rows.
    const auto choose = [this](const QModelIndex& index) {
        Q_EMIT rowChosen(RatingRow(m_rows.at(static_cast<std::size_t>(index.row()))));
    };
    connect(this, &QListWidget::clicked, this, choose);
    connect(this, &QListWidget::activated, this, choose);
}

void RatingList::setRows(std::vector<RatingRow> rows)
{
    if (rows == m_rows)
        return;
    m_rows = std::move(rows);
    while (count() > std::ssize(m_rows))
        delete takeItem(count() - 1);
    for (int index = 0; const RatingRow& row : m_rows) {
        QListWidgetItem* shown = index < count() ? item(index) : new QListWidgetItem(this);
        shown->setText(row.text);
        shown->setIcon(row.icon ? themedIcon(QString::fromLatin1(row.icon)) : QIcon());
        ++index;
    }
    // A row's height follows its text only when the whole list is laid out.
    scheduleDelayedItemsLayout();
}

} // namespace patrol::ui
