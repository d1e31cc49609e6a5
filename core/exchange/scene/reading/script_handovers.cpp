#include "core/exchange/scene/reading/script_handovers.h"

#include <algorithm>
#include <map>

namespace patrol {

namespace {

class NodeTracer {
public:
    void trace(script::Tokens tokens)
    {
        using namespace script;
        const Tokens value = from(tokens, "=");
        const Tokens left = tokens.first(tokens.size() - value.size());
        Tokens arguments = from(tokens, "(");
        if (tokenAt(arguments, 3) == "." && isQuoted(tokenAt(arguments, 1)))
            arguments = from(arguments.subspan(1), "("); // Those were get_node's.
        if (tokens.empty() || isAmong(tokens.front(), {"if", "elif", "while", "return", "func", "match"}))
            return;
        if (tokens.front() == "for")
            m_held[tokenAt(tokens, 1)] = pathsIn(from(tokens, "in"));
        else if (const Tokens declared = from(left, "var"); !declared.empty() || (left.size() == 1 && !value.empty()))
            m_held[declared.empty() ? left.front() : tokenAt(declared, 1)] = pathsIn(value);
        else if (!value.empty())
            handOver(left, value);
        else if (isAmong(tokenAt(tokens, 2), {"append", "push_back", "append_array", "assign"}))
            add(m_held[tokens.front()], pathsIn(arguments));
        else
            handOver(tokens.first(tokens.size() - arguments.size()), arguments);
    }

    std::vector<ScriptFacts::Handover> handovers;

private:
    using Paths = std::vector<std::string>;
    static constexpr std::size_t most = 64;

    static void add(Paths& paths, const Paths& more)
    {
        constexpr std::size_t longest = 256;
        for (const std::string& path : more) {
            if (!path.empty() && path.size() < longest && paths.size() < most && std::ranges::count(paths, path) == 0)
                paths.push_back(path);
        }
    }

    Paths pathsIn(script::Tokens tokens) const
    {
        Paths paths;
        for (std::size_t at = 0; at < tokens.size() && paths.size() < most; ++at) {
            const std::string_view argument = script::tokenAt(tokens, at + 2);
            const auto held = at > 0 && tokens[at - 1] == "." ? m_held.end() : m_held.find(tokens[at]);
            if (held != m_held.end())
                add(paths, held->second);
            else if (tokens[at].starts_with("get_node") && script::isQuoted(argument))
                add(paths, {script::unquoted(argument)});
            else if (std::string path = script::nodePathOf(tokens[at]); !path.empty())
                add(paths, {std::move(path)});
        }
        return paths;
    }

    /// `member` is such as `guard.route`.
    void handOver(script::Tokens member, script::Tokens value)
    {
        if (member.size() < 3 || member[member.size() - 2] != "." || member.back().ends_with("position") ||
            handovers.size() == 4 * most)
            return;
        const Paths receivers = pathsIn(member);
        if (Paths targets = pathsIn(value); receivers.size() == 1 && !targets.empty())
            handovers.push_back({receivers.front(), std::string(member.back()), std::move(targets)});
    }

    std::map<std::string_view, Paths> m_held;
};

} // namespace

std::vector<ScriptFacts::Handover> handoversIn(const std::vector<script::Statement>& statements)
{
    NodeTracer tracer;
    for (const script::Statement& statement : statements)
        tracer.trace(statement.tokens);
    return std::move(tracer.handovers);
}

} // namespace patrol
