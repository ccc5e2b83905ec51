#include "pgn/writer.hpp"

#include "base/text.hpp"
#include "chess/notation.hpp"
#include "pgn/date.hpp"
#include "pgn/notation.hpp"

#include <fmt/core.h>

namespace tactix::pgn {
namespace {

char printable(char c) {
    return static_cast<unsigned char>(c) < ' ' ? ' ' : c;
}

} // namespace

std::string format_tag(std::string_view name, std::string_view value) {
    std::string text = fmt::format("[{} \"", name);
    for (const char c : value) {
        if (c == '"' || c == '\\') text += '\\';
        text += printable(c);
    }
    return text + "\"]\n";
}

std::string format_tag_section(std::vector<std::pair<std::string, std::string>> tags) {
    Game game{.tags = std::move(tags)};
    constexpr std::array roster = std::to_array<std::string_view>(
        {"Event", "Site", "Date", "Round", "White", "Black", "Result"});
    std::string text;
    for (const std::string_view name : roster) {
        std::string value(game.tag(name));
        if (name == "Date") value = standard_date(value);
        if (name == "Result") value = as_result(value).value_or("*");
        text += format_tag(name, value.empty() ? "?" : value);
    }
    std::ranges::sort(game.tags);
    for (const auto& [name, value] : game.tags) {
        if (std::ranges::count(roster, name) == 0) text += format_tag(name, value);
    }
    return text;
}

std::string format_comment(std::string_view text) {
    std::string inner(text);
    std::ranges::transform(inner, inner.begin(), printable);
    std::ranges::replace(inner, '{', '(');
    std::ranges::replace(inner, '}', ')');
    return "{ " + inner + " }";
}

std::string format_move(const chess::Position& position, chess::Move move, bool interrupted) {
    const bool white = position.turn() == chess::Color::white;
    std::string san = chess::to_san(position, move);
    if (!white && !interrupted) return san;
    return fmt::format("{}{} {}", position.move_number(), white ? "." : "...", san);
}

std::string format_eval(chess::Score score) {
    std::string text = "[%eval " + score.text() + "]";
    std::erase(text, '+');
    return text;
}

std::string wrap(const std::vector<std::string>& tokens) {
    constexpr std::size_t width = 79;
    std::string text;
    std::size_t line_start = 0;
    const auto add = [&](std::string_view token) {
        if (!text.empty()) {
            const bool fits = text.size() - line_start + 1 + token.size() <= width;
            text += fits ? ' ' : '\n';
            if (!fits) line_start = text.size();
        }
        text += token;
    };
    for (std::string_view token : tokens) {
        while (token.size() > width) add(base::take_until(token, " "));
        if (!token.empty()) add(token);
    }
    return text;
}

std::string write_game(const Game& game) {
    std::string text;
    for (const auto& [name, value] : game.tags) text += format_tag(name, value);
    if (game.start != chess::Position() && game.tag("FEN").empty()) {
        text += format_tag("SetUp", "1") + format_tag("FEN", game.start.fen());
    }
    std::vector<std::string> tokens;
    chess::Position position = game.start;
    for (std::size_t ply = 0; ply < game.moves.size(); ++ply) {
        const bool interrupted = ply == 0 || tokens.back().ends_with('}');
        tokens.push_back(format_move(position, game.moves[ply], interrupted));
        if (ply < game.evals.size() && game.evals[ply])
            tokens.push_back(format_comment(format_eval(*game.evals[ply])));
        position.play(game.moves[ply]);
    }
    tokens.emplace_back(as_result(game.tag("Result")).value_or("*"));
    return text + "\n" + wrap(tokens) + "\n\n";
}

} // namespace tactix::pgn
