#pragma once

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

/// Writes beside the file and takes its place on commit(). Without a commit, the old file stays whole.
/// The file keeps its permissions, and a symbolic link stays a link. A device or a pipe is written to directly.
class AtomicFile {
public:
    explicit AtomicFile(std::filesystem::path file);
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;
    ~AtomicFile();

    void write(std::string_view bytes);
    void commit();

private:
    void openDraft();

    std::filesystem::path m_file;   ///< As the user named it.
    std::filesystem::path m_target; ///< Where its links lead.
    std::filesystem::path m_draft;  ///< Empty when writing directly, and after the commit.
    std::FILE* m_stream = nullptr;
};

void writeFile(const std::filesystem::path& file, std::string_view bytes);

} // namespace patrol
