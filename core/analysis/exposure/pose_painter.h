#pragma once

#include "core/analysis/exposure/concealment.h"
#include "core/analysis/exposure/sense_raster.h"
#include "core/analysis/exposure/surroundings.h"

#include <memory>
#include <vector>

namespace patrol {

/// False if it is plain that no sample is ever exposed to the guard.
bool mayExpose(const Track& track, const Surroundings& surroundings, const Threat& threat);

/// Finds the samples of a grid that are exposed to a guard's poses. The stage must outlive it.
class PosePainter {
public:
    PosePainter(const Stage& stage, const CellGrid& grid, const Threat& threat, const AnalysisCache& cache);

    /// Turns to another guard. `surroundings` must stay valid.
    void begin(const Track& track, const Surroundings& surroundings);
    void paint(const Pose& pose, const Fixtures& fixtures, CellBits& bits);

private:
    /// Where the player opens a door by being there.
    struct Doorstep {
        Rect area;
        CellBits samples;
        std::vector<std::uint32_t> doorsOpened; ///< The door, and any other within reach of some of the samples.
    };

    void addDoorstep(std::uint32_t door);
    void paintSenses(const Sensor& sensor, const Fixtures& fixtures, CellBits& bits);
    const Concealment& concealmentWith(const Fixtures& fixtures);

    const Stage& m_stage;
    CellGrid m_grid;
    Threat m_threat;
    AnalysisCache m_cache;
    SenseRaster m_raster;
    CellBits m_view;
    CellBits m_darkView;
    CellBits m_throughDoor;

    const Surroundings* m_surroundings = nullptr;
    double m_touchDistance = 0;
    std::vector<Doorstep> m_doorsteps;
    std::vector<std::pair<Fixtures, std::shared_ptr<const Concealment>>> m_concealments;
    Fixtures m_opened;
};

} // namespace patrol
