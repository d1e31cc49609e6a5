#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

// Whatever cannot be read or written throws FileError.
namespace patrol {

std::filesystem::path pathFromUtf8(std::string_view text);
std::string toUtf8(const std::filesystem::path& path);

/// Refuses a file past the size limit without reading it.
std::string readFile(const std::filesystem::path& file);
/// At most `count` bytes, of a file of any size.
std::string readFileStart(const std::filesystem::path& file, std::size_t count);

/// What a write may take the place of.
enum class Replace : std::uint8_t {
    SameKind, ///< See requireReplaceable().
    Anything, ///< For a file that only we use, one that was just read and edited, or one that the user has let go.
};

/// Writes beside the file and takes its place on commit(). Without a commit, the old file stays whole.
/// The file keeps its permissions, and a symbolic link stays a link. A device or a pipe is written to directly.
class AtomicFile {
public:
    explicit AtomicFile(std::filesystem::path file, Replace replace = Replace::SameKind);
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;
    ~AtomicFile();

    /// The first bytes written tell the output's kind, so they must hold at least its first line.
    void write(std::string_view bytes);
    void commit();

private:
    void openDraft();
    void applyReplaceRule(std::string_view output);

    std::filesystem::path m_file;   ///< As the user named it.
    std::filesystem::path m_target; ///< Where its links lead.
    std::filesystem::path m_draft;  ///< Empty when writing directly, and after the commit.
    std::FILE* m_stream = nullptr;
    bool m_mayReplace = false;
};

void writeFile(const std::filesystem::path& file, std::string_view bytes, Replace replace = Replace::SameKind);

} // namespace patrol
