#include "ui/timeline/event_log.h"

#include "ui/canvas/frame.h"
#include "ui/playback/event_style.h"
#include "ui/playback/playback.h"

#include <QHeaderView>
#include <QPainter>

namespace patrol::ui {

namespace {

constexpr std::size_t mostRows = 500;

QIcon markIcon(EventType type, const QWidget& widget)
{
    QPixmap picture(QSize(14, 14) * widget.devicePixelRatioF());
    picture.setDevicePixelRatio(widget.devicePixelRatioF());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(eventColour(coloursOf(widget.palette()), type));
    painter.drawPolygon(eventMark(type).translated(7, 7));
    painter.end();
    return picture;
}

} // namespace

EventLog::EventLog(Playback& playback, QWidget* parent) : QTreeWidget(parent), m_playback(playback)
{
    setAccessibleName(tr("Event log"));
    setStatusTip(tr("Click an event to go to it and have it explained."));
    setFont(smallFont(font()));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    header()->resizeSection(0, fontMetrics().horizontalAdvance(clockText(600)) + 26);

    using enum EventType;
    playback.events().subscribe(this, {Discover, Catch, Drop, Alarm, Escape, Take, Noise, Open, Close},
                                [this](const Event& event) { note(event); });
    connect(&playback, &Playback::worldChanged, this, &EventLog::listNoted);
    connect(&playback, &Playback::jumped, this, &EventLog::relist);
    connect(&playback.forecast(), &Forecast::changed, this, &EventLog::relist);

    const auto choose = [this](QTreeWidgetItem* item) {
        Q_EMIT eventChosen(Event(m_listed.at(static_cast<std::size_t>(indexOfTopLevelItem(item)))));
    };
    connect(this, &QTreeWidget::itemClicked, this, choose);
    connect(this, &QTreeWidget::itemActivated, this, choose);
}

void EventLog::paintEvent(QPaintEvent* event)
{
    QTreeWidget::paintEvent(event);
    if (!m_listed.empty())
        return;
    QPainter painter(viewport());
    painter.setPen(palette().placeholderText().color());
    painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     tr("Discoveries, drops, alarms and catches are listed here as they happen."));
}

void EventLog::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    painter->setOpacity(index.row() < m_pastRows.value_or(0) ? 1 : 0.55);
    QTreeWidget::drawRow(painter, option, index);
    painter->setOpacity(1);
}

// One alarm can bring thousands of events, so they are listed once a frame, and only those that would stay.
void EventLog::note(const Event& event)
{
    if (m_noted.size() == mostRows)
        m_noted.pop_front();
    m_noted.push_back(event);
}

void EventLog::listNoted()
{
    for (const Event& event : std::exchange(m_noted, {})) {
        // A recording that is played again repeats what is listed already.
        const bool isListed = std::ranges::find(m_listed, event) != m_listed.end();
        if (!isListed && (m_listed.empty() || event.tick >= m_listed.back().tick))
            append(event);
    }
    followPresent();
}

void EventLog::append(const Event& event)
{
    if (m_listed.size() == mostRows) {
        m_listed.pop_front();
        delete takeTopLevelItem(0);
    }
    m_listed.push_back(event);
    m_pastRows.reset();
    const World& world = m_playback.roster();
    const QString headline = EventText(event, world).headline();
    auto* item = new QTreeWidgetItem(this, {clockText(world.stage().toSeconds(event.tick)), headline});
    item->setIcon(0, markIcon(event.type, *this));
    item->setToolTip(1, QStringLiteral("<nobr>%1</nobr>").arg(headline.toHtmlEscaped()));
}

void EventLog::relist()
{
    const Tick reached = std::max(m_playback.world().tick(), m_playback.recordedUntil());
    // After an edit the same run may end later than its recording does.
    const Event* ending = m_playback.playedEnding();
    const Tick until = ending ? ending->tick : reached;
    const std::vector<Event>& events = m_playback.forecast().events();
    std::deque<Event> wanted;
    for (auto event = events.rbegin(); event != events.rend() && wanted.size() < mostRows; ++event) {
        if (event->tick <= until && event->type != EventType::StateChange)
            wanted.push_front(*event);
    }
    if (wanted != m_listed) {
        clear();
        m_listed.clear();
        for (const Event& event : wanted)
            append(event);
    }
    // A guard may have been renamed.
    for (std::size_t row = 0; row < m_listed.size(); ++row) {
        QTreeWidgetItem* item = topLevelItem(static_cast<int>(row));
        item->setText(1, EventText(m_listed[row], m_playback.roster()).headline());
        QFont style = font();
        style.setItalic(m_listed[row].tick > reached);
        item->setFont(1, style);
    }
    followPresent();
}

void EventLog::followPresent()
{
    const auto next = std::ranges::upper_bound(m_listed, m_playback.world().tick(), {}, &Event::tick);
    const auto past = static_cast<int>(next - m_listed.begin());
    // Otherwise the list stays where the user has scrolled it.
    if (std::exchange(m_pastRows, past) == past)
        return;
    for (const int row : {past, past - 1}) {
        if (const QTreeWidgetItem* item = topLevelItem(row))
            scrollToItem(item);
    }
    viewport()->update();
}

} // namespace patrol::ui
