#include "pgn/annotated.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "chess/notation.hpp"
#include "pgn/limits.hpp"
#include "pgn/replay.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tactix::pgn {
namespace {

// The name as the standard spells it, if it is that of a tag which an exercise is read by.
std::string_view standard_name(std::string_view name) {
    constexpr std::array names = std::to_array<std::string_view>(
        {"Event", "White", "Black", "Result", "FEN", "Variant", "Termination", "Title",
         "ChapterName", "Orientation", "Tactic_line"});
    const auto* const known = std::ranges::find(names, base::lower_case(name), base::lower_case);
    return known != names.end() ? *known : name;
}

bool is_diagram_glyph(std::string_view word) {
    return word == "$201" || word == "$220" || word == "$221";
}

bool is_glyph(std::string_view word) {
    return word.starts_with('$') || word == "N" || word == "RR" || is_annotation(word);
}

bool is_move_word(const KeptToken& token) {
    return token.kind == TokenKind::word && !is_glyph(token.text) && !as_result(token.text);
}

void apply_signs(std::string_view word, MoveNode& node) {
    const auto has = [&](std::string_view sign) { return word.find(sign) != std::string::npos; };
    if (word == "$2" || word == "$4" || word == "$6" || (has("?") && !has("!?"))) {
        node.sign = Sign::bad;
    } else if (word == "$1" || word == "$3" || (has("!") && !has("!?"))) {
        node.sign = Sign::good;
    }
    const bool level = word == "=" || (word.ends_with('=') && has_square(word));
    if (level || word == "$10" || word == "$11") node.drawn = true;
}

// Plays movetext on a board, with the piece letters of one language.
class TreeBuilder {
public:
    TreeBuilder(const chess::Position& start, const Language& language,
                std::span<const KeptToken> tokens)
        : language_(&language), positions_{start} {
        for (const KeptToken& token : tokens) {
            if (problem.empty()) take(token);
        }
        if (problem.empty() && lines_.size() > 1)
            problem = words::Message("error.bad_pgn.open_variation");
    }

    [[nodiscard]] bool is_whole() const { return problem.empty() && warnings.empty(); }
    // How far the moves could be played. The language that gets further is the likelier one.
    [[nodiscard]] auto reach() const { return std::pair(problem.empty(), nodes.size()); }

    std::vector<MoveNode> nodes{1};
    words::Message problem;
    std::vector<words::Message> warnings;

private:
    struct OpenLine {
        std::size_t last = 0;   // The node that the next move follows.
        std::size_t before = 0; // The one that a variation follows.
        bool has_move = false;
        bool cut = false;
        std::vector<std::string> opening_comments;
    };

    void take(const KeptToken& token) {
        OpenLine& line = lines_.back();
        if (token.kind == TokenKind::open_variation) {
            lines_.push_back({.last = line.before, .cut = line.cut || !line.has_move});
        } else if (token.kind == TokenKind::close_variation) {
            lines_.size() > 1 ? lines_.pop_back()
                              : void(problem = words::Message("error.bad_pgn.stray_bracket"));
        } else if (line.cut) {
            return;
        } else if (token.kind == TokenKind::comment) {
            const bool opens_variation = !line.has_move && lines_.size() > 1;
            (opens_variation ? line.opening_comments : nodes[line.last].comments)
                .push_back(token.text);
        } else if (is_move_word(token)) {
            play(token.text, line);
        } else if (line.has_move) {
            apply_signs(token.text, nodes[line.last]);
        }
    }

    void play(const std::string& word, OpenLine& line) {
        const chess::Position position = positions_[line.last];
        const auto move =
            chess::Move::from_uci(word)
                ? chess::parse_uci(position, word)
                : chess::parse_san(position, to_english(word, *language_).value_or(""));
        if (!move) {
            const std::string written =
                fmt::format("{}{}{}", position.move_number(),
                            position.turn() == chess::Color::white ? "." : "...", word);
            words::Message cause = is_null_move(word)
                                       ? words::Message("error.null_move", {{"move", written}})
                                       : move.error().describe(written);
            line.cut = true;
            lines_.size() == 1 ? void(problem = std::move(cause))
                               : warnings.push_back({"place.cut_variation", {{"cause", cause}}});
            return;
        }
        nodes[line.last].next.push_back(nodes.size());
        line.before = std::exchange(line.last, nodes.size());
        line.has_move = true;
        nodes.push_back({.move = *move, .comments = std::exchange(line.opening_comments, {})});
        apply_signs(word, nodes.back());
        positions_.push_back(position.after(*move));
    }

    const Language* language_;
    std::vector<chess::Position> positions_; // After each node.
    std::vector<OpenLine> lines_{1};
};

// Moves that fit the English piece letters are read as English. Only others try more languages.
void build_tree(Annotated& read, std::span<const KeptToken> tokens) {
    TreeBuilder best(read.game.start, english, tokens);
    const auto is_foreign = [](const KeptToken& token) {
        return is_move_word(token) && looks_like_move(token.text) &&
               !to_english(token.text, english);
    };
    if (!best.is_whole() && std::ranges::any_of(tokens, is_foreign)) {
        for (const Language& language : std::span(languages).subspan(1)) {
            TreeBuilder rival(read.game.start, language, tokens);
            if (rival.reach() > best.reach()) best = std::move(rival);
        }
    }
    read.nodes = std::move(best.nodes);
    read.problem = std::move(best.problem);
    read.warnings = std::move(best.warnings);
}

// Some sites put a game's last position in a tag of that name.
bool ends_at_its_fen(const Annotated& read, std::span<const KeptToken> tokens) {
    if (read.game.start == chess::Position()) return false;
    Annotated played;
    build_tree(played, tokens);
    if (!played.problem.empty() || played.nodes.size() == 1) return false;
    chess::Position end;
    for (const MoveNode* node = &played.nodes.front(); !node->next.empty();) {
        node = &played.nodes[node->next.front()];
        end.play(node->move);
    }
    return end.occupied() == read.game.start.occupied();
}

} // namespace

