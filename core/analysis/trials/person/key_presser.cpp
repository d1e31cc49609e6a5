#include "core/analysis/trials/person/key_presser.h"

namespace patrol {

namespace {

bool waitsBetween(const KeyMove& one, const KeyMove& next)
{
    constexpr double briefest = 1e-6;
    return next.departs > one.arrives + briefest;
}

} // namespace

KeyPresser::KeyPresser(const BotSetup& setup, const KeyGrid& keys, const SkillTraits& traits, Random random)
    : m_setup(setup), m_keys(keys), m_traits(traits), m_random(random)
{
}

void KeyPresser::begin(KeyPlan plan, double now, double tolerance)
{
    m_moves = std::move(plan.moves);
    m_next = 0;
    m_began = m_lastHeadway = now;
    m_tolerance = tolerance;
    m_missed = false;
    m_departure.reset();
    m_moving = m_moving && !m_moves.empty() && m_moves.front().departs < m_traits.reaction;
    beginStroke();
}

void KeyPresser::beginStroke()
{
    const double mostError = 2 * m_keys.grid().cell;
    m_overshoot = std::clamp(drawError(m_random, m_traits.turnError) * m_setup.speed, -mostError, mostError);
}

bool KeyPresser::isStuck(double now) const
{
    constexpr double longestStall = 0.7;
    const double slowestMove = 3 * m_keys.grid().cell / (creepingPace * m_setup.speed);
    return m_moving && now - m_lastHeadway > longestStall + slowestMove + 2 * m_setup.stage.toSeconds(1);
}

bool KeyPresser::setsOff(double now)
{
    const double due = m_began + m_moves[m_next].departs;
    // It sees a departure coming, which saves half of the reaction on average.
    if (!m_departure)
        m_departure = due + drawReaction(m_random, m_traits) - m_traits.reaction / 2;
    if (now < *m_departure)
        return false;
    m_missed = now - due > m_tolerance;
    if (m_missed)
        return false;
    m_departure.reset();
    m_lastHeadway = now;
    return m_moving = true;
}

Vec2 KeyPresser::input(Vec2 position, double now)
{
    while (m_next < m_moves.size() && (m_moving || setsOff(now))) {
        const KeyMove& move = m_moves[m_next];
        const KeyMove* following = m_next + 1 < m_moves.size() ? &m_moves[m_next + 1] : nullptr;
        const bool stops = !following || waitsBetween(move, *following);
        const bool endsStroke = stops || following->key != move.key;
        const double pace = move.creeps ? creepingPace : 1;
        const double stride = pace * m_setup.stride;
        const Vec2 direction = keyDirection(move.key);
        const Vec2 toEnd = m_keys.place(move.to) - position;
        const double left = dot(toEnd, direction) + (endsStroke ? m_overshoot * pace : 0);

        // Where a tick is long, a key is tapped for part of it.
        const bool taps = stride > m_keys.grid().cell / 2;
        const bool blocked = distance(m_setup.area.slide(position, direction * std::min(stride, m_keys.grid().cell)),
                                      position) < 0.8 * std::min(stride, m_keys.grid().cell);
        const bool atWall = blocked && dot(toEnd, direction) < stride / 2;
        if (left > (taps ? m_keys.grid().cell / 8 : stride / 2) && !atWall) {
            if (blocked)
                return roundCorner(position, move, pace);
            return direction * (taps ? pace * std::min(1.0, strokeLeft(position) / stride) : pace);
        }
        ++m_next;
        m_lastHeadway = now;
        m_moving = !stops;
        if (endsStroke)
            beginStroke();
    }
    return {};
}

double KeyPresser::strokeLeft(Vec2 position) const
{
    std::size_t last = m_next;
    while (last + 1 < m_moves.size() && m_moves[last + 1].key == m_moves[last].key &&
           m_moves[last + 1].creeps == m_moves[last].creeps && !waitsBetween(m_moves[last], m_moves[last + 1]))
        ++last;
    return dot(m_keys.place(m_moves[last].to) - position, keyDirection(m_moves[last].key)) + std::max(0.0, m_overshoot);
}

/// Having turned too early or too late for a door, it takes the key that gets it nearest to where it meant to be.
Vec2 KeyPresser::roundCorner(Vec2 position, const KeyMove& move, double pace) const
{
    const bool inSight = !m_setup.area.walls().separates(position, m_keys.place(move.to));
    const Vec2 aim = m_keys.place(inSight ? move.to : move.from);
    const double stride = std::min(pace * m_setup.stride, m_keys.grid().cell / 2);
    Vec2 best;
    double least = distance(position, aim);
    for (int key = 0; key < keyCount; ++key) {
        if (const double left = distance(m_setup.area.slide(position, keyDirection(key) * stride), aim); left < least) {
            least = left;
            best = keyDirection(key) * (stride / m_setup.stride);
        }
    }
    return best;
}

} // namespace patrol
