#pragma once

#include "base/text_decoder.hpp"
#include "cli/app.hpp"

namespace tactix::cli {

// --encoding, for the commands that read people's files.
class EncodingFlag {
public:
    void add_to(Command& command) {
        command
            .option("--encoding", name_,
                    "The files' encoding, such as windows-1250, if the one assumed is wrong")
            .value_name("NAME");
    }

    // Empty if none was given.
    [[nodiscard]] const std::string& checked() const {
        try {
            base::check_encoding(name_);
        } catch (const base::Error& error) {
            throw UsageError("--encoding: {}", error.what());
        }
        return name_;
    }

private:
    std::string name_;
};

} // namespace tactix::cli
