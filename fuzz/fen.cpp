// The input is a FEN.
#include "target.hpp"

namespace tactix::fuzz {

void check(std::string_view input) {
    const auto position = chess::Position::from_fen(input);
    if (!position) return require(!position.error().empty(), "a refusal has a cause");
    require_storable(*position);
    for (const chess::Move move : position->legal_moves()) {
        require(position->is_legal(move), "the two tests of legality agree");
        require_storable(position->after(move));
    }
}

} // namespace tactix::fuzz
