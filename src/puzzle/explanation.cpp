#include "puzzle/explanation.hpp"

#include "puzzle/explanation/remarks.hpp"

namespace tactix::puzzle {
namespace {

bool overlap(const Remark& one, const Remark& other) {
    return one.first <= other.last && other.first <= one.last;
}

} // namespace

std::string explain(const Puzzle& puzzle) {
    const Line line(puzzle);
    const int last = static_cast<int>(line.steps().size()) - 1;
    std::vector<Remark> remarks = motif_remarks(line);
    const bool mates = line.end().is_checkmate();
    // A mate is told whatever else there is to say.
    const auto lead = std::ranges::find_if(
        remarks, [&](const Remark& remark) { return !mates || remark.last == last; });
    const Remark main = lead != remarks.end() ? *lead : plain_remark(line.steps().back());

    // The second sentence: another motif, or else the first or the last move.
    remarks.push_back(plain_remark(line.steps().front()));
    if (line.steps().back().ply().captures()) remarks.push_back(plain_remark(line.steps().back()));
    const auto other =
        std::ranges::find_if(remarks, [&](const Remark& remark) { return !overlap(remark, main); });
    if (other == remarks.end()) return main.text + '.';
    const auto [earlier, later] = std::minmax(
        main, *other, [](const Remark& a, const Remark& b) { return a.first < b.first; });
    return earlier.text +
           (later.last == last && later.first > earlier.last + 1 ? ". In the end " : ". Then ") +
           later.text + '.';
}

} // namespace tactix::puzzle
