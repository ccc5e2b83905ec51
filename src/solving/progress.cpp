#include "solving/progress.hpp"

#include "base/lists.hpp"

namespace tactix::solving {

Progress::Progress(const puzzle::Puzzle& puzzle, const Course& course,
                   std::span<const chess::Move> moves, std::span<const std::size_t> own_moves)
    : puzzle_(&puzzle), course_(&course), place_{puzzle.start(), &puzzle.solution} {
    for (std::size_t at = 0; at < moves.size(); ++at)
        play(moves[at], std::ranges::count(own_moves, at) > 0);
}

void Progress::play(chess::Move move, bool is_correct) {
    const puzzle::Branch* const branch = place_.turn->find(move);
    reply_.reset();
    if (branch == nullptr && !is_correct) {
        fate_ = Fate::taken_back;
        ++misses_;
        return;
    }
    fate_ = branch == nullptr ? Fate::own : Fate::expected;
    hits_.push_back(move);
    Moves line = line_to(move);
    if (branch == nullptr) return end_line(std::move(line));
    if (meets_first_defence(line, *branch)) {
        reply_ = course_->first_defence[line.size()];
        return enter({&course_->first_defence, line.size(), hits_});
    }
    reply_ = branch->reply;
    place_ = {place_.position.after(move), &branch->next};
    played_ = line;
    if (!reply_) return end_line(std::move(line));
    place_.position.play(*reply_);
    played_.push_back(*reply_);
}

std::span<const chess::Move> Progress::played_in_asked() const {
    return std::span(played_).subspan(branching_ ? branching_->index + 1 : 0);
}

Moves Progress::line_to(chess::Move move) const {
    Moves line = played_;
    line.push_back(move);
    return line;
}

Progress Progress::played_out() const {
    Progress ahead = *this;
    while (!ahead.is_solved_) ahead.play(ahead.place_.turn->branches.front().move, true);
    return ahead;
}

std::optional<Progress::Branching> Progress::next_defence() const {
    const std::vector<Moves> lines = base::transformed(answered_, &Answered::line);
    for (const puzzle::Defence& defence : course_->later_defences) {
        if (const auto index = puzzle::branching_point(defence, lines))
            return Branching{&defence, *index, hits_};
    }
    return std::nullopt;
}

bool Progress::meets_first_defence(const Moves& line, const puzzle::Branch& branch) const {
    const puzzle::Defence& defence = course_->first_defence;
    return !branching_ && puzzle::branching_point(defence, {&line, 1}) == line.size() &&
           branch.reply != defence[line.size()];
}

void Progress::enter(Branching branching) {
    const auto way_there = std::span(*branching.defence).first(branching.index + 1);
    rest_ = std::make_shared<const puzzle::Puzzle>(
        puzzle::puzzle_after(*puzzle_, *branching.defence, branching.index));
    place_ = {rest_->start(), &rest_->solution};
    played_.assign(way_there.begin(), way_there.end());
    branching_ = std::move(branching);
}

void Progress::end_line(Moves line) {
    answered_.push_back({std::move(line), branching_ ? branching_->index : 0});
    std::optional<Branching> next = next_defence();
    is_solved_ = !next;
    if (!next) return;
    misses_ = 0;
    enter(*std::move(next));
}

int moves_to_find(const puzzle::Puzzle& puzzle, const Course& course) {
    return static_cast<int>(Progress(puzzle, course).played_out().hits().size());
}

} // namespace tactix::solving
