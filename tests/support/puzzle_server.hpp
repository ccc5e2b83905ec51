#pragma once

#include "support/stand_in.hpp"

#include <fmt/core.h>

#include <atomic>

namespace tactix::test {

// Lichess's puzzle file with so many rows, up to 15, of different positions.
inline std::string lichess_rows(int count) {
    std::string text =
        "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n";
    for (int row = 0; row < count; ++row) {
        text +=
            fmt::format("row{},r3k3/7p/8/3N4/8/8/{}P{}/{}K{} b - - 0 1,h7h6 d5c7 e8d7 c7a8,1500,"
                        "80,90,100,fork,,\n",
                        row, 1 + (row % 5), 6 - (row % 5), 1 + (row / 5), 6 - (row / 5));
    }
    return text;
}

// Stands in for the server of that file, and sends the pieces that it is asked for.
class PuzzleServer {
public:
    explicit PuzzleServer(std::string file) : file_(std::move(file)) {}

    [[nodiscard]] std::string url() const { return server_.url() + "/puzzles.csv.zst"; }
    [[nodiscard]] std::vector<std::string> requests() const { return server_.requests(); }

    // An answer breaks off after so many bytes of its body.
    std::atomic<std::size_t> most_bytes_an_answer = SIZE_MAX;
    // A piece that starts here or later is refused.
    std::atomic<std::size_t> refuses_from = SIZE_MAX;
    std::atomic<int> edition = 1;

private:
    [[nodiscard]] std::string answer(const std::string& request) const {
        const std::string range = request.substr(request.find("bytes=") + 6);
        const std::size_t start = std::stoul(range);
        const std::size_t last = std::stoul(range.substr(range.find('-') + 1));
        if (start >= refuses_from) return http_answer(403);
        const std::string piece = file_.substr(start, last + 1 - start);
        const std::string whole =
            http_answer(206, piece,
                        fmt::format("ETag: \"{}\"\r\nContent-Range: bytes {}-{}/{}\r\n",
                                    edition.load(), start, start + piece.size() - 1, file_.size()));
        return whole.substr(0, whole.size() - piece.size() +
                                   std::min(piece.size(), most_bytes_an_answer.load()));
    }

    const std::string file_;
    StandIn server_{[this](const std::string& request) { return answer(request); }};
};

} // namespace tactix::test
