#include "library/downloads.hpp"

#include "accounts/access.hpp"
#include "accounts/settings.hpp"
#include "formats/anki.hpp"
#include "formats/pgn.hpp"
#include "solving/decks.hpp"
#include "solving/disclosure.hpp"
#include "store/records.hpp"

namespace tactix::library {
namespace {

using Records = std::vector<puzzle::Record>;

PuzzleFile file_of(Records records, const FileOrder& order, formats::WorksheetStyle style,
                   std::int64_t now) {
    style.title = order.title.value_or(style.title);
    style.paper = order.paper.value_or(style.paper);
    PuzzleFile file{
        .format = order.format, .puzzles = records.size(), .language = style.locale.language};
    if (order.format == FileFormat::pdf) {
        file.bytes = formats::to_worksheet(std::move(records), style);
    } else if (order.format == FileFormat::apkg) {
        file.bytes = formats::to_anki_package(records, style.heading(), now, style.locale);
    } else {
        for (const puzzle::Record& record : records)
            file.bytes += formats::to_explained_pgn(record, *style.locale.language);
    }
    return file;
}

std::vector<PuzzleNumber> puzzles_in(Database& database, UserId user, const ListOrder& order) {
    if (int{order.puzzles.has_value()} + int{order.deck.has_value()} +
            int{order.collection.has_value()} !=
        1)
        throw Refusal(Fault::bad_input, "error.bad_choice.download");
    if (order.collection)
        return store::puzzles_of_collection(
            database, accounts::visible_collection(database, *order.collection, user).id);
    std::vector<PuzzleNumber> numbers;
    for (const std::string& id :
         order.deck
             ? solving::puzzle_ids_of(database, solving::deck_by_key(database, user, *order.deck))
             : *order.puzzles) {
        const PuzzleNumber number = accounts::visible_puzzle(database, id, user).number;
        if (std::ranges::count(numbers, number) == 0) numbers.push_back(number);
    }
    return numbers;
}

} // namespace

PuzzleFile Downloads::sample(const accounts::Visitor& visitor, const SampleOrder& order,
                             const words::Language& language) {
    const UserId user = visitor.user.id;
    take_turns(visitor, 1);
    Records records = solving::disclosing(
        context_, user, [&](Database& database, solving::Disclosure& disclosure) {
            const store::Selection selection{
                .filter = accounts::visible_filter(database, order, user),
                .limit = order.count + static_cast<int>(disclosure.puzzles_at_stake()),
                .seed = context_.random(),
                .prefers_interesting = true,
                .most_sources = 1};
            Records chosen;
            for_each_record(database, selection, [&](puzzle::Record record) {
                if (std::ssize(chosen) < order.count && disclosure.may_show_solution(record.puzzle))
                    chosen.push_back(std::move(record));
            });
            return chosen;
        });
    if (records.empty()) throw Refusal(Fault::not_found, "error.no_match.download");
    return file_of(std::move(records), order,
                   {.asked = static_cast<std::size_t>(order.count),
                    .locale = {&language, printed_notation(visitor.user)}},
                   context_.clock());
}

PuzzleFile Downloads::list(const accounts::Visitor& visitor, const ListOrder& order,
                           const words::Language& language) {
    auto puzzles = context_.pool.read(
        [&](Database& database) { return puzzles_in(database, visitor.user.id, order); });
    return hand_out(
        visitor,
        {std::move(puzzles), order.collection, {.answers = order.answers, .locale = {&language}}},
        order);
}

PuzzleFile Downloads::hand_out(const accounts::Visitor& visitor, Handout handout, FileOrder order) {
    const UserId user = visitor.user.id;
    formats::WorksheetStyle& style = handout.style;
    style.asked = handout.puzzles.size();
    style.keep_order = true;
    style.locale.notation = printed_notation(visitor.user);
    if (!style.answers) order.format = FileFormat::pdf;
    if (style.asked > max_downloaded_puzzles) {
        throw Refusal(Fault::bad_input, "error.too_many.downloaded",
                      {{"most", max_downloaded_puzzles}, {"count", style.asked}});
    }
    take_turns(visitor, style.asked);
    Records records = solving::disclosing(
        context_, user, [&](Database& database, solving::Disclosure& disclosure) {
            Records gathered;
            for (const PuzzleNumber number : handout.puzzles) {
                store::StoredPuzzle stored = store::puzzle_by_number(database, number);
                if (stored.retired ||
                    (style.answers && !disclosure.may_show_solution(stored.puzzle)))
                    continue;
                gathered.push_back(store::load_record(database, std::move(stored), {.user = user},
                                                      1, handout.collection));
            }
            return gathered;
        });
    if (records.empty()) throw Refusal(Fault::not_found, "error.no_match.nothing_to_download");
    return file_of(std::move(records), order, std::move(style), context_.clock());
}

// A long list counts as several downloads.
void Downloads::take_turns(const accounts::Visitor& visitor, std::size_t puzzles) {
    constexpr std::size_t puzzles_a_turn = 120;
    for (std::size_t taken = 0; taken < puzzles; taken += puzzles_a_turn) {
        by_user_.take(visitor.user.id, context_.clock());
        by_address_.take(visitor.address, context_.clock());
    }
}

} // namespace tactix::library
