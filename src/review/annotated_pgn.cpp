#include "review/annotated_pgn.hpp"

#include "pgn/notation.hpp"
#include "pgn/writer.hpp"

#include <fmt/core.h>

namespace tactix::review {
namespace {

// By judge::Severity: ?!, ? and ??.
constexpr std::array glyphs{"$6", "$2", "$4"};
constexpr std::array judgement_keys{"review.inaccuracy", "review.mistake", "review.blunder"};

std::string review_tags(const Review& review) {
    auto tags = review.game.tags;
    std::erase_if(tags, [](const auto& tag) {
        return tag.first == "Annotator" || tag.first == "Orientation" || tag.first == "SetUp" ||
               tag.first == "FEN";
    });
    tags.emplace_back("Annotator", "Tactix");
    tags.emplace_back("Orientation", review.facts.side == chess::Color::white ? "white" : "black");
    if (review.game.start != chess::Position()) {
        tags.emplace_back("SetUp", "1");
        tags.emplace_back("FEN", review.game.start.fen());
    }
    return pgn::format_tag_section(std::move(tags));
}

void add_word(std::string& text, std::string_view word) {
    text.append(text.empty() ? "" : " ").append(word);
}

std::string commands_after(const Review& review, std::size_t ply) {
    std::string commands;
    // A mate on the board has no score.
    if (review.scores[ply + 1] != chess::Score::mate_in(0))
        commands = pgn::format_eval(review.white_score(ply + 1));
    if (ply < review.game.clocks.size() && review.game.clocks[ply]) {
        const int left = *review.game.clocks[ply];
        add_word(commands,
                 fmt::format("[%clk {}:{:02}:{:02}]", left / 3600, left / 60 % 60, left % 60));
    }
    return commands;
}

void add_variation(chess::Position position, std::span<const chess::Move> moves,
                   std::vector<std::string>& tokens) {
    for (std::size_t at = 0; at < moves.size(); ++at) {
        tokens.push_back((at == 0 ? "(" : "") + pgn::format_move(position, moves[at], at == 0));
        position.play(moves[at]);
    }
    tokens.back() += ')';
}

} // namespace

std::string annotated_pgn(const Review& review, const Notes& notes,
                          const words::Language& language) {
    const words::Locale locale{&language};
    const std::optional<std::size_t> turning_point = review.turning_point();
    std::vector<std::string> tokens{pgn::format_comment(locale.text(summary_of(review)))};
    chess::Position position = review.game.start;
    for (std::size_t ply = 0; ply < review.game.moves.size(); ++ply) {
        tokens.push_back(pgn::format_move(position, review.game.moves[ply], true));
        std::string words;
        if (const auto judgement = review.judgement(ply)) {
            tokens.emplace_back(glyphs.at(static_cast<std::size_t>(*judgement)));
            words = locale.text(judgement_keys.at(static_cast<std::size_t>(*judgement)));
        }
        if (const auto praise = praise_for(review, ply)) {
            tokens.emplace_back("$1");
            words = locale.text(*praise);
        }
        if (ply == turning_point) add_word(words, locale.text("review.turning_point"));
        const auto note = notes.find(ply);
        if (note != notes.end() && !note->second.reasons.empty())
            add_word(words, locale.text(text_of(note->second.reasons)));
        for (const std::string& comment : {words, commands_after(review, ply)}) {
            if (!comment.empty()) tokens.push_back(pgn::format_comment(comment));
        }
        if (note != notes.end()) add_variation(position, note->second.better, tokens);
        position.play(review.game.moves[ply]);
    }
    tokens.emplace_back(pgn::as_result(review.game.tag("Result")).value_or("*"));
    return review_tags(review) + '\n' + pgn::wrap(tokens) + "\n\n";
}

} // namespace tactix::review
