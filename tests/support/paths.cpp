#include "support/paths.hpp"

#include "base/error.hpp"

#include <atomic>
#include <cstdlib>
#include <fstream>
#include <sstream>

namespace tactix::test {

namespace fs = std::filesystem;

std::string source_path(std::string_view relative) {
    return fs::path(SOURCE_DIR) / relative;
}

std::string built_path(std::string_view name) {
    return fs::path(BUILD_DIR) / name;
}

std::string read_file(const fs::path& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) throw base::Error("cannot read {}", path.string());
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

TempDir::TempDir() {
    std::string pattern = fs::temp_directory_path() / "tactix-test-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) throw base::Error("cannot make {}", pattern);
    root_ = pattern;
}

TempDir::~TempDir() {
    std::error_code ignored;
    fs::remove_all(root_, ignored);
}

std::string TempDir::write(std::string_view name, std::string_view content) const {
    const fs::path file = root_ / name;
    fs::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << content;
    return file;
}

std::string TempDir::mock_engine(std::string_view arguments) const {
    static std::atomic<int> made = 0;
    std::string script =
        write(fmt::format("engine-{}", ++made),
              fmt::format("#!/bin/sh\nexec '{}' {}\n", built_path("mock_engine"), arguments));
    fs::permissions(script, fs::perms::owner_all);
    return script;
}

} // namespace tactix::test
