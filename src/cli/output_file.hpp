#pragma once

#include "base/partial_file.hpp"

#include <cstdio>
#include <optional>
#include <string>
#include <string_view>

namespace tactix::cli {

// A command's result, on standard output or in a file. A file that exists is replaced only by
// commit(), so a failure leaves it as it was.
class OutputFile {
public:
    explicit OutputFile(const std::optional<std::string>& path);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    [[nodiscard]] bool is_terminal() const;
    void write(std::string_view bytes);
    void commit();

private:
    [[noreturn]] void fail(int system_error) const;

    std::string name_ = "the output";
    // Where the bytes go until commit(); none for a pipe or a device.
    std::optional<base::PartialFile> partial_;
    std::FILE* file_ = stdout;
};

} // namespace tactix::cli
