#include "pgn/transcript.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "pgn/limits.hpp"
#include "pgn/notation.hpp"

namespace tactix::pgn {

// With the lexer inlined, the branch that finds a token's kind also leads to what is done with it.
[[gnu::flatten]] Transcript& Transcriber::next() {
    constexpr std::size_t usual_tags = 20;
    game_.line = 0;
    game_.tags.clear();
    game_.tags.reserve(usual_tags);
    game_.moves.clear();
    game_.evals.clear();
    game_.clocks.clear();
    whole_evals_.clear();
    game_.starts_late = false;
    game_.fault.reset();
    game_.stray_text.reset();
    progress_ = {};
    while (!progress_.has_result) {
        const Token& token =
            held_ != nullptr ? *std::exchange(held_, nullptr) : lexer_.next(progress_.among_moves);
        ended_ = token.kind == TokenKind::end;
        if (ended_ || starts_next_game(token)) {
            held_ = &token;
            break;
        }
        take(token);
    }
    finish();
    return game_;
}

bool Transcriber::starts_next_game(const Token& token) const {
    const bool after_blank_line = token.line_breaks_before > 1;
    if (token.kind == TokenKind::tag || token.kind == TokenKind::oversized_tag) {
        if (progress_.among_moves || game_.tags.empty()) {
            return progress_.among_moves && game_.line != 0;
        }
        // A game with no moves shows where it ends only by a tag coming round again.
        const auto same = std::ranges::find_if(
            game_.tags, [&](const auto& tag) { return tag.first == token.text; });
        return same == game_.tags.begin() ||
               (same != game_.tags.end() && (after_blank_line || token.text == "Event"));
    }
    // Some programs count from 0, and move 1 is then the second.
    const bool first_white_move =
        token.kind == TokenKind::move_number && token.value == "." &&
        (token.text == "0" || (token.text == "1" && !progress_.at_move_zero));
    return first_white_move && progress_.depth == 0 && token.line_breaks_before > 0 &&
           progress_.plies > (after_blank_line ? 0 : 1);
}

void Transcriber::take(const Token& token) {
    switch (token.kind) {
    case TokenKind::tag:
    case TokenKind::oversized_tag: take_tag(token); break;
    case TokenKind::move_number: take_move_number(token); break;
    case TokenKind::word: take_word(token); break;
    case TokenKind::comment:
        take_eval(token.text);
        take_clock(token.text);
        break;
    case TokenKind::open_variation:
        if (++progress_.depth == 1) {
            progress_.variation_line = token.line;
        } else if (progress_.depth == max_variation_depth + 1) {
            fail(token.line,
                 words::Message("error.bad_pgn.deep_variations", {{"most", max_variation_depth}}));
        }
        break;
    case TokenKind::close_variation:
        if (progress_.depth > 0) {
            --progress_.depth;
        } else {
            fail(token.line, words::Message("error.bad_pgn.stray_bracket"));
        }
        break;
    case TokenKind::fault:
        progress_.among_moves = true;
        fail(token.line, lexer_.fault());
        break;
    case TokenKind::end: break;
    }
}

void Transcriber::take_tag(const Token& token) {
    if (game_.line == 0) {
        game_.line = token.line;
        game_.starts_late = false;
        progress_ = {};
    }
    const auto other_fen = [&](const auto& tag) {
        return tag.first == "FEN" && tag.second != token.value;
    };
    if (token.kind == TokenKind::oversized_tag) {
        fail(token.line,
             words::Message("error.bad_pgn.long_tag",
                            {{"tag", fmt::format("{:.40}", token.text)}, {"most", max_tag_bytes}}));
    } else if (game_.tags.size() == max_tags) {
        fail(token.line, words::Message("error.bad_pgn.many_tags", {{"most", max_tags}}));
    } else if (token.text == "FEN" && std::ranges::any_of(game_.tags, other_fen)) {
        fail(token.line, words::Message("error.bad_pgn.two_fens"));
    } else {
        game_.tags.emplace_back(token.text, token.value);
    }
}

void Transcriber::take_move_number(const Token& token) {
    if (progress_.depth > 0) {
        return;
    }
    progress_.among_moves = true;
    progress_.after_lone_n = false;
    progress_.at_move_zero = token.text == "0";
    if (progress_.plies == 0) {
        const std::string_view number =
            token.text.substr(std::min(token.text.find_first_not_of('0'), token.text.size()));
        game_.starts_late = !number.empty() && number != "1";
    }
}

void Transcriber::take_word(const Token& token) {
    const std::string_view word = token.text;
    if (progress_.depth > 0) return;
    if (game_.line == 0) {
        if (!looks_like_move(word)) {
            if (!as_result(word) && !is_annotation(word)) take_stray_text(token.line);
            return;
        }
        game_.line = token.line;
    }
    progress_.among_moves = true;
    if (has_square(word)) return take_move(token);
    if (const std::optional<std::string_view> result = as_result(word)) {
        take_result(*result);
    } else if (is_null_move(word)) {
        fail(token.line, words::Message("error.bad_pgn.null_move", {{"move", word}}), true);
    } else if (word == "N" && progress_.plies > 0) {
        progress_.after_lone_n = true;
    } else if (!is_annotation(word)) {
        take_move(token);
    }
}

void Transcriber::take_move(const Token& token) {
    ++progress_.plies;
    if (game_.fault) return;
    if (progress_.plies > max_plies) {
        fail(token.line, words::Message("error.bad_pgn.many_plies", {{"most", max_plies}}));
    } else if (std::exchange(progress_.after_lone_n, false) && token.text[0] >= 'a') {
        fail(token.line, words::Message("error.bad_pgn.lone_n", {{"move", token.text}}));
    } else {
        game_.moves.emplace_back(token.text, token.line);
    }
}

void Transcriber::take_result(std::string_view result) {
    progress_.has_result = true;
    const auto is_result = [](const auto& tag) { return tag.first == "Result"; };
    if (result != "*" && game_.tags.size() < max_tags &&
        std::ranges::none_of(game_.tags, is_result)) {
        game_.tags.emplace_back("Result", result);
    }
}

void Transcriber::take_eval(std::string_view text) {
    constexpr std::string_view command = "[%eval";
    if (progress_.depth > 0 || game_.evals.size() == game_.moves.size()) return;
    const std::size_t at = text.find(command);
    if (at == std::string_view::npos) return;
    text.remove_prefix(at + command.size());
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    // A search depth may follow a comma.
    text = text.substr(0, text.find_first_of(",] \t\r\n"));
    if (text.find('.') != std::string_view::npos) progress_.evals_have_decimals = true;
    if (const auto score = chess::Score::parse(text)) {
        whole_evals_.resize(game_.moves.size());
        whole_evals_.back() = base::parse_number<int>(text.substr(text.starts_with('+') ? 1 : 0));
        game_.evals.resize(game_.moves.size());
        game_.evals.back() = score;
    }
}

// "[%clk 1:02:03]", with or without the hours, and perhaps with tenths.
void Transcriber::take_clock(std::string_view text) {
    constexpr std::string_view command = "[%clk";
    const std::size_t at = text.find(command);
    if (progress_.depth > 0 || game_.moves.empty() || at == std::string_view::npos) return;
    text.remove_prefix(at + command.size());
    text = base::take_word(text);
    text = base::take_until(text, ".,]");
    int seconds = 0;
    for (int parts = 0; parts == 0 || !text.empty(); ++parts) {
        const auto part = base::parse_number<std::uint16_t>(base::take_until(text, ":"));
        if (!part || parts == 3) return;
        seconds = (60 * seconds) + *part;
    }
    game_.clocks.resize(game_.moves.size());
    game_.clocks.back() = seconds;
}

void Transcriber::take_stray_text(std::size_t line) {
    fail(line, words::Message("error.stray_text"));
    lexer_.skip_text();
    progress_ = {};
    game_.starts_late = false;
}

void Transcriber::fail(std::size_t line, words::Message cause, bool in_a_move) {
    std::optional<Fault>& slot = game_.line != 0 ? game_.fault : game_.stray_text;
    if (!slot) {
        slot = Fault{.line = line, .cause = std::move(cause), .in_a_move = in_a_move};
    }
}

// Evaluations in pawns have decimals somewhere in a game. If none has, they are in centipawns.
void Transcriber::settle_unit_of_evals() {
    if (progress_.evals_have_decimals) return;
    for (std::size_t ply = 0; ply < game_.evals.size(); ++ply) {
        if (whole_evals_[ply]) game_.evals[ply] = chess::Score::centipawns(*whole_evals_[ply]);
    }
}

void Transcriber::finish() {
    settle_unit_of_evals();
    if (game_.line != 0 && !progress_.has_result && !failure().empty()) {
        // Even its last move may be cut: "Nf3" of "Nf3xe5".
        game_.moves.clear();
        game_.fault =
            Fault{.line = held_->line, .cause = words::Message("error.bad_pgn.broken_off")};
    } else if (progress_.depth > 0) {
        fail(progress_.variation_line, words::Message("error.bad_pgn.open_variation"));
    }
    // "0-0" is also the result when both players forfeit.
    const auto both_forfeit = [](const auto& tag) {
        return tag.first == "Result" && tag.second == "0-0";
    };
    if (!progress_.has_result && !game_.moves.empty() && game_.moves.back().text == "0-0" &&
        std::ranges::any_of(game_.tags, both_forfeit)) {
        game_.moves.pop_back();
        game_.evals.resize(std::min(game_.evals.size(), game_.moves.size()));
    }
}

} // namespace tactix::pgn
