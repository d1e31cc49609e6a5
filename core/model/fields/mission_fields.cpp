#include "core/model/fields/field_binding.h"

#include <array>

namespace patrol {

namespace {

bool isSwitch(const Item& item)
{
    return !item.turnsOff.empty() || item.offFor;
}

} // namespace

template <>
std::span<const Field<Item>> fieldsOf()
{
    using namespace binding;
    static constexpr std::array table{
        nameField<Item>(),
        field<Item, &Item::position>("position", translatable("Position"), required(aPoint),
                                     translatable("Where it lies.")),
        field<Item, &Item::radius>("radius", translatable("Radius"), aLength,
                                   translatable("The player takes it on coming this near.")),
        field<Item, &Item::required>("required", translatable("Required"), aFlag,
                                     translatable("The goal counts only once it is taken.")),
        field<Item, &Item::after>("after", translatable("After"), {FieldType::ItemNames},
                                  translatable("The items that must be taken before it can be.")),
        field<Item, &Item::turnsOff>(
            "turnsOff", translatable("Turns off"), {FieldType::SwitchedNames},
            translatable("The guards that it blinds and deafens, and the lights that it puts out.")),
        field<Item, &Item::offFor>(
            "for", translatable("Off for"), nullable(positive(aTime)),
            translatable("How long they stay off, after which it can be taken again. If unset, for good."), isSwitch),
        hiddenField<Item>(),
        lockedField<Item>(),
    };
    return table;
}

template <>
std::span<const Field<ItemNoise>> fieldsOf()
{
    using namespace binding;
    static constexpr std::array table{
        field<ItemNoise, &ItemNoise::at>("at", translatable("Place"), nullable(aPoint),
                                         translatable("Where the noise is made. If unset, at the item.")),
        field<ItemNoise, &ItemNoise::range>("range", translatable("Range"), aLength,
                                            translatable("Guards who can hear, and are this near, hear it.")),
    };
    return table;
}

template <>
std::span<const Field<Door>> fieldsOf()
{
    using namespace binding;
    static constexpr std::array table{
        nameField<Door>(aText),
        choiceField<Door, &Door::blocks, blocksChoices>("blocks", translatable("Blocks"),
                                                        translatable("What it blocks while it is shut.")),
        optionalNameField<Door, &Door::key>(
            "key", translatable("Key"), FieldType::ItemName,
            translatable("The item that the player needs to open it. Guards need none.")),
        field<Door, &Door::reach>("reach", translatable("Reach"), aLength,
                                  translatable("It opens for whoever may pass and is this near.")),
        hiddenField<Door>(),
        lockedField<Door>(),
    };
    return table;
}

template <>
std::span<const Field<Light>> fieldsOf()
{
    using namespace binding;
    static constexpr std::array table{
        nameField<Light>(aText),
        field<Light, &Light::position>("position", translatable("Position"), required(aPoint),
                                       translatable("Where it hangs.")),
        field<Light, &Light::radius>("radius", translatable("Radius"), aLength,
                                     translatable("How far it undoes the dark, where no wall is in the way.")),
        hiddenField<Light>(),
        lockedField<Light>(),
    };
    return table;
}

} // namespace patrol
