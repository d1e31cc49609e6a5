#include "app/cli/command.h"

namespace patrol::cli {

namespace {

class ConvertCommand final : public Command {
public:
    void declare(Options& options) override
    {
        options.file("IN", m_input, "The file to read").required();
        options.file("OUT", m_output, "The file to write").required();
        options.json(m_json);
    }

    ExitStatus run() override { throw UsageError("this command is not written yet"); }

private:
    std::filesystem::path m_input;
    std::filesystem::path m_output;
    bool m_json = false;
};

} // namespace

std::unique_ptr<Command> makeConvertCommand()
{
    return std::make_unique<ConvertCommand>();
}

} // namespace patrol::cli
