#pragma once

#include "uci/engine.hpp"

namespace tactix::uci {

// The text that asks for a search.
std::string search_commands(const Search& request);

// Why these cannot be the lines that the search asked for; null if they can. Their moves must be
// known to be legal.
const char* nonsense_in(const std::vector<Line>& lines, const Search& request);

// Turns what an engine prints during one search into an Analysis, trusting none of it.
class SearchReader {
public:
    explicit SearchReader(const Search& request);

    // Takes the next line of output. True once it was the last, "bestmove".
    bool read(std::string_view output);

    // The analysis, or the nonsense that the engine talked.
    [[nodiscard]] tl::expected<Analysis, std::string> result() const;

private:
    // Most lines are outdated a moment later, so their moves stay text until the end.
    struct RawLine {
        chess::Score score;
        std::string moves;
        int depth = 0;
    };

    void read_info(std::string_view fields);
    void begin_set(int depth);

    const Search& request_;
    std::size_t wanted_;
    std::vector<RawLine> growing_;
    // The last set that had every line, and the last whose depth is known to have been finished.
    std::vector<RawLine> newest_;
    std::vector<RawLine> finished_;
    bool newest_may_be_whole_ = false;
    std::optional<chess::Score> last_bound_;
    std::int64_t nodes_ = 0;
    std::string best_move_;
};

} // namespace tactix::uci
