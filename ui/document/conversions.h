#pragma once

#include <QString>

#include <filesystem>
#include <string_view>

namespace patrol::ui {

inline QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

inline std::filesystem::path toPath(const QString& path)
{
    return path.toStdU16String();
}

} // namespace patrol::ui
