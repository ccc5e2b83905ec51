#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "base/byte_stream.hpp"
#include "words/message.hpp"

namespace tactix::base {

// Turns text as people save it into valid UTF-8 without a leading byte-order mark. Unless an
// encoding is named, uchardet chooses one where the text stops being ASCII.
class TextDecoder final : public ByteStream {
public:
    explicit TextDecoder(ByteStream& bytes, const std::string& encoding = {});
    ~TextDecoder() override;

    std::size_t read(std::span<char> buffer) override;

    // What uchardet has chosen, if that is no form of Unicode and so may be wrong; or else empty.
    [[nodiscard]] const std::string& assumed_encoding() const;

private:
    class State;
    std::unique_ptr<State> state_;
};

// The same for text that is already in memory.
std::string decode_text(std::string_view bytes, const std::string& encoding = {});

// Throws Error unless ICU knows an encoding by that name. An empty one passes.
void check_encoding(const std::string& name);

// The line that tells of an assumed encoding. `how` ends it: "name another with --encoding".
// The `way` to choose another is "upload", "games" or "flag".
words::Message assumed_encoding_notice(std::string_view encoding, std::string_view way);

} // namespace tactix::base
