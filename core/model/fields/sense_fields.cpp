#include "core/model/fields/field_binding.h"

#include <array>

namespace patrol {

namespace {

constexpr std::array hearingWallsChoices{
    Choice{"ignore", translatable("Passes through")},
    Choice{"around", translatable("Goes round")},
};

template <typename Owner>
constexpr auto sightTable()
{
    using namespace binding;
    return std::array{
        field<Owner, &Owner::range>("range", translatable("Sight range"), aLength,
                                    translatable("How far the guard sees.")),
        field<Owner, &Owner::angle>("angle", translatable("Sight angle"), anArc,
                                    translatable("The full width of its cone. At 360 it sees all round.")),
        field<Owner, &Owner::keepRange>(
            "keepRange", translatable("Keep range"), nullable(aLength),
            translatable("The range while it has the player in sight. If unset, the sight range.")),
        field<Owner, &Owner::keepAngle>(
            "keepAngle", translatable("Keep angle"), nullable(anArc),
            translatable("The angle while it has the player in sight. If unset, the sight angle.")),
        since(2, field<Owner, &Owner::nearRange>(
                     "near", translatable("Near range"), aLength,
                     translatable("Within this it sees all round, in the dark and into cover."))),
        since(2, field<Owner, &Owner::body>(
                     "body", translatable("Sees the body"), aFlag,
                     translatable("Either edge of the player gives it away, as well as its centre."))),
        since(2,
              field<Owner, &Owner::darkRange>(
                  "darkRange", translatable("Dark range"), nullable(aLength),
                  translatable("How far it sees a player who is in the dark. If unset, a third of the sight range."))),
    };
}

template <typename Owner>
constexpr auto hearingTable()
{
    using namespace binding;
    return std::array{
        field<Owner, &Owner::range>("range", translatable("Hearing range"), aLength,
                                    translatable("Within this, it hears a player at over 0.6 of full speed.")),
        since(2, choiceField<Owner, &Owner::walls, hearingWallsChoices>(
                     "walls", translatable("Sound at walls"),
                     translatable("Whether sound passes through walls, or must take the shortest way round them."))),
    };
}

/// An override has the fields of the sense, each of which may be unset.
template <typename Table>
constexpr Table asOverrides(Table table)
{
    for (FieldInfo& field : table)
        field.nullable = true;
    return table;
}

} // namespace

template <>
std::span<const Field<Sight>> fieldsOf()
{
    static constexpr std::array table = sightTable<Sight>();
    return table;
}

template <>
std::span<const Field<SightOverride>> fieldsOf()
{
    static constexpr std::array table = asOverrides(sightTable<SightOverride>());
    return table;
}

template <>
std::span<const Field<Hearing>> fieldsOf()
{
    static constexpr std::array table = hearingTable<Hearing>();
    return table;
}

template <>
std::span<const Field<HearingOverride>> fieldsOf()
{
    static constexpr std::array table = asOverrides(hearingTable<HearingOverride>());
    return table;
}

template <>
std::span<const Field<SuspicionMeter>> fieldsOf()
{
    using namespace binding;
    static constexpr std::array table{
        field<SuspicionMeter, &SuspicionMeter::nearSeconds>(
            "near", translatable("Fills nearby in"), required(aTime),
            translatable("How long the meter takes to fill, with the player in sight right beside the guard.")),
        field<SuspicionMeter, &SuspicionMeter::farSeconds>(
            "far", translatable("Fills far off in"), required(positive(aTime)),
            translatable("How long the meter takes to fill, with the player in sight at the sight range.")),
        field<SuspicionMeter, &SuspicionMeter::fadeSeconds>(
            "fade", translatable("Empties in"), required(aTime),
            translatable("How long a full meter takes to empty, with the player out of sight.")),
    };
    return table;
}

} // namespace patrol
