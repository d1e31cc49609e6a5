#include "ui/tools/mission/throwing.h"

#include "core/perception/environment.h"
#include "ui/playback/playback.h"

namespace patrol::ui {

bool clicksThrow(const Playback& playback)
{
    return playback.isPlaying() && playback.world().player() && playback.stage()->level().player->throws > 0;
}

void drawThrowAim(const Frame& frame, const Playback& playback, Vec2 target)
{
    const World& world = playback.world();
    if (!clicksThrow(playback) || world.throwsLeft() == 0)
        return;
    const Player& player = *world.stage().level().player;
    const Vec2 from = world.player()->position;
    const Vec2 end = from + truncated(target - from, player.throwRange);
    const QPointF landing = frame.view.toScreen(world.stage().environment().landingPlace(from, end, world.fixtures()));
    const double range = player.throwNoise * frame.view.scale;
    frame.painter.setPen(QPen(withAlpha(frame.colours.noise, 130), 0, Qt::DotLine));
    frame.painter.setBrush(Qt::NoBrush);
    frame.painter.drawEllipse(landing, range, range);
    drawCross(frame.painter, landing, 4, frame.colours.noise);
}

} // namespace patrol::ui
