#pragma once

#include <string>
#include <vector>

// What the command line must do differently on Windows.
namespace patrol::cli {

/// Those after the program's name.
std::vector<std::string> utf8Arguments(int argc, const char* const* argv);
/// So that the same bytes are printed on every system, and a console shows them as UTF-8.
void prepareOutput();
bool errorsGoToTerminal();

} // namespace patrol::cli
