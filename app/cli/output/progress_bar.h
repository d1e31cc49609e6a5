#pragma once

#include "core/base/progress.h"

#include <chrono>
#include <mutex>
#include <string>

namespace patrol::cli {

/// Shows on standard error, if that is a terminal, once the work has taken long enough to notice. It rubs itself
/// out when it is destroyed, so end its life before printing the answer.
class ProgressBar {
public:
    explicit ProgressBar(std::string label);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    /// Any thread may report to it for as long as the bar lives.
    Progress progress();

private:
    void draw(double shareDone);

    std::string m_label;
    std::mutex m_mutex;
    std::chrono::steady_clock::time_point m_nextDraw;
    std::size_t m_drawnWidth = 0;
};

} // namespace patrol::cli
