#include "explanation/winnings.hpp"

#include "chess/exchange.hpp"

#include <fmt/core.h>

namespace tactix::explanation {

using namespace chess;
using namespace puzzle;

namespace {

// Knights and bishops cancel each other out.
struct Kind {
    int worth;
    std::string_view one;
    std::string_view many;
};
constexpr std::array<Kind, 4> kinds = {{{9, "the queen", "queens"},
                                        {5, "a rook", "rooks"},
                                        {3, "a piece", "pieces"},
                                        {1, "a pawn", "pawns"}}};

void append_kind(std::string& list, const Kind& kind, int number) {
    if (number <= 0) return;
    if (!list.empty()) list += " and ";
    if (number == 1) {
        list += kind.one;
    } else {
        list += fmt::format("{} {}", number == 2 ? "two" : std::to_string(number), kind.many);
    }
}

} // namespace

std::string winnings(const Line& line) {
    const std::span<const Ply> plies = line.steps().front().plies();
    if (std::ranges::count_if(plies.subspan(1), &Ply::captures) < 2 ||
        has_winning_capture(line.end()) ||
        std::ranges::any_of(plies, [](const Ply& ply) { return ply.move.is_promotion(); })) {
        return "";
    }
    // A pawn that the mistake took is not on the solver's board, and would only puzzle them.
    const auto counted = plies.subspan(plies.front().captured == PieceType::pawn ? 1 : 0);
    const MaterialGain material = material_gain(counted, line.start().turn());
    // A single pawn is seldom what the tactic is about.
    return material.pawns < 2 ? "" : material.text;
}

MaterialGain material_gain(std::span<const Ply> plies, Color side) {
    std::string won;
    std::string lost;
    int gain = 0;
    for (const Kind& kind : kinds) {
        int number = 0;
        for (const Ply& ply : plies) {
            if (worth(ply.captured) == kind.worth) number += ply.before.turn() == side ? 1 : -1;
        }
        append_kind(won, kind, number);
        append_kind(lost, kind, -number);
        gain += number * kind.worth;
    }
    return {gain, lost.empty() || won.empty() ? won : won + " for " + lost};
}

std::vector<Ply> plies_of(const Position& start, std::span<const Move> moves) {
    std::vector<Ply> plies;
    plies.reserve(moves.size());
    for (const Move move : moves)
        plies.emplace_back(plies.empty() ? start : plies.back().after, move);
    return plies;
}

MaterialGain settled_gain(std::span<const Ply> plies, Color side) {
    if (std::ranges::any_of(plies, [](const Ply& ply) { return ply.move.is_promotion(); }))
        return {};
    for (std::size_t size = plies.size(); size > 0; --size) {
        const Ply& last = plies[size - 1];
        const bool taken_back = size < plies.size() && plies[size].captures();
        if (taken_back || last.check) continue;
        MaterialGain material = material_gain(plies.first(size), side);
        const bool can_only_grow = material.pawns > 0 && last.after.turn() == side;
        if (can_only_grow || !has_winning_capture(last.after)) return material;
    }
    return {};
}

std::string later_winnings(const Puzzle& puzzle) {
    const std::vector<Ply> plies = plies_of(puzzle.start(), whole_line(puzzle.solution));
    const std::span<const Ply> solution = std::span(plies).first(main_line(puzzle.solution).size());
    const auto promotes = [](const Ply& ply) { return ply.move.is_promotion(); };
    if (material_gain(solution, puzzle.solver()).pawns > 0 ||
        std::ranges::any_of(solution, promotes))
        return "";
    if (const auto ply = std::ranges::find_if(plies, promotes); ply != plies.end())
        return ply->before.turn() == puzzle.solver() ? "promote on " + ply->to.name() : "";
    const MaterialGain material = settled_gain(plies, puzzle.solver());
    return material.pawns < 2 ? "" : "win " + material.text;
}

} // namespace tactix::explanation
