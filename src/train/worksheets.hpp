#pragma once

#include "puzzle/record.hpp"
#include "store/filter.hpp"
#include "train/accounts.hpp"

namespace tactix::train {

inline constexpr std::size_t max_downloaded_puzzles = 1000;

// Chooses the puzzles that a visitor prints or downloads. The answers must not give away the puzzle
// on the visitor's own board, so one that they are solving for a rating is left out.
class Worksheets {
public:
    explicit Worksheets(const Context& context) : context_(context) {}

    // From 1 to `count` of the matching puzzles that the visitor may see, drawn at random, with
    // better odds for the more interesting.
    std::vector<puzzle::Record> choose(const Visitor& visitor, const store::Filter& filter,
                                       int count);

    // These puzzles in this order, less any that are retired. The caller has checked that the
    // visitor may see them. Without `answers` there is nothing to withhold.
    std::vector<puzzle::Record> gather(const Visitor& visitor,
                                       std::span<const std::int64_t> numbers,
                                       std::optional<std::int64_t> collection = std::nullopt,
                                       bool answers = true);

    // The numbers of puzzles that the user may see.
    [[nodiscard]] std::vector<std::int64_t> named(std::int64_t user,
                                                  std::span<const std::string> ids) const;
    [[nodiscard]] std::vector<std::int64_t> in_deck(std::int64_t user, std::string_view key) const;
    [[nodiscard]] std::vector<std::int64_t> in_collection(std::int64_t user,
                                                          std::int64_t collection) const;

private:
    void take_turns(const Visitor& visitor, std::size_t puzzles);

    const Context& context_;
    // Each takes one of the threads that logins need too. A class shares its address.
    RateLimit by_address_{600, 10 * minute_ms, "downloads from this address"};
    RateLimit by_user_{30, 10 * minute_ms, "downloads"};
};

} // namespace tactix::train
