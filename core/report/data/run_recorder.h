#pragma once

#include "core/report/clip.h"
#include "core/report/data/outline_recorder.h"

namespace patrol {

struct RecordedRun {
    Json data; ///< `Run` in page/types.js.
    double seconds = 0;
    Outcome outcome = Outcome::Running;
};

/// Plays a page's runs through the real step, and keeps what is to be drawn in each frame.
///
/// To bound the page, a crowd or a long run gets fewer frames a second, a large crowd is thinned, and a run that still
/// outgrows its share is cut short. Each of those is noted in `leftOut`.
class RunRecorder {
public:
    /// `clips` are all that will be recorded.
    RunRecorder(const Stage& stage, const PageSpace& space, std::span<const Clip> clips,
                std::vector<std::string>& leftOut);

    Tick longestRun() const { return m_longestRun; }
    RecordedRun record(const Clip& clip, const std::string& name, const Progress& progress);

    Json takeShapes() { return m_outlines.takeShapes(); }
    Json takeScenes() { return m_outlines.takeScenes(); }

private:
    struct BodyFrames;
    struct GuardFrames;
    struct RunFrames;

    void addFrame(RunFrames& run, const World& world);
    Json guardData(const GuardFrames& frames, const World& world, std::size_t index) const;
    Json runData(const RunFrames& run, const World& world) const;

    const PageSpace& m_space;
    std::vector<std::string>& m_leftOut;
    OutlineRecorder m_outlines;
    Tick m_ticksAFrame = 1;
    Tick m_longestRun = 0;
    bool m_tracesHearing = true;
    std::size_t m_runsLeft = 0;
};

} // namespace patrol
