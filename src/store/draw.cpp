#include "store/draw.hpp"

#include "base/lists.hpp"
#include "puzzle/puzzle.hpp"

#include <cmath>

namespace tactix::store {
namespace {

constexpr std::uint64_t odds_by(int interest) {
    constexpr std::uint64_t floor = 25;
    return (interest + floor) * (interest + floor);
}

} // namespace

Draw::Draw(Database& database, const Filter& filter, DrawRules rules)
    : database_(database), index_(PuzzleIndex::of(database)), rules_(std::move(rules)),
      sieve_{filter, rules_.solver},
      check_sql_(fmt::format("SELECT p.rating FROM puzzles AS p WHERE p.number = :number AND {}"
                             " AND {}",
                             filter_sql(filter), rules_.condition)),
      random_(rules_.seed) {
    index_.catch_up(database);
    bands_ = index_.bands();
    // As the index collections_by_name has it.
    sieve_.viewers_collections = database.all<CollectionId>(
        "SELECT id FROM collections WHERE ifnull(owner, 0) = ? AND owner NOT NULL",
        filter.viewer.user);
}

Draw::Urn& Draw::urn(int band) {
    const auto [found, is_new] = urns_.try_emplace(band);
    Urn& left = found->second;
    if (is_new) {
        left.slots = index_.matching(sieve_, band);
        left.size = left.slots.size();
    }
    return left;
}

std::size_t Draw::count_left() {
    std::size_t total = 0;
    for (const int band : bands_) total += urn(band).size;
    return total;
}

// False if it was in no urn.
bool Draw::take_out(PuzzleNumber number) {
    const auto place = index_.place_of(number);
    if (!place) return false;
    Urn& left = urn(place->band);
    if (!left.slots.contains(place->slot)) return false;
    left.slots.remove(place->slot);
    --left.size;
    return true;
}

void Draw::try_nth(int band, std::size_t place) {
    Urn& left = urn(band);
    const Slot slot = left.slots.nth(place);
    const Band::Entry entry = index_.at({band, slot});
    // One that loses this toss stays in the urn, which gives each exactly its odds.
    if (rules_.prefers_interesting &&
        random_() % odds_by(puzzle::most_interest) >= odds_by(entry.interest))
        return;
    left.slots.remove(slot);
    --left.size;
    check(entry.number);
}

void Draw::check(PuzzleNumber number) {
    constexpr int many_failures = 32;
    // A change of its rating can have put it in a second urn.
    if (!checked_.insert(number).second) return;
    Statement row = database_.query(check_sql_);
    bind_filter(row.bind(":number", number), sieve_);
    rules_.bind(row);
    if (row.next()) {
        drawn_.push_back({row.get<double>(0), number});
    } else if (++failures_ == many_failures && rules_.known_failures) {
        for (const PuzzleNumber failure : rules_.known_failures()) take_out(failure);
    }
}

void Draw::draw_from(int band, std::size_t total) {
    for (const Urn& left = urn(band); drawn_.size() < total && left.size > 0;)
        try_nth(band, random_() % left.size);
}

std::vector<PuzzleNumber> Draw::numbers() const {
    return base::transformed(drawn_, &Drawn::number);
}

std::vector<PuzzleNumber> Draw::any(int count) {
    for (std::size_t left = 0; std::ssize(drawn_) < count && (left = count_left()) > 0;) {
        std::size_t place = random_() % left;
        auto holder = urns_.begin();
        for (; place >= holder->second.size; ++holder) place -= holder->second.size;
        try_nth(holder->first, place);
    }
    std::ranges::sort(drawn_);
    return numbers();
}

std::vector<PuzzleNumber> Draw::near(double rating, int count) {
    std::ranges::sort(bands_, {}, [&](int band) {
        return std::pair(std::abs(((band + 0.5) * band_width) - rating), -band);
    });
    for (auto band = bands_.begin(); band != bands_.end() && std::ssize(drawn_) < count; ++band)
        draw_from(*band, count);
    std::ranges::sort(drawn_);
    return numbers();
}

std::vector<PuzzleNumber> Draw::evenly(int count) {
    while (std::ssize(drawn_) < count && count_left() > 0) {
        for (const int band : bands_) draw_from(band, drawn_.size() + 1);
    }
    std::ranges::sort(drawn_);
    std::vector<PuzzleNumber> kept(std::min<std::size_t>(count, drawn_.size()));
    for (std::size_t at = 0; at < kept.size(); ++at)
        kept[at] = drawn_[at * drawn_.size() / kept.size()].number;
    return kept;
}

std::vector<PuzzleNumber> Draw::in_order(int count) {
    // Looking so many up one by one is quicker than looking for them in a large collection.
    constexpr std::size_t few = 500;
    if (count_left() <= few) {
        std::map<std::int64_t, PuzzleNumber> by_link;
        for (const auto& [band, left] : urns_) {
            for (std::size_t place = 0; place < left.size; ++place) {
                const PuzzleNumber number = index_.at({band, left.slots.nth(place)}).number;
                if (const auto link = database_.value<std::int64_t>(
                        "SELECT min(rowid) FROM links INDEXED BY links_by_collection"
                        " WHERE collection = ? AND puzzle = ?",
                        sieve_.collection, number))
                    by_link[*link] = number;
            }
        }
        for (auto next = by_link.begin(); next != by_link.end() && std::ssize(drawn_) < count;
             ++next)
            check(next->second);
        return numbers();
    }
    Statement links = database_.query(
        "SELECT puzzle FROM links WHERE collection = ? ORDER BY rowid", sieve_.collection);
    while (std::ssize(drawn_) < count && links.next()) {
        if (const auto number = links.get<PuzzleNumber>(0); take_out(number)) check(number);
    }
    return numbers();
}

} // namespace tactix::store
