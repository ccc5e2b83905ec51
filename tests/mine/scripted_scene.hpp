#pragma once

#include "mine/search_context.hpp"
#include "support/chess.hpp"

// A position to mine, with an engine that says what each test needs.
namespace tactix::mine {

// Gives the best of the moves asked about, by a function of the search and the move.
class ScriptedEngine final : public uci::Engine {
public:
    using Script = std::function<double(const uci::Search&, const std::string& move)>;

    explicit ScriptedEngine(Script script) : script_(std::move(script)) {}

    [[nodiscard]] std::string name() const override { return "Scripted"; }
    void clear() override {}
    uci::Analysis search(const uci::Search& request) override {
        uci::Analysis analysis{.nodes = request.nodes};
        for (const chess::Move move : request.position.legal_moves()) {
            if (request.moves.empty() || std::ranges::count(request.moves, move) > 0)
                analysis.lines.push_back(
                    {chess::Score::pawns(script_(request, move.uci())), {move}});
        }
        std::ranges::stable_sort(analysis.lines, std::greater(), &uci::Line::score);
        analysis.lines.resize(std::min<std::size_t>(analysis.lines.size(), request.lines));
        return analysis;
    }

private:
    Script script_;
};

// White can fork with Nc7+. The bishops cannot move, and only keep it from being a bare ending.
struct Scene {
    explicit Scene(ScriptedEngine::Script script) : engine(std::move(script)) {}

    SettledQuestion settle_turn(puzzle::Goal goal = puzzle::Goal::win) {
        return context.settle({.position = position, .goal = goal}, context.budget.proof);
    }

    chess::Position position = test::position_of("r3k2b/5ppp/8/3N4/8/8/5PPP/6KB w - - 0 1");
    Settings settings;
    ScriptedEngine engine;
    Searcher searcher{engine};
    Budget budget = budget_for(Effort::normal);
    SearchContext context{searcher, settings, budget};
};

} // namespace tactix::mine
