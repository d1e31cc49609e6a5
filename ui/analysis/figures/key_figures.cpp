#include "ui/analysis/figures/key_figures.h"

#include "core/simulation/stage.h"
#include "ui/document/document.h"
#include "ui/style/numbers.h"

#include <cmath>

namespace patrol::ui {

namespace {

struct FigureStyle {
    QString name;
    QString pattern;
    int decimals = 0;
    QString help;
};

FigureStyle styleOf(Figure figure)
{
    const QString seconds = KeyFigures::tr("%1 s");
    const QString count = QStringLiteral("%1");
    switch (figure) {
    case Figure::Leeway:
        return {KeyFigures::tr("Leeway"), seconds, 2,
                KeyFigures::tr("How many seconds early or late a player can be, and still get through unnoticed.")};
    case Figure::WayTime:
        return {KeyFigures::tr("Way takes"), seconds, 1, KeyFigures::tr("How long the most forgiving way takes.")};
    case Figure::Covered:
        return {KeyFigures::tr("Floor seen"), KeyFigures::tr("%1%"), 1,
                KeyFigures::tr("The share of the floor that the undisturbed guards ever see.")};
    case Figure::Problems:
        return {KeyFigures::tr("Problems"), count, 0, KeyFigures::tr("The level's errors and warnings.")};
    case Figure::Ways:
        return {KeyFigures::tr("Distinct ways"), count};
    case Figure::IdleGuards:
        return {KeyFigures::tr("Idle guards"), count};
    case Figure::MedianLeeway:
        return {KeyFigures::tr("Median of seeds"), seconds, 2};
    case Figure::WorstLeeway:
        return {KeyFigures::tr("Worst of seeds"), seconds, 2};
    case Figure::MeanIdleness:
        return {KeyFigures::tr("Mean idleness"), seconds, 1};
    case Figure::WorstIdleness:
        break;
    }
    return {KeyFigures::tr("Worst idleness"), seconds, 1};
}

} // namespace

KeyFigures::KeyFigures(const Document& document) : m_document(document)
{
    connect(&document, &Document::levelChanged, this, &KeyFigures::noteEdit);
    connect(&document, &Document::gestureEnded, this, [this] { m_isMidGesture = false; });
    connect(&document, &Document::levelReset, this, [this] {
        m_entries = {};
        setPinned(false);
    });
}

QString KeyFigures::nameOf(Figure figure)
{
    return styleOf(figure).name;
}

QString KeyFigures::helpFor(Figure figure)
{
    return styleOf(figure).help;
}

QString KeyFigures::text(Figure figure, const Reading& reading)
{
    if (!reading.value)
        return reading.isTooTight ? tr("Too tight") : tr("No way");
    const FigureStyle style = styleOf(figure);
    return style.pattern.arg(shortNumber(*reading.value, style.decimals));
}

void KeyFigures::set(Figure figure, const Stage& answered, const QString& settings, Reading reading)
{
    Entry& changing = entry(figure);
    changing.isFresh = &answered.level() == &m_document.level();
    if (isPinned(answered))
        changing.pinned.try_emplace(settings, reading);
    changing.settings = settings;
    changing.now = std::move(reading);
    Q_EMIT changed();
}

void KeyFigures::clear(std::initializer_list<Figure> figures)
{
    for (const Figure figure : figures)
        entry(figure) = {.pinned = entry(figure).pinned, .settings = entry(figure).settings};
    Q_EMIT changed();
}

void KeyFigures::forgetLastEdit()
{
    for (Entry& each : m_entries)
        each.beforeEdit.reset();
    Q_EMIT changed();
}

void KeyFigures::setPinned(bool pinned)
{
    if (pinned == isPinned())
        return;
    m_pinnedLevel = pinned ? m_document.snapshot() : nullptr;
    for (Entry& each : m_entries) {
        each.pinned.clear();
        if (pinned && each.isFresh && each.now)
            each.pinned.emplace(each.settings, *each.now);
    }
    Q_EMIT pinnedChanged(pinned);
    Q_EMIT changed();
}

bool KeyFigures::isPinned(const Stage& answered) const
{
    return &answered.level() == m_pinnedLevel.get();
}

QString KeyFigures::needOf(Figure figure) const
{
    const Level& level = m_document.level();
    if ((figure != Figure::Leeway && figure != Figure::WayTime) || (level.player && level.goal))
        return {};
    return level.player ? tr("needs a goal (O)") : tr("needs a player (Y)");
}

std::optional<Reading> KeyFigures::baseline(Figure figure) const
{
    const Entry& asked = entry(figure);
    if (!isPinned())
        return asked.beforeEdit;
    const auto found = asked.pinned.find(asked.settings);
    return found == asked.pinned.end() ? std::nullopt : std::optional(found->second);
}

bool KeyFigures::isPinnedWithOtherSettings(Figure figure) const
{
    return !entry(figure).pinned.empty() && !baseline(figure);
}

QString KeyFigures::changeText(Figure figure) const
{
    if (now(figure) && isPinnedWithOtherSettings(figure))
        return tr("not pinned");
    const std::optional<Reading> before = baseline(figure);
    const std::optional<Reading>& after = now(figure);
    if (!before || !after || text(figure, *before) == text(figure, *after))
        return {};
    if (!before->value)
        return tr("was none");
    if (!after->value)
        return tr("was %1").arg(text(figure, *before));
    // Of the figures as they are shown, so that the three add up.
    const int decimals = styleOf(figure).decimals;
    const double scale = std::pow(10, decimals);
    const double change = (std::round(*after->value * scale) - std::round(*before->value * scale)) / scale;
    return QChar(change > 0 ? u'+' : u'−') + shortNumber(std::abs(change), decimals);
}

void KeyFigures::noteEdit()
{
    // A whole drag is one edit, and so are edits that come faster than their answers.
    for (Entry& each : m_entries) {
        if (std::exchange(each.isFresh, false) && !m_isMidGesture)
            each.beforeEdit = each.now;
    }
    m_isMidGesture = m_document.inGesture();
}

} // namespace patrol::ui
