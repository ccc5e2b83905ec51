#include "pipeline/game_inputs.hpp"

#include "base/error.hpp"
#include "base/text_decoder.hpp"

namespace tactix::pipeline {
namespace {

// An exercise is short, starts from a position, and ends on a move of the side that began.
int likeness_to_exercise(const pgn::Entry& entry) {
    constexpr std::size_t longest = 24;
    const pgn::Game& game = entry.game;
    if (game.start == chess::Position() || game.moves.size() > longest) return -2;
    if (game.moves.size() % 2 == 0) return 0;
    // A lone move may as well be a blunder, given to be mined.
    if (game.moves.size() == 1 && !entry.final_position.is_checkmate()) return 1;
    const auto is_named = [&](std::string_view side) { return game.tag(side).size() > 1; };
    return is_named("White") && is_named("Black") ? 1 : 2;
}

} // namespace

std::optional<InputEntry> GameDocument::next() {
    if (held_) return std::exchange(held_, std::nullopt);
    const char* const way = origin_ == Origin::site ? "games" : "flag";
    auto entry = reader_.next();
    if (!entry) {
        if (std::exchange(exercise_halves_, 0) < 2) return std::nullopt;
        return InputEntry{name_, {.problem = {"error.looks_like_exercises", {{"way", way}}}}};
    }
    if (entry->is_game() && entry->ok()) exercise_halves_ += likeness_to_exercise(*entry);
    InputEntry input{name_, *std::move(entry)};
    const std::string& assumed = reader_.assumed_encoding();
    if (assumed.empty() || std::exchange(told_encoding_, true)) return input;
    held_ = std::move(input);
    return InputEntry{name_, {.problem = base::assumed_encoding_notice(assumed, way)}};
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
                                  GameDocument::Origin::command_line);
            } else {
                finished_bytes_ += inputs_.front().bytes_read();
                inputs_.pop_front();
            }
        } catch (const base::Error& error) {
            return InputEntry{.entry = {.problem = error.message()}};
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
