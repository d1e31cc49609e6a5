#include "core/analysis/trials/person/forecast.h"

namespace patrol {

UnsafeCells& UnsafeCells::operator|=(const UnsafeCells& other)
{
    seen |= other.seen;
    heard |= other.heard;
    return *this;
}

DangerForecast::DangerForecast(std::span<KnownGuard> guards, Glance now, Caution caution)
    : m_guards(guards), m_now(now), m_caution(caution)
{
    // The window starts one glance short of the present. Nobody can be early for what is past, so that is left clear.
    m_joining.resize(static_cast<std::size_t>(caution.margin) + 1);
    for (Glance ahead = 0; ahead < caution.margin; ++ahead)
        m_allJoining |= m_joining.emplace_back(frame(ahead, caution.berth));
}

UnsafeCells DangerForecast::frame(Glance ahead, std::size_t berth) const
{
    UnsafeCells unsafe;
    for (KnownGuard& guard : m_guards) {
        if (const Footprint* footprint = guard.expected(m_now, ahead)) {
            unsafe.seen |= footprint->seen[berth];
            unsafe.heard |= footprint->heard;
        }
    }
    return unsafe;
}

void DangerForecast::advance()
{
    if (m_leaving.empty()) {
        for (; !m_joining.empty(); m_joining.pop_back()) {
            if (!m_leaving.empty())
                m_joining.back() |= m_leaving.back();
            m_leaving.push_back(std::move(m_joining.back()));
        }
        m_allJoining = {};
    }
    m_leaving.pop_back();
    ++m_ahead;
    m_allJoining |= m_joining.emplace_back(frame(m_ahead + m_caution.margin, m_caution.berth));
}

const UnsafeCells& DangerForecast::at(Glance ahead)
{
    if (m_ahead < ahead) {
        while (m_ahead < ahead)
            advance();
        m_window = m_allJoining;
        if (!m_leaving.empty())
            m_window |= m_leaving.back();
    }
    return m_window;
}

} // namespace patrol
