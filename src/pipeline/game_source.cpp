#include "pipeline/game_source.hpp"

namespace tactix::pipeline {

GameSource games_in_files(const std::vector<std::string>& inputs) {
    const auto files = std::make_shared<GameInputs>(inputs);
    return {.next = [files] { return files->next(); },
            .total = [files](std::int64_t read) -> std::optional<std::int64_t> {
                const double fraction = files->fraction_read().value_or(0);
                if (fraction <= 0) return std::nullopt;
                return static_cast<std::int64_t>(static_cast<double>(read) / fraction);
            }};
}

GameSource games_in_stream(std::string name, std::unique_ptr<base::ByteStream> bytes,
                           std::optional<std::int64_t> total) {
    struct Stream {
        std::unique_ptr<base::ByteStream> bytes;
        pgn::Reader reader{*bytes};
    };
    const auto stream = std::make_shared<Stream>(std::move(bytes));
    return {.next = [stream, name = std::move(name)]() -> std::optional<InputEntry> {
                auto entry = stream->reader.next();
                if (!entry) return std::nullopt;
                return InputEntry{name, *std::move(entry)};
            },
            .total = [total](std::int64_t /*read*/) { return total; }};
}

} // namespace tactix::pipeline
