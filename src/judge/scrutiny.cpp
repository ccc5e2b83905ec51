#include "judge/scrutiny.hpp"

#include "base/text.hpp"
#include "puzzle/solution_text.hpp"

#include <fmt/core.h>

namespace tactix::judge {
namespace {

bool is_scored_line(chess::Position position, const std::optional<puzzle::Branch>& branch) {
    if (!branch || !branch->score || branch->reply) return false;
    for (const chess::Move move : puzzle::whole_line({.branches = {*branch}})) {
        if (!position.is_legal(move)) return false;
        position.play(move);
    }
    return true;
}

} // namespace

bool Comparison::misses_mate() const {
    return mate_fits(*other.score, longest_named_mate) && *played.score < *other.score;
}

Comparison compare(puzzle::Branch played, puzzle::Branch other,
                   std::optional<double> scanned_loss) {
    double loss = given_away(*played.score, *other.score);
    if (scanned_loss) loss = loss_beyond_doubt(loss, *scanned_loss);
    if (played.move == other.move || is_past_marking(*other.score, *played.score)) loss = 0;
    return {std::move(played), std::move(other), std::max(0.0, loss)};
}

chess::Score score_after_move(chess::Score of_move) {
    return of_move.gives_mate() ? chess::Score::mate_in(1 - of_move.mate_moves()) : -of_move;
}

chess::Score score_of_move(chess::Score after_move) {
    const bool is_mated = after_move.is_mate() && !after_move.gives_mate();
    return is_mated ? chess::Score::mate_in(1 - after_move.mate_moves()) : -after_move;
}

puzzle::Branch as_one_line(const puzzle::Turn& solution) {
    const std::vector<chess::Move> line = puzzle::whole_line(solution);
    return {.move = line.front(),
            .score = solution.branches.front().score,
            .continuation = {line.begin() + 1, line.end()}};
}

bool ends_by_repetition(std::span<const chess::Position> positions) {
    const chess::Position last = positions.back().without_history();
    return std::ranges::count(positions, last, &chess::Position::without_history) >= 3;
}

std::string encode_comparisons(const Comparisons& comparisons) {
    std::string text;
    for (const auto& [ply, comparison] : comparisons) {
        text += fmt::format("{} {} {} {};", ply, comparison.loss,
                            puzzle::encode_solution({.branches = {comparison.played}}),
                            puzzle::encode_solution({.branches = {comparison.other}}));
    }
    return text;
}

std::optional<Comparisons> decode_comparisons(std::string_view text,
                                              std::span<const chess::Position> positions,
                                              std::span<const chess::Move> moves) {
    Comparisons comparisons;
    while (!text.empty()) {
        std::string_view entry = base::take_until(text, ";");
        const auto ply = base::parse_number<std::size_t>(base::take_word(entry));
        const auto loss = base::parse_number<double>(base::take_word(entry));
        const auto played = puzzle::decode_mistake(base::take_word(entry));
        const auto other = puzzle::decode_mistake(base::take_word(entry));
        const bool fits = ply && *ply < moves.size() && loss && *loss >= 0 && *loss <= 2 &&
                          is_scored_line(positions[*ply], played) &&
                          is_scored_line(positions[*ply], other) && played->move == moves[*ply];
        if (!fits) return std::nullopt;
        comparisons[*ply] = {*played, *other, *loss};
    }
    return comparisons;
}

} // namespace tactix::judge
