#include "ui/canvas/notice_layer.h"

#include "core/geometry/angle.h"
#include "ui/document/document.h"
#include "ui/playback/event_style.h"
#include "ui/playback/playback.h"

#include <QFontMetricsF>

namespace patrol::ui {

namespace {

bool isBlank(const Level& level)
{
    bool hasAnything = level.backdrop.has_value();
    forEachEntity(level, [&]<typename T>(const T&) { hasAnything = hasAnything || !std::same_as<T, Behaviour>; });
    return !hasAnything;
}

} // namespace

NoticeLayer::NoticeLayer(LevelScene& scene, const Document& document, Playback& playback)
    : CanvasLayer(scene, Depth::Legend), m_document(document), m_playback(playback)
{
    connect(&playback, &Playback::worldChanged, this, [this] {
        m_explained.reset();
        update();
    });
    connect(&playback.forecast(), &Forecast::changed, this, [this] {
        if (m_playback.world().outcome() != Outcome::Running)
            update();
    });
}

void NoticeLayer::explain(const Event& event)
{
    m_playback.seek(event.tick, [this, event] {
        m_explained = event;
        update();
    });
}

void NoticeLayer::setDrawing(bool isDrawing)
{
    m_isDrawing = isDrawing;
    update();
}

std::optional<NoticeLayer::Notice> NoticeLayer::notice() const
{
    const World& world = m_playback.world();
    if (m_explained) {
        const EventText text(*m_explained, world);
        return Notice{text.headline(), text.explanation(), m_explained->type};
    }
    if (world.outcome() != Outcome::Running)
        return outcomeNotice();
    if (!m_isDrawing && isBlank(m_document.level()) && world.guardCount() == 0) {
        return Notice{tr("An empty level"),
                      tr("Press P and click to draw a patrol route, or Ctrl+R for random ones. Place the player with Y "
                         "and the goal with O. Then press F5, and reach the goal without being caught.\n\n"
                         "File ▸ Examples has finished levels, and Help has a tutorial. You can also drop a Tiled, "
                         "LDtk, Godot or Unity map here.")};
    }
    return std::nullopt;
}

void NoticeLayer::draw(const Frame& frame)
{
    if (m_explained && turnsOnPlayer(*m_explained) && m_playback.world().player())
        drawSightLine(frame, *m_explained);
    if (m_explained && m_explained->cause == EventCause::Noise) {
        frame.painter.setPen(QPen(frame.colours.noise, 2.5));
        frame.painter.drawLine(frame.view.toScreen(m_explained->place), frame.view.toScreen(m_explained->noisePlace));
    }
    const std::optional<Notice> shown = notice();
    const bool isOutcome = shown && shown->about && !m_explained;
    if (shown && !(isOutcome && drawBanner(frame, *shown)))
        drawCard(frame, *shown);
}

bool NoticeLayer::drawBanner(const Frame& frame, const Notice& notice) const
{
    constexpr double padding = 12;
    const QFont bodyFont = scene()->font();
    QFont titleFont = bodyFont;
    titleFont.setBold(true);
    titleFont.setPixelSize(16);
    const QString body = notice.body.simplified();
    const double titleWidth = QFontMetricsF(titleFont).horizontalAdvance(notice.title) + padding;
    QRectF banner(0, 0, titleWidth + QFontMetricsF(bodyFont).horizontalAdvance(body) + 2 * padding,
                  QFontMetricsF(titleFont).height() + 6);
    banner.moveCenter({frame.view.size.width() / 2, frame.view.size.height() - banner.height() / 2 - 2});
    const std::optional<PlayerView> player = m_playback.world().player();
    const bool hidesPlayer = player && banner.adjusted(-6, -6, 6, 6).contains(frame.view.toScreen(player->position));
    if (banner.left() < 0 || hidesPlayer)
        return false;

    QPainter& painter = frame.painter;
    const QColor accent = eventColour(frame.colours, *notice.about);
    painter.setPen(Qt::NoPen);
    painter.setBrush(accent);
    painter.drawRoundedRect(banner, 6, 6);
    painter.setPen(inkOn(accent));
    painter.setFont(titleFont);
    painter.drawText(banner.adjusted(padding, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine, notice.title);
    painter.setFont(bodyFont);
    painter.drawText(banner.adjusted(padding + titleWidth, 0, 0, 0), Qt::AlignVCenter, body);
    return true;
}

void NoticeLayer::drawSightLine(const Frame& frame, const Event& event) const
{
    constexpr double dialRadius = 26;
    QPainter& painter = frame.painter;
    const QColor colour = eventColour(frame.colours, event.type);
    const QPointF eye = frame.view.toScreen(event.place);
    const QPointF target = frame.view.toScreen(event.playerPlace);
    const std::optional<WallHit> wall =
        m_playback.stage()->terrain().sightWalls().raycast(event.place, event.playerPlace);
    const QPointF end = wall ? frame.view.toScreen(wall->point) : target;

    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(frame.colours.ink, 1, Qt::DashLine));
    painter.drawLine(eye, eye + toPoint(event.facing * (2 * dialRadius)));
    painter.drawLine(end, target);
    painter.setPen(QPen(colour, 2.5));
    painter.drawLine(eye, end);
    painter.drawEllipse(target, 14, 14);
    // Qt's arcs run anticlockwise, in sixteenths of a degree.
    const double heading = angleOf(event.facing);
    const double off = wrappedAngle(angleOf(event.playerPlace - event.place) - heading);
    painter.setPen(QPen(colour, 1.5));
    painter.drawArc(QRectF(eye, eye).adjusted(-dialRadius, -dialRadius, dialRadius, dialRadius), qRound(-heading * 16),
                    qRound(-off * 16));
    if (wall)
        drawCross(painter, end, 5, colour);
    const QPointF above((eye.x() + target.x()) / 2, std::min(eye.y(), target.y()) - 42);
    drawLabel(frame, above, EventText(event, m_playback.world()).measurements(), frame.colours.ink);
}

void NoticeLayer::drawCard(const Frame& frame, const Notice& notice) const
{
    constexpr double padding = 12;
    constexpr int flags = Qt::AlignHCenter | Qt::TextWordWrap;
    QPainter& painter = frame.painter;
    const QFont bodyFont = scene()->font();
    QFont titleFont = bodyFont;
    titleFont.setBold(true);
    titleFont.setPixelSize(m_explained ? 14 : 20);

    const QRectF room(0, 0, std::min(frame.view.size.width() - 4 * padding, 460.0), frame.view.size.height());
    const QSizeF title = QFontMetricsF(titleFont).boundingRect(room, flags, notice.title).size();
    const QSizeF body = QFontMetricsF(bodyFont).boundingRect(room, flags, notice.body).size();
    QRectF card(0, 0, std::max(title.width(), body.width()) + 3 * padding,
                title.height() + body.height() + 2.3 * padding);
    card.moveCenter(frame.view.screen().center());
    // It keeps clear of the player, which is where one is looking.
    const std::optional<PlayerView> player = m_playback.world().player();
    if (player && frame.view.toScreen(player->position).y() < frame.view.size.height() / 2)
        card.moveBottom(frame.view.size.height() - padding);
    else if (player)
        card.moveTop(m_playback.stage()->level().items.empty() ? padding
                                                               : 3 * padding); // Below the mission's readings.

    const QColor accent = notice.about ? eventColour(frame.colours, *notice.about) : frame.colours.faintInk;
    painter.setPen(QPen(accent, notice.about ? 2 : 1));
    painter.setBrush(withAlpha(frame.colours.floor, 240));
    painter.drawRoundedRect(card, 8, 8);
    const QRectF inside = card.adjusted(padding, padding, -padding, 0);
    painter.setFont(titleFont);
    painter.setPen(notice.about && !m_explained ? accent : frame.colours.ink);
    painter.drawText(inside, flags, notice.title);
    painter.setFont(bodyFont);
    painter.setPen(frame.colours.ink);
    painter.drawText(inside.adjusted(0, title.height() + 0.3 * padding, 0, 0), flags, notice.body);
}

std::optional<NoticeLayer::Notice> NoticeLayer::outcomeNotice() const
{
    const World& world = m_playback.world();
    const QString body = outcomeText();
    if (world.outcome() == Outcome::Escaped)
        return Notice{tr("Escaped!"), body, EventType::Escape};
    const Event* ending = m_playback.forecast().ending();
    const bool catcherIsKnown = ending && ending->tick == world.tick() && ending->guard;
    return Notice{catcherIsKnown ? tr("Caught by %1").arg(EventText(*ending, world).guardName()) : tr("Caught"), body,
                  EventType::Catch};
}

QString NoticeLayer::outcomeText() const
{
    const World& world = m_playback.world();
    const QString time = clockText(world.stage().toSeconds(world.tick()));
    const auto required = std::ranges::count(world.stage().level().items, true, &Item::required);
    // Only shaking off a chase scores, so a perfect heist would end "with a score of 0".
    QStringList sentences{required > 0 && world.score() == 0
                              ? tr("After %1.").arg(time)
                              : tr("After %1, with a score of %2.").arg(time, QString::number(world.score()))};
    if (const int times = world.timesNoticed(); times > 0)
        sentences << (times == 1 ? tr("Noticed once.") : tr("Noticed %1 times.").arg(times));
    else if (world.outcome() == Outcome::Escaped)
        sentences << tr("Never noticed.");
    if (required > 0)
        sentences
            << tr("Loot: %1 of %2.").arg(required - static_cast<std::ptrdiff_t>(world.requiredLeft())).arg(required);
    return sentences.join(u' ') + u'\n' + tr("Press R to try again.");
}

} // namespace patrol::ui
