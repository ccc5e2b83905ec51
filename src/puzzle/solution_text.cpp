#include "puzzle/solution_text.hpp"

#include <fmt/core.h>

#include <charconv>

namespace tactix::puzzle {
namespace {

void append_score(std::string& text, chess::Score score) {
    text += score.is_mate() ? ":#" : ":";
    text += std::to_string(score.is_mate() ? score.mate_moves() : score.value());
}

void append_turn(std::string& text, const Turn& turn) {
    for (const Branch& branch : turn.branches) {
        if (&branch != turn.branches.data()) text += ',';
        text += branch.move.uci();
        if (branch.score) append_score(text, *branch.score);
        if (branch.reply) {
            text += '>' + branch.reply->uci() + '(';
            append_turn(text, branch.next);
            text += ')';
        }
        for (const chess::Move move : branch.continuation) text += '.' + move.uci();
    }
    for (const ScoredMove& other : turn.rejected) {
        text += '!' + other.move.uci();
        append_score(text, other.score);
    }
}

// Each method reads one rule of the grammar, and returns false where the text breaks it.
class SolutionDecoder {
public:
    explicit SolutionDecoder(std::string_view text) : rest_(text) {}

    [[nodiscard]] std::size_t unread() const { return rest_.size(); }

    bool read_turn(Turn& turn, int depth) {
        if (depth > max_solution_turns) return false;
        do {
            if (!read_branch(turn.branches.emplace_back(), depth)) return false;
        } while (take(','));
        while (take('!')) {
            ScoredMove& other = turn.rejected.emplace_back();
            if (!read_move(other.move) || !take(':') || !read_score(other.score)) return false;
        }
        return true;
    }

private:
    bool take(char symbol) {
        if (!rest_.starts_with(symbol)) return false;
        rest_.remove_prefix(1);
        return true;
    }

    bool read_branch(Branch& branch, int depth) {
        if (!read_move(branch.move)) return false;
        if (take(':') && !read_score(branch.score.emplace())) return false;
        if (take('>')) {
            return read_move(branch.reply.emplace()) && take('(') &&
                   read_turn(branch.next, depth + 1) && take(')');
        }
        while (take('.')) {
            if (!read_move(branch.continuation.emplace_back())) return false;
        }
        return true;
    }

    bool read_move(chess::Move& move) {
        const std::size_t length = rest_.size() > 4 && rest_[4] >= 'a' ? 5 : 4;
        const auto parsed = chess::Move::from_uci(rest_.substr(0, length));
        if (!parsed) return false;
        move = *parsed;
        rest_.remove_prefix(length);
        return true;
    }

    bool read_score(chess::Score& score) {
        const bool mate = take('#');
        int number = 0;
        const auto [end, error] = std::from_chars(rest_.begin(), rest_.end(), number);
        rest_ = {end, rest_.end()};
        score = mate ? chess::Score::mate_in(number) : chess::Score::centipawns(number);
        return error == std::errc();
    }

    std::string_view rest_;
};

} // namespace

std::string encode_solution(const Turn& solution) {
    std::string text;
    append_turn(text, solution);
    return text;
}

tl::expected<Turn, std::string> decode_solution(std::string_view text) {
    SolutionDecoder decoder(text);
    Turn solution;
    if (decoder.read_turn(solution, 1) && decoder.unread() == 0) return solution;
    return tl::unexpected(
        fmt::format("the solution is malformed or over {} turns deep at character {}",
                    max_solution_turns, text.size() - decoder.unread() + 1));
}

std::optional<std::string> encode_mistake(const std::optional<Mistake>& mistake) {
    if (!mistake) return std::nullopt;
    return encode_solution({.branches = {*mistake}});
}

std::optional<Mistake> decode_mistake(std::string_view text) {
    if (text.empty()) return std::nullopt;
    auto turn = decode_solution(text);
    return turn ? std::optional(std::move(turn->branches.front())) : std::nullopt;
}

} // namespace tactix::puzzle
