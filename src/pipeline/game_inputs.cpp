#include "pipeline/game_inputs.hpp"

#include "base/error.hpp"
#include "base/text_decoder.hpp"

namespace tactix::pipeline {

std::optional<InputEntry> GameDocument::next() {
    if (held_) return std::exchange(held_, std::nullopt);
    auto entry = reader_.next();
    if (!entry) return std::nullopt;
    InputEntry input{name_, *std::move(entry)};
    const std::string& assumed = reader_.assumed_encoding();
    if (assumed.empty() || std::exchange(told_encoding_, true)) return input;
    held_ = std::move(input);
    return InputEntry{name_, {.problem = base::assumed_encoding_notice(assumed, how_to_choose_)}};
}

GameInputs::GameInputs(const std::vector<std::string>& inputs, std::string encoding)
    : encoding_(std::move(encoding)) {
    for (const std::string& input : inputs) {
        const auto size =
            inputs_.emplace_back(input, std::vector<std::string>{".pgn"}).total_bytes();
        total_bytes_ = size && total_bytes_ ? std::optional(*size + *total_bytes_) : std::nullopt;
    }
}

std::optional<InputEntry> GameInputs::next() {
    while (!inputs_.empty()) {
        if (document_) {
            if (auto entry = document_->next()) return entry;
            document_.reset();
        }
        try {
            if (const auto document = inputs_.front().next()) {
                document_.emplace(document->name, document->bytes, encoding_,
                                  "name another with --encoding");
            } else {
                finished_bytes_ += inputs_.front().bytes_read();
                inputs_.pop_front();
            }
        } catch (const base::Error& error) {
            return InputEntry{.entry = {.problem = error.what()}};
        }
    }
    return std::nullopt;
}

std::optional<double> GameInputs::fraction_read() const {
    if (!total_bytes_) return std::nullopt;
    if (inputs_.empty() || *total_bytes_ == 0) return 1;
    const std::uint64_t read = finished_bytes_ + inputs_.front().bytes_read();
    return std::min(1.0, static_cast<double>(read) / static_cast<double>(*total_bytes_));
}

} // namespace tactix::pipeline
