#pragma once

#include "core/exchange/import_options.h"

#include <filesystem>
#include <string_view>

// A profile says, once for a game, how its maps are to be read. It is ImportOptions, saved as JSON.
namespace patrol {

/// In a map's folder or above, it applies by itself.
constexpr const char* usualProfileName = "patrol-profile.json";

/// Throws FileError, with the place, for anything in it that is wrong or unknown.
ImportOptions readProfile(const std::filesystem::path& file);
ImportOptions parseProfile(std::string_view bytes, const std::filesystem::path& file = {});

/// Leaves out what is about one map alone, such as its level. It replaces no file but another profile.
void writeProfile(const ImportOptions& options, const std::filesystem::path& file);

/// `given`, on top of the profile that it names or else of the nearest above `map`. The result names the one used.
ImportOptions withProfile(const std::filesystem::path& map, const ImportOptions& given);

/// The form that a profile and a level's `source` keep.
Json::Object savedOptions(const ImportOptions& options);
/// Throws FileError, about `file`, for anything that is wrong or unknown.
ImportOptions checkedOptions(const Json::Object& saved, const std::string& file);
/// Passes over what it does not know.
ImportOptions restoredOptions(const Json::Object& saved);

Json::Object savedMapping(const FieldMapping& mapping);

/// The members that say how a value converts, without those that are as usual.
Json::Object savedConversion(const Conversion& conversion);
Conversion restoredConversion(const Json& saved);

} // namespace patrol
