// Plays a level as a game would: the player darts past one guard and then walks into the next.
#include <patrol/encounter.h>

#include <iostream>

namespace {

constexpr const char* corridor = R"({
  "format": "patrol-level", "version": 1,
  "player": {"position": [-45, 0], "speed": 20},
  "routes": [{"name": "beat", "mode": "pingpong", "points": [[-25, 8], [-15, 8]]}],
  "guards": [
    {"name": "Slow", "route": "beat", "speed": 3},
    {"name": "Quick", "position": [30, 0], "speed": 12}
  ]
})";

patrol::Encounter::Listener announce(const char* what)
{
    return [what](const patrol::Incident& incident) {
        std::cout << "tick " << incident.tick << ": " << what << " by " << incident.guardName << '\n';
    };
}

} // namespace

int main(int argc, char* argv[])
{
    try {
        auto encounter = argc > 1 ? patrol::Encounter::fromFile(argv[1]) : patrol::Encounter::fromText(corridor);
        encounter.onDiscover(announce("discover"));
        encounter.onDrop(announce("drop"));
        encounter.onCatch(announce("catch"));

        const int oneMinute = 60 * encounter.tickRate();
        while (encounter.status() == patrol::Encounter::Status::Running && encounter.tick() < oneMinute)
            encounter.step(patrol::Point{1, 0});
        std::cout << "score " << encounter.score() << '\n';
    } catch (const patrol::LoadError& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
