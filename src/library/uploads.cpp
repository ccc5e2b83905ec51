#include "library/uploads.hpp"

#include "accounts/access.hpp"
#include "base/text_decoder.hpp"
#include "formats/puzzle_reader.hpp"
#include "library/collections.hpp"
#include "library/upload_file.hpp"
#include "mine/authors.hpp"
#include "puzzle/difficulty.hpp"
#include "puzzle/notes.hpp"
#include "solving/disclosure.hpp"
#include "store/records.hpp"
#include "store/selection.hpp"

namespace tactix::library {
namespace {

// For all the searches of one request.
std::unique_ptr<uci::Engine> engine_for_request(engines::SearchQueue& searches) {
    if (!searches.has_engine()) throw Refusal(Fault::conflict, "this server has no engine");
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
    return searches.lend(engines::Priority::review,
                         [deadline] { return std::chrono::steady_clock::now() > deadline; });
}

template <typename Search>
auto refusing_faults(const Search& search) {
    try {
        return search();
    } catch (const uci::SearchCancelled&) {
        throw Refusal(Fault::conflict, "the engine ran out of time for it");
    } catch (const uci::EngineFault&) {
        throw Refusal(Fault::conflict, "the engine failed on it");
    }
}

formats::Improver improver(engines::SearchQueue& searches) {
    if (!searches.has_engine()) return {};
    return [&searches, engine = std::shared_ptr<uci::Engine>(),
            count = 0](puzzle::Puzzle& exercise, std::span<const chess::Move> avoided) mutable {
        if (++count > max_improved_exercises)
            throw base::Error("an upload may have {} positions with only a move to avoid",
                              max_improved_exercises);
        if (!engine) engine = engine_for_request(searches);
        refusing_faults([&] { mine::improve_on(exercise, avoided, *engine); });
    };
}

// Also fills in what the result says of the file.
std::vector<puzzle::Record> read_puzzles(formats::PuzzleReader& reader, std::size_t most,
                                         UploadResult& result) {
    constexpr std::size_t most_problems = 100;
    const auto tell = [&](std::string problem) {
        if (result.problems.size() < most_problems) result.problems.push_back(std::move(problem));
    };
    std::vector<puzzle::Record> records;
    try {
        while (auto entry = reader.next()) {
            for (const std::string& warning : entry->warnings)
                tell(fmt::format("Line {}: {}", entry->line, warning));
            if (entry->record) {
                result.puzzles.push_back({.name = entry->label()});
                records.push_back(*std::move(entry->record));
            } else {
                tell(fmt::format("Line {} was skipped: {}", entry->line, entry->record.error()));
                ++result.skipped;
            }
            if (records.size() + result.skipped > most)
                throw base::Error("an upload may hold {} puzzles: upload the file in parts", most);
        }
        if (!reader.assumed_encoding().empty())
            tell(base::assumed_encoding_notice(reader.assumed_encoding(),
                                               "choose another, and upload it again"));
    } catch (const formats::OnlyGames&) {
        records.clear(); // The count of whole games tells the user what to do.
    }
    result.whole_games = reader.whole_games();
    return records;
}

// A member must not decide what solving a puzzle is worth, or what is known of a game.
void keep_members_part(puzzle::Record& record) {
    record.puzzle.rating = puzzle::estimate_rating(record.puzzle);
    record.puzzle.rd = puzzle::Puzzle().rd;
    record.puzzle.interest.reset();
    record.puzzle.reasons.clear();
    record = {.puzzle = std::move(record.puzzle), .notes = std::move(record.notes)};
}

// Nor what others get for a position. So their puzzle is a copy of their own, unless it is the very
// one that they have already, or that Tactix mined or the operator imported.
std::string id_for_member(Database& database, UserId user, const puzzle::Puzzle& puzzle) {
    const std::string authors_id = puzzle::authored_id(puzzle);
    std::string own_id = puzzle::members_id(puzzle, format_as(user));
    for (const std::string& id : {own_id, puzzle.id, authors_id}) {
        const auto known = store::find_puzzle(database, id, {.user = user});
        if (known && !known->retired && puzzle::authored_id(known->puzzle) == authors_id &&
            (known->config ||
             store::matches(database, known->number, {.viewer = {user}, .ordinary = true}))) {
            return id;
        }
    }
    return own_id;
}

std::int64_t puzzles_owned(Database& database, UserId user) {
    std::int64_t count = 0;
    for (const store::Collection& collection : store::collections_owned_by(database, user))
        count += collection.puzzles;
    return count;
}

// In short transactions, as a solver's move waits for each.
void add_to_library(const Context& context, std::span<puzzle::Record> records,
                    UploadResult& result) {
    constexpr std::size_t batch = 2000;
    while (!records.empty()) {
        const auto some = records.first(std::min(batch, records.size()));
        records = records.subspan(some.size());
        const store::ImportTally tally = context.pool.write(
            [&](Database& database) { return store::import_and_tally(database, some, {}); });
        for (std::size_t at = 0; at < some.size(); ++at) some[at].puzzle.id = tally.ids[at];
        result.imported += static_cast<std::int64_t>(tally.added);
        result.replaced += tally.replaced;
    }
}

void add_to_collection(const Context& context, UserId user, const Upload& upload,
                       std::span<puzzle::Record> records, UploadResult& result) {
    // All that takes time is done before the write lock is taken.
    context.pool.read([&](Database& database) {
        for (puzzle::Record& record : records) {
            keep_members_part(record);
            record.puzzle.id = id_for_member(database, user, record.puzzle);
        }
    });
    context.pool.write([&](Database& database) {
        result.collection = upload.collection
                                ? accounts::own_collection(database, *upload.collection, user).id
                                : private_collection(database, user, upload.name).id;
        const std::int64_t owned = puzzles_owned(database, user);
        if (owned + std::ssize(records) > max_owned_puzzles)
            throw Refusal(Fault::conflict, "your collections may hold {} puzzles: delete one first",
                          max_owned_puzzles);
        for (const puzzle::Record& record : records)
            solving::disclose_quietly(database, user, record.puzzle);
        result.replaced = store::import_and_tally(database, records, result.collection).replaced;
        // Whether somebody else has stored a puzzle is not the user's to know.
        result.imported =
            puzzles_owned(database, user) - owned + static_cast<std::int64_t>(result.replaced);
    });
}

} // namespace

UploadResult Uploads::add(const accounts::User& user, Upload upload) {
    if (upload.library && !user.admin)
        throw Refusal(Fault::forbidden, "only an administrator can add to the library");
    uploads_.take(user.id, context_.clock());
    if (upload.file.has_value() == upload.text.has_value())
        throw Refusal(Fault::bad_input, "give either a file or text");
    std::string bytes = upload.file ? uploaded_file(*upload.file, formats::puzzle_extensions())
                                    : *std::move(upload.text);
    if (bytes.size() > max_upload_bytes)
        throw Refusal(Fault::bad_input, "the file is too large: upload it in parts");

    UploadResult result{.can_check = searches_.has_engine()};
    std::vector<puzzle::Record> records = as_users_input([&] {
        base::StringStream stream(std::move(bytes));
        formats::PuzzleReader reader(stream, upload.file ? upload.encoding : "UTF-8");
        reader.improve_with(improver(searches_));
        return read_puzzles(reader, upload.library ? max_library_upload : max_uploaded_puzzles,
                            result);
    });
    if (records.empty() && result.problems.empty() && result.whole_games == 0)
        result.problems.emplace_back("There is no puzzle in this file.");
    if (records.empty()) return result;
    upload.library ? add_to_library(context_, records, result)
                   : add_to_collection(context_, user.id, upload, records, result);
    erase_unheld_puzzles(context_);
    result.known = std::ssize(records) - result.imported;
    for (std::size_t at = 0; at < records.size(); ++at)
        result.puzzles[at].id = records[at].puzzle.id;
    return result;
}

Check Uploads::check(const accounts::User& user, const CheckRequest& request) {
    if (!request.collection && !user.admin)
        throw Refusal(Fault::forbidden, "only an administrator can check the library's puzzles");
    const puzzle::Puzzle puzzle = solving::disclosing(
        context_, user.id, [&](Database& database, solving::Disclosure& disclosure) {
            const auto stored =
                request.collection
                    ? own_puzzle(database, user.id, *request.collection, request.puzzle)
                    : accounts::visible_puzzle(database, request.puzzle, user.id);
            if (!disclosure.may_show_solution(stored.puzzle))
                throw Refusal(Fault::conflict, "you have this position open: finish that first");
            return stored.puzzle;
        });
    const auto engine = engine_for_request(searches_);
    checks_.take(user.id, context_.clock());
    return {refusing_faults([&] { return mine::check_solution(puzzle, *engine); })};
}

} // namespace tactix::library
