#include "app/cli/output/progress_bar.h"

#include "app/cli/platform.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <utility>

namespace patrol::cli {

namespace {

constexpr std::chrono::milliseconds firstDrawDelay{250};
constexpr std::chrono::milliseconds drawInterval{100};
constexpr std::size_t barWidth = 30;

} // namespace

ProgressBar::ProgressBar(std::string label)
    : m_label(std::move(label)), m_nextDraw(std::chrono::steady_clock::now() + firstDrawDelay)
{
}

ProgressBar::~ProgressBar()
{
    if (m_drawnWidth > 0)
        std::fputs(('\r' + std::string(m_drawnWidth, ' ') + '\r').c_str(), stderr);
}

Progress ProgressBar::progress()
{
    if (!errorsGoToTerminal())
        return {};
    return {.listener = [this](double shareDone) { draw(std::clamp(shareDone, 0.0, 1.0)); }};
}

void ProgressBar::draw(double shareDone)
{
    const std::scoped_lock lock(m_mutex);
    const auto now = std::chrono::steady_clock::now();
    if (now < m_nextDraw)
        return;
    m_nextDraw = now + drawInterval;

    const std::string filled(static_cast<std::size_t>(shareDone * barWidth), '#');
    const std::string line = fmt::format("\r{} [{:.<{}}] {:3.0f}%", m_label, filled, barWidth, shareDone * 100);
    std::fputs(line.c_str(), stderr);
    m_drawnWidth = line.size();
}

} // namespace patrol::cli
