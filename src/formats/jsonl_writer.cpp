#include "formats/jsonl.hpp"

#include "explanation/explanation.hpp"
#include "puzzle/json.hpp"

namespace tactix::formats {
namespace {

using Ordered = nlohmann::ordered_json;

Ordered json_of(std::span<const chess::Move> moves) {
    Ordered list = Ordered::array();
    for (const chess::Move move : moves) list.push_back(move.uci());
    return list;
}

Ordered json_of(chess::Score score) {
    if (score.is_mate()) return {{"mate", score.mate_moves()}};
    return {{"pawns", score.value() / 100.0}};
}

Ordered json_of(const puzzle::Turn& turn);

Ordered json_of(const puzzle::Branch& branch) {
    Ordered json{{"move", branch.move.uci()}};
    if (branch.score) json["score"] = json_of(*branch.score);
    if (branch.reply) {
        json["reply"] = branch.reply->uci();
        json["next"] = json_of(branch.next);
    }
    if (!branch.continuation.empty()) json["continuation"] = json_of(branch.continuation);
    return json;
}

Ordered json_of(const puzzle::Turn& turn) {
    Ordered json;
    for (const puzzle::Branch& branch : turn.branches) json["accepted"].push_back(json_of(branch));
    for (const puzzle::ScoredMove& other : turn.rejected) {
        json["rejected"].push_back({{"move", other.move.uci()}, {"score", json_of(other.score)}});
    }
    return json;
}

Ordered json_of(const puzzle::Provenance& provenance) {
    Ordered json{{"engine", provenance.engine}, {"settings", provenance.settings}};
    if (!provenance.player.empty()) json["player"] = provenance.player;
    return json;
}

Ordered json_of(const puzzle::Source& source) {
    Ordered json{{"tags", Ordered::array()}};
    for (const auto& [name, value] : source.tags) {
        json["tags"].push_back(Ordered::array({name, value}));
    }
    if (source.start != chess::Position()) json["fen"] = source.start.fen();
    json["moves"] = chess::to_uci(source.moves);
    json["ply"] = source.ply;
    if (source.mark) json["mark"] = *source.mark;
    if (source.mistake) json["mistake"] = json_of(*source.mistake);
    if (source.mined_with) json["mined_with"] = json_of(*source.mined_with);
    return json;
}

Ordered json_of(const puzzle::Listing& listing) {
    return {{"id", listing.id},
            {"popularity", listing.popularity},
            {"plays", listing.plays},
            {"game_url", listing.game_url},
            {"openings", listing.openings}};
}

Ordered json_of(const puzzle::Notes& notes) {
    Ordered json{{"title", notes.title}, {"intro", notes.intro}, {"lines", Ordered::array()}};
    for (const auto& [line, comment] : notes.lines)
        json["lines"].push_back({{"moves", json_of(line)}, {"comment", comment}});
    return json;
}

} // namespace

std::string to_json_line(const puzzle::Record& record) {
    const puzzle::Puzzle& puzzle = record.puzzle;
    Ordered json{{"id", puzzle.id}, {"fen", puzzle.before.fen()}, {"setup", puzzle.setup.uci()}};
    json["line"] = json_of(puzzle::main_line(puzzle.solution));
    for (const auto& moves : puzzle::accepted_on_main_line(puzzle.solution)) {
        json["accepted"].push_back(json_of(moves));
    }
    json["continuation"] = json_of(puzzle::main_line_end(puzzle.solution).continuation);
    json["goal"] = name(puzzle.goal);
    if (puzzle.mistake) json["mistake"] = json_of(*puzzle.mistake);
    json["themes"] = Ordered::array();
    for (const puzzle::Theme theme : puzzle.themes.list()) json["themes"].push_back(name(theme));
    for (const std::string& other : record.other_themes) json["themes"].push_back(other);
    // 1500 and not 1500.0, for readers that tell the two apart.
    json["rating"] = base::number_json(puzzle.rating);
    json["rd"] = base::number_json(puzzle.rd);
    if (puzzle.interest) json["interest"] = *puzzle.interest;
    if (puzzle.score_before) json["score_before"] = json_of(*puzzle.score_before);
    json["solution"] = json_of(puzzle.solution);
    for (const explanation::ToldReason& reason : explanation::explain(puzzle))
        json["reasons"].push_back(Ordered(base::to_json(reason)));
    if (!puzzle.reasons.empty()) json["reasons_searched"] = true;
    json["revision"] = record.revision;
    if (record.mined_with) json["mined_with"] = json_of(*record.mined_with);
    for (const puzzle::Source& source : record.sources) json["sources"].push_back(json_of(source));
    if (record.notes) json["author"] = json_of(*record.notes);
    if (record.listing) json["lichess"] = json_of(*record.listing);
    return json.dump(-1, ' ', false, Ordered::error_handler_t::replace) + '\n';
}

} // namespace tactix::formats
