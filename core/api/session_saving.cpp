// A saved run is the signature, a byte for the format's version, a StateArchive, and a checksum of all that.
// Games keep these bytes, so any change to what is transferred needs a new version, and the old ones must still read.
#include "core/api/patrol/encounter.h"
#include "core/api/session.h"
#include "core/base/checksum.h"
#include "core/simulation/state_archive.h"

#include <utility>

namespace patrol {

namespace {

constexpr std::string_view savedRunSignature = "patrol-run";
constexpr unsigned char savedRunVersion = 1;
constexpr std::size_t checksumDigits = 16;

[[noreturn]] void refuseAsDamaged()
{
    throw RestoreError(RestoreError::Reason::Damaged, "The saved run is damaged or cut short.");
}

std::string sealed(const std::string& archive)
{
    const std::string bytes = std::string(savedRunSignature) + static_cast<char>(savedRunVersion) + archive;
    return bytes + checksumOf(bytes);
}

std::string_view unsealed(std::string_view saved)
{
    if (!saved.starts_with(savedRunSignature))
        throw RestoreError(RestoreError::Reason::Damaged, "These bytes are not a saved run.");
    if (saved.size() <= savedRunSignature.size() + checksumDigits)
        refuseAsDamaged();
    const std::string_view content = saved.substr(0, saved.size() - checksumDigits);
    const auto version = static_cast<unsigned char>(content[savedRunSignature.size()]);
    if (!saved.ends_with(checksumOf(content)) || version == 0)
        refuseAsDamaged();
    if (version > savedRunVersion)
        throw RestoreError(RestoreError::Reason::NewerRelease, "The run was saved by a newer release of Patrol.");
    return content.substr(savedRunSignature.size() + 1);
}

void transferMove(PlayerMove& move, StateArchive& archive)
{
    archive(move.place);
    archive.optional(move.footsteps, [&](Footsteps& footsteps) { archive.upTo(footsteps, Footsteps::Loud); });
}

void transferInput(TickInput& input, StateArchive& archive)
{
    archive(input.direction, input.throws, input.takes);
    archive.optional(input.move, [&](PlayerMove& move) { transferMove(move, archive); });
    archive.list(input.noises, [&](GameNoise& noise) { archive(noise.place, noise.range); });
}

void transferRecording(Replay& replay, StateArchive& archive)
{
    const auto transferEntries = [&](auto& entries, const auto& transferRest) {
        Tick before = 1;
        archive.list(entries, [&](auto& entry) {
            archive.upTo(entry.tick, *replay.ticks);
            archive.require(std::exchange(before, entry.tick) <= entry.tick);
            transferRest(entry);
        });
    };
    transferEntries(replay.inputs, [&](TimedInput& entry) { archive(entry.direction); });
    transferEntries(replay.moves, [&](TimedMove& entry) { transferMove(entry.move, archive); });
    transferEntries(replay.throws, [&](TimedThrow& entry) { archive(entry.target); });
    transferEntries(replay.noises, [&](TimedGameNoise& entry) { archive(entry.noise.place, entry.noise.range); });
    transferEntries(replay.takes, [&](TimedTake& entry) { archive(entry.item); });
}

} // namespace

std::string Session::save() const
{
    StateArchive archive;
    std::string savedLevel = fingerprint();
    Seed seed = m_world.seed();
    archive(savedLevel, seed);
    Session(*this).transfer(archive);
    return sealed(archive.written());
}

void Session::restore(std::string_view saved)
{
    StateArchive archive(unsealed(saved));
    try {
        std::string savedLevel;
        Seed seed = 0;
        archive(savedLevel, seed);
        if (savedLevel != fingerprint()) {
            throw RestoreError(RestoreError::Reason::OtherLevel,
                               "The run was saved on another level, or on another version of this one.");
        }
        Session restored(m_source, seed);
        restored.transfer(archive);
        archive.require(archive.atEnd());
        requireValid(restored.m_next, level());
        *this = std::move(restored);
    } catch (const ImpossibleState&) {
        refuseAsDamaged();
    } catch (const std::invalid_argument&) {
        refuseAsDamaged();
    }
}

void Session::restore(const Session& snapshot)
{
    if (snapshot.m_source == m_source)
        *this = Session(snapshot);
    else
        restore(snapshot.save());
}

const std::string& Session::fingerprint() const
{
    std::call_once(m_source->fingerprinted, [this] { m_source->fingerprint = levelFingerprint(level()); });
    return m_source->fingerprint;
}

void Session::transfer(StateArchive& archive)
{
    m_world.transfer(archive);
    transferInput(m_next, archive);
    archive.optional(m_recording, [&](Replay& recording) {
        recording.seed = m_world.seed();
        recording.ticks = m_world.tick();
        transferRecording(recording, archive);
    });
}

} // namespace patrol
