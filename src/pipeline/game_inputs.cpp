#include "pipeline/game_inputs.hpp"

#include "base/error.hpp"

namespace tactix::pipeline {

GameInputs::GameInputs(const std::vector<std::string>& inputs) {
    for (const std::string& input : inputs) {
        const auto size =
            inputs_.emplace_back(input, std::vector<std::string>{".pgn"}).total_bytes();
        total_bytes_ = size && total_bytes_ ? std::optional(*size + *total_bytes_) : std::nullopt;
    }
}

std::optional<InputEntry> GameInputs::next() {
    while (!inputs_.empty()) {
        if (reader_) {
            if (auto entry = reader_->next()) return InputEntry{source_, std::move(*entry)};
            reader_.reset();
        }
        try {
            if (const auto document = inputs_.front().next()) {
                source_ = document->name;
                reader_.emplace(document->bytes);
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
