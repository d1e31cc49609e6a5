#include "core/exchange/doubt.h"

#include "core/exchange/enum_keys.h"

namespace patrol {

namespace {

constexpr auto doubtKeys = enumKeys<DoubtKind::Unread>(
    "no-walls", "no-guards", "no-player", "no-goal", "guard-without-route", "route-without-guard", "invented-guard",
    "guessed-link", "guessed-mode", "guessed-unit", "guessed-role", "several-candidates", "in-wall", "unused-line",
    "unused-object", "unused-property", "unused-tiles", "unread");

} // namespace

std::string_view keyOf(DoubtKind kind)
{
    return doubtKeys.of(kind);
}

std::optional<DoubtKind> doubtKindWithKey(std::string_view key)
{
    return doubtKeys.find(key);
}

} // namespace patrol
