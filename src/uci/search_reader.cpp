#include "uci/search_reader.hpp"

#include "base/text.hpp"

#include <utility>

namespace tactix::uci {
namespace {

using base::take_word;

template <typename Number>
std::optional<Number> take_number(std::string_view& rest) {
    return base::parse_number<Number>(take_word(rest));
}

std::optional<chess::Score> take_score(std::string_view& rest) {
    const std::string_view unit = take_word(rest);
    const auto number = take_number<int>(rest);
    if (number && unit == "cp") return chess::Score::centipawns(*number);
    if (number && unit == "mate") return chess::Score::mate_in(*number);
    return std::nullopt;
}

// Engines take the tail of a line from their hash table, so only its legal start is kept.
std::vector<chess::Move> legal_start(chess::Position position, std::string_view text) {
    std::vector<chess::Move> moves;
    for (auto move = chess::Move::from_uci(take_word(text)); move && position.is_legal(*move);
         move = chess::Move::from_uci(take_word(text))) {
        moves.push_back(*move);
        position.play(*move);
    }
    return moves;
}

std::size_t lines_wanted(const Search& request) {
    return std::min(static_cast<std::size_t>(request.lines),
                    request.moves.empty() ? request.position.legal_moves().size()
                                          : request.moves.size());
}

bool may_play(const Search& request, std::optional<chess::Move> move) {
    return move && request.position.is_legal(*move) &&
           (request.moves.empty() || std::ranges::count(request.moves, *move) > 0);
}

} // namespace

const char* nonsense_in(const std::vector<Line>& lines, const Search& request) {
    if (lines.empty() || lines.size() != lines_wanted(request))
        return "did not score the moves that it was asked about";
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        if (line->moves.empty() || !may_play(request, line->move()))
            return "scored a move that is illegal or was not offered";
        if (std::ranges::count(lines.begin(), line, line->move(), &Line::move) > 0)
            return "scored one move twice";
    }
    return nullptr;
}

std::string search_commands(const Search& request) {
    return fmt::format("position fen {}\ngo nodes {} depth {}{}{}\n", request.position.fen(),
                       request.nodes, request.depth, request.moves.empty() ? "" : " searchmoves ",
                       chess::to_uci(request.moves));
}

SearchReader::SearchReader(const Search& request)
    : request_(request), wanted_(lines_wanted(request)) {}

bool SearchReader::read(std::string_view output) {
    const std::string_view kind = take_word(output);
    if (kind == "info") read_info(output);
    if (kind == "bestmove") best_move_ = take_word(output).substr(0, 16);
    return kind == "bestmove";
}

void SearchReader::read_info(std::string_view fields) {
    std::optional<chess::Score> score;
    bool bound_only = false;
    int depth = 0;
    std::size_t place = 1;
    for (std::string_view word = take_word(fields); word != "pv"; word = take_word(fields)) {
        if (word.empty() || word == "string") return;
        if (word == "depth") depth = take_number<int>(fields).value_or(0);
        if (word == "multipv") place = take_number<std::size_t>(fields).value_or(0);
        if (word == "nodes")
            nodes_ = std::max(nodes_, take_number<std::int64_t>(fields).value_or(0));
        if (word == "score") score = take_score(fields);
        if (word == "lowerbound" || word == "upperbound") bound_only = true;
    }
    if (place == 1 && score) begin_set(depth);
    if (score && wanted_ == 1) last_bound_ = bound_only ? score : std::nullopt;
    // Scores compare only within one depth: a search that is cut short mixes two, and bounds.
    const bool follows =
        place == growing_.size() + 1 && (growing_.empty() || growing_.back().depth == depth);
    if (!score || bound_only || !follows) return;
    growing_.push_back({*score, std::string(fields), depth});
    if (growing_.size() < wanted_) return;
    newest_ = std::exchange(growing_, {});
    if (wanted_ == 1) finished_ = newest_;
    newest_may_be_whole_ = nodes_ < request_.nodes;
}

// Stockfish prints a set of lines when it runs out of nodes and, after three seconds, whenever it
// has searched one line. Lines that it has not searched yet can then carry the new depth with an
// old score. So a set is known to be whole only when a deeper one begins, or when the search ends
// with nodes to spare.
void SearchReader::begin_set(int depth) {
    growing_.clear();
    if (std::exchange(newest_may_be_whole_, false) && depth > newest_.front().depth)
        finished_ = newest_;
}

tl::expected<Analysis, std::string> SearchReader::result() const {
    const auto nonsense = [](const char* what) { return tl::unexpected<std::string>(what); };
    if (!may_play(request_, chess::Move::from_uci(best_move_))) {
        return nonsense("chose a move that is illegal or was not offered");
    }
    Analysis analysis{.nodes = nodes_};
    for (const RawLine& raw : newest_may_be_whole_ || finished_.empty() ? newest_ : finished_) {
        analysis.lines.push_back(
            {raw.score, legal_start(request_.position, raw.moves), raw.depth, last_bound_});
    }
    if (const char* const what = nonsense_in(analysis.lines, request_)) return nonsense(what);
    std::ranges::stable_sort(analysis.lines, std::greater(), &Line::score);
    return analysis;
}

} // namespace tactix::uci
