#include "puzzle/notes.hpp"

#include "chess/notation.hpp"
#include "puzzle/digest.hpp"

#include <fmt/core.h>

namespace tactix::puzzle {
namespace {

constexpr std::size_t half_an_id = 6;

} // namespace

std::string outline(const Turn& solution) {
    std::string text;
    for (const Branch& branch : solution.branches) {
        text += branch.move.uci();
        if (branch.reply) text += fmt::format(">{}({})", branch.reply->uci(), outline(branch.next));
        text += ',';
    }
    return text;
}

std::string authored_id(const Puzzle& puzzle) {
    return id_digest(fmt::format("{} {} {} {}", puzzle.start().epd(), name(puzzle.goal),
                                 outline(puzzle.solution),
                                 puzzle.mistake ? puzzle.mistake->move.uci() : ""));
}

std::string members_id(const Puzzle& puzzle, std::int64_t member) {
    const std::string authors = authored_id(puzzle);
    return authors.substr(0, half_an_id) +
           id_digest(fmt::format("{} {}", authors, member)).substr(half_an_id);
}

bool is_authored(const Puzzle& puzzle) {
    return puzzle.id.starts_with(authored_id(puzzle).substr(0, half_an_id));
}

std::size_t moves_in_solution(const Puzzle& puzzle, std::span<const chess::Move> line) {
    const Turn* turn = &puzzle.solution;
    for (std::size_t at = 0; at < line.size(); at += 2) {
        const Branch* const branch = turn->find(line[at]);
        if (branch == nullptr) return at;
        const auto rest = line.subspan(at + 1);
        if (!branch->reply) {
            return at + 1 + (std::ranges::mismatch(rest, branch->continuation).in1 - rest.begin());
        }
        if (rest.empty() || rest.front() != *branch->reply) return at + 1;
        turn = &branch->next;
    }
    return line.size();
}

std::vector<Aside> asides_of(const Puzzle& puzzle, const Notes& notes) {
    std::vector<Aside> asides;
    for (const auto& [line, comment] : notes.lines) {
        const std::size_t from = moves_in_solution(puzzle, line);
        if (from == line.size()) {
            if (!comment.empty()) asides.push_back({Aside::Kind::remark, line, from - 1, comment});
            continue;
        }
        const bool goes_on =
            !asides.empty() && asides.back().kind != Aside::Kind::remark &&
            std::ranges::mismatch(asides.back().line, line).in1 == asides.back().line.end();
        if (!goes_on) {
            asides.push_back({.kind = from % 2 == 0 ? Aside::Kind::wrong_try : Aside::Kind::defence,
                              .from = from});
        }
        Aside& aside = asides.back();
        aside.line = line;
        aside.comment.append(aside.comment.empty() || comment.empty() ? "" : " ") += comment;
    }
    return asides;
}

words::Message aside_text(const Puzzle& puzzle, const Aside& aside) {
    const chess::Position position = puzzle.start().after(std::span(aside.line).first(aside.from));
    const words::Moves moves{
        chess::to_numbered_san(position, std::span(aside.line).subspan(aside.from))};
    return {aside.comment.empty() ? "aside.bare" : "aside.commented",
            {{"kind", base::word(aside.kind)}, {"moves", moves}, {"comment", aside.comment}}};
}

} // namespace tactix::puzzle
