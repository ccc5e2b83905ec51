#pragma once

#include "compose/halves.hpp"

#include <functional>
#include <stop_token>

namespace tactix::compose {

// White's pieces, the squares of Black's, and the number of White's attacks on them.
struct Assault {
    Pieces pieces;
    Squares targets;
    int attacks;
};

using AssaultVisitor = std::function<void(const Assault&)>;

// Finds every placement of White's army that reaches the goal against given targets, once each.
// The search is depth first over batches of nodes, so that the bound always works on full vectors.
class Placer {
public:
    Placer(const Goal& goal, AssaultVisitor visit, std::stop_token stop);

    // The visits may come as late as the next flush.
    void add(std::span<const Squares> target_sets);
    void flush();

    [[nodiscard]] std::uint64_t nodes_bounded() const { return nodes_bounded_; }

private:
    struct Node {
        Squares targets = 0;
        Squares blockers = 0;
        Squares open = 0;
        std::uint64_t score = 0;
        std::size_t parent = 0;
        int square = 0;     // of the piece just placed
        Squares wanted = 0; // by the parent's bound
        int slack = 0;      // what is left of that bound's excess over the threshold
        int vacancies = 0;  // so many of the wanted squares, at least, must stay empty
    };

    // The nodes that wait for one piece. Those of the last stage wait for all the pawns.
    struct Stage {
        Army remaining{};
        Kind next = pawn;
        bool follows_same_kind = false;
        Nodes nodes;
        std::array<std::uint16_t, Nodes::capacity> parent{};
        std::array<std::uint8_t, Nodes::capacity> last_square{};
    };

    // A square for a pawn, in a list with the best first.
    struct Seat {
        Squares square = 0;
        int attacks_before = 0; // by pawns on all the earlier seats
    };

    using Flags = std::array<bool, Nodes::capacity>;

    // A tight node has no slack left, so White will fill the wanted squares that are still open.
    void push(std::size_t depth, const Node& node, bool is_tight);
    void drain(std::size_t depth);
    Flags find_overbid(const Stage& stage, std::span<const std::uint64_t> survivors);
    void expand(std::size_t depth, std::size_t index, bool overbid);
    void place(std::size_t depth, Node node, Kind kind, int square, int par);
    void choose_rays(std::size_t depth, const Node& node, std::span<const Squares> gaps);
    void give_up_rays(std::size_t depth, Node node, std::span<const Squares> gaps);
    void finish(std::size_t index);
    void place_pawns(const Assault& assault, std::size_t first, std::size_t pawns) const;

    Goal goal_;
    AssaultVisitor visit_;
    std::stop_token stop_;
    std::vector<Stage> stages_;
    Nodes trial_;
    std::vector<Seat> seats_; // and one more, for the sum of them all
    std::uint64_t nodes_bounded_ = 0;
};

} // namespace tactix::compose
