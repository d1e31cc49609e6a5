#include "app/cli/platform.h"

#include <algorithm>
#include <cstdio>

#ifdef _WIN32
#include "core/formats/files/files.h"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <shellapi.h>
#else
#include <unistd.h>
#endif

namespace patrol::cli {

#ifdef _WIN32
// argv is in the system's code page, which may lack a name's letters.
std::vector<std::string> utf8Arguments(int /*argc*/, const char* const* /*argv*/)
{
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int index = 1; index < count; ++index)
        arguments.push_back(toUtf8(wide[index]));
    LocalFree(wide);
    return arguments;
}

void prepareOutput()
{
    SetConsoleOutputCP(CP_UTF8);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
}

bool errorsGoToTerminal()
{
    return _isatty(_fileno(stderr)) != 0;
}
#else
std::vector<std::string> utf8Arguments(int argc, const char* const* argv)
{
    return {argv + std::min(argc, 1), argv + argc};
}

void prepareOutput() {}

bool errorsGoToTerminal()
{
    return isatty(STDERR_FILENO) != 0;
}
#endif

} // namespace patrol::cli
