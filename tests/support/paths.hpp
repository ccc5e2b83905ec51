#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace tactix::test {

// A file of the checkout: source_path("samples").
std::string source_path(std::string_view relative);
// A program of this build: built_path("tactix").
std::string built_path(std::string_view name);

std::string read_file(const std::filesystem::path& path);

// A new folder, removed with all that is in it.
class TempDir {
public:
    TempDir();
    ~TempDir();
    TempDir(const TempDir&) = delete;
    TempDir& operator=(const TempDir&) = delete;

    [[nodiscard]] std::string path(std::string_view name = {}) const { return root_ / name; }
    // Both return the file's path.
    std::string write(std::string_view name, std::string_view content) const;
    // A program that runs the mock engine with these arguments; see mock_engine.cpp.
    [[nodiscard]] std::string mock_engine(std::string_view arguments = {}) const;

private:
    std::filesystem::path root_;
};

} // namespace tactix::test
