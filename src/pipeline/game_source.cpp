#include "pipeline/game_source.hpp"

#include "review/tags.hpp"

#include <map>

namespace tactix::pipeline {

GameSource games_in_files(const std::vector<std::string>& inputs, const std::string& encoding) {
    const auto files = std::make_shared<GameInputs>(inputs, encoding);
    return {.next = [files] { return files->next(); },
            .total = [files](std::int64_t read) -> std::optional<std::int64_t> {
                const double fraction = files->fraction_read().value_or(0);
                if (fraction <= 0) return std::nullopt;
                return static_cast<std::int64_t>(static_cast<double>(read) / fraction);
            }};
}

GameSource games_in_stream(std::string name, std::unique_ptr<base::ByteStream> bytes,
                           std::optional<std::int64_t> total, const std::string& encoding) {
    const std::shared_ptr<base::ByteStream> stream = std::move(bytes);
    const auto document = std::make_shared<GameDocument>(std::move(name), *stream, encoding,
                                                         GameDocument::Origin::site);
    return {.next = [stream, document] { return document->next(); },
            .total = [total](std::int64_t /*read*/) { return total; }};
}

GameSource newest_first(GameSource source) {
    const auto entries = std::make_shared<std::multimap<std::string, InputEntry, std::greater<>>>();
    while (auto input = source.next()) {
        std::string time = review::played_at(input->entry.game);
        entries->emplace(std::move(time), *std::move(input));
    }
    source.next = [entries]() -> std::optional<InputEntry> {
        if (entries->empty()) return std::nullopt;
        return std::move(entries->extract(entries->begin()).mapped());
    };
    return source;
}

} // namespace tactix::pipeline