Mark mark_in(std::string_view comment) {
    if (comment.find("[%tqu") != std::string_view::npos) return Mark::question;
    if (comment.find("[#]") != std::string_view::npos) return Mark::diagram;
    // "Diagram", "Diagramm #" or "Diagram 12", but no sentence.
    const std::string word = base::lower_case(base::take_word(comment));
    const bool is_caption =
        word.starts_with("diagram") &&
        comment.find_first_not_of("#0123456789. \r\n") == std::string_view::npos;
    return is_caption ? Mark::diagram : Mark::none;
}

// A game ends at its result, or at tags that cannot be its own. Nothing at the end of the text.
std::optional<Annotated> AnnotatedReader::read_tokens() {
    Annotated read;
    tokens_.clear();
    moves_ = text_ = depth_ = 0;
    has_mark_ = mark_is_last_ = false;
    for (;;) {
        const Token& token =
            held_ != nullptr ? *std::exchange(held_, nullptr) : lexer_.next(moves_ > 0);
        if (token.kind == TokenKind::end && !lexer_.failure().empty())
            throw base::Problem(lexer_.failure());
        if (token.kind == TokenKind::end || starts_another(read, token)) {
            held_ = &token;
            break;
        }
        if (!take(read, token)) break;
    }
    return read.line != 0 ? std::optional(std::move(read)) : std::nullopt;
}

bool AnnotatedReader::starts_another(const Annotated& read, const Token& token) const {
    if (token.kind != TokenKind::tag || read.line == 0) return false;
    const auto& tags = read.game.tags;
    const std::string_view name = standard_name(token.text);
    return moves_ > 0 || (!tags.empty() && tags.front().first == name) ||
           (name == "FEN" && !read.game.tag("FEN").empty());
}

// Returns false once the result has ended the game.
bool AnnotatedReader::take(Annotated& read, const Token& token) {
    const bool is_tag = token.kind == TokenKind::tag || token.kind == TokenKind::oversized_tag;
    if (read.line == 0) {
        // Prose between games belongs to none.
        if (!is_tag && (token.kind != TokenKind::word || !looks_like_move(token.text))) return true;
        read.line = token.line;
    }
    if (is_tag) {
        if (token.kind == TokenKind::tag && read.game.tags.size() < max_tags)
            read.game.tags.emplace_back(standard_name(token.text), token.value);
        return true;
    }
    if (token.kind == TokenKind::word && depth_ == 0) {
        if (const auto result = as_result(token.text)) {
            read.game.tags.emplace_back("Result", *result);
            return false;
        }
    }
    if (token.kind != TokenKind::move_number) keep(read, {token.kind, std::string(token.text)});
    return true;
}

void AnnotatedReader::keep(Annotated& read, KeptToken token) {
    if (token.kind == TokenKind::open_variation) ++depth_;
    if (token.kind == TokenKind::close_variation && depth_ > 0) --depth_;
    if (token.kind == TokenKind::word && is_diagram_glyph(token.text))
        token = {TokenKind::comment, "[#]"};
    if (is_move_word(token)) ++moves_;
    if (depth_ == 0 && is_move_word(token)) has_mark_ = has_mark_ || mark_is_last_;
    if (depth_ == 0 && token.kind == TokenKind::comment && moves_ > 0)
        mark_is_last_ = mark_is_last_ || mark_in(token.text) != Mark::none;
    text_ += token.text.size() + 1;
    if (!read.problem.empty()) return;
    if (token.kind == TokenKind::fault) {
        read.problem = lexer_.fault();
    } else if (moves_ > max_annotated_moves) {
        read.problem = words::Message("error.bad_pgn.many_moves", {{"most", max_annotated_moves}});
    } else if (text_ > max_annotated_text) {
        read.problem = words::Message("error.long_comments");
    } else {
        tokens_.push_back(std::move(token));
    }
}

std::optional<Annotated> AnnotatedReader::next() {
    std::optional<Annotated> read = read_tokens();
    if (!read) return std::nullopt;
    // With no moves to play, this checks the variant and the FEN.
    if (const auto start = Replayer().replay({}, read->game); !start) {
        read->problem = start.error().cause;
        return read;
    }
    if (ends_at_its_fen(*read, tokens_)) read->game.start = {};
    read->whole_game = read->game.start.without_history() == chess::Position() && !has_mark_;
    if (!read->whole_game && read->problem.empty()) build_tree(*read, tokens_);
    return read;
}

Annotated read_annotated(const chess::Position& start, std::string movetext) {
    base::StringStream text("[SetUp \"1\"]\n" + std::move(movetext));
    AnnotatedReader reader(text);
    Annotated read = reader.read_tokens().value();
    read.game.start = start;
    if (read.problem.empty()) build_tree(read, reader.tokens_);
    return read;
}

} // namespace tactix::pgn
