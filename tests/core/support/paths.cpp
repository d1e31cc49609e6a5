#include "tests/core/support/paths.h"

#include <QString>
#include <QtGlobal>

namespace patrol::test {

namespace {

std::filesystem::path folderFromEnvironment(const char* variable)
{
    if (qEnvironmentVariableIsEmpty(variable))
        qFatal("%s is not set. Run the suite through ctest, which sets it.", variable);
    return std::filesystem::absolute(qEnvironmentVariable(variable).toStdU16String());
}

} // namespace

std::filesystem::path sourcePath(std::string_view relative)
{
    return folderFromEnvironment("PATROL_SOURCE_DIR") / relative;
}

std::filesystem::path programPath(std::string_view name)
{
    return folderFromEnvironment("PATROL_BIN_DIR") / name;
}

} // namespace patrol::test
