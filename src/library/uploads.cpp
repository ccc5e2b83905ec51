#include "library/uploads.hpp"

#include "accounts/access.hpp"
#include "base/text_decoder.hpp"
#include "exercises/interpret.hpp"
#include "library/collections.hpp"
#include "library/mending.hpp"
#include "library/upload_file.hpp"
#include "library/uploaded.hpp"
#include "mine/authors.hpp"
#include "solving/disclosure.hpp"
#include "store/records.hpp"
#include "store/succession.hpp"

namespace tactix::library {
namespace {

// For all the searches of one request.
std::unique_ptr<uci::Engine> engine_for_request(engines::SearchQueue& searches) {
    if (!searches.has_engine()) throw Refusal(Fault::conflict, "error.no_engine");
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
    return searches.lend(engines::Priority::review,
                         [deadline] { return std::chrono::steady_clock::now() > deadline; });
}

// A file on its way in.
struct ReadUpload {
    std::vector<formats::Entry> entries;
    // The places of those that were open, and what was assumed of each.
    std::vector<std::pair<std::size_t, exercises::Assumptions>> exercises;
    std::string assumed_encoding;
    std::size_t whole_games = 0;
};

ReadUpload read_upload(std::string bytes, const std::string& encoding, std::size_t most) {
    base::StringStream stream(std::move(bytes));
    formats::PuzzleReader reader(stream, encoding);
    ReadUpload read;
    try {
        while (auto entry = reader.next()) {
            if (read.entries.size() == most)
                throw base::Problem("error.too_many.uploaded", {{"most", most}});
            if (entry->open) read.exercises.push_back({read.entries.size(), {}});
            read.entries.push_back(*std::move(entry));
        }
        read.assumed_encoding = reader.assumed_encoding();
    } catch (const formats::OnlyGames&) {
        read.entries.clear(); // The count of whole games tells the user what to do.
    }
    read.whole_games = reader.whole_games();
    return read;
}

// Also fills in what the result says of the file.
std::vector<puzzle::Record> take_records(ReadUpload& read, UploadResult& result) {
    std::vector<puzzle::Record> records;
    for (formats::Entry& entry : read.entries) {
        for (const words::Message& warning : entry.warnings)
            tell_problem(result,
                         words::Message("place.line", {{"line", entry.line}, {"cause", warning}}));
        if (entry.record) {
            result.puzzles.push_back({.name = entry.label()});
            records.push_back(*std::move(entry.record));
        } else {
            tell_problem(result,
                         words::Message("place.line_skipped",
                                        {{"line", entry.line}, {"cause", entry.record.error()}}));
            ++result.skipped;
        }
    }
    if (!read.assumed_encoding.empty()) {
        tell_problem(result, base::assumed_encoding_notice(read.assumed_encoding, "upload"));
    }
    exercises::AssumptionTally tally;
    for (const auto& [place, assumed] : read.exercises) tally.add(assumed);
    result.assumed = tally.summary();
    result.whole_games = read.whole_games;
    if (records.empty() && result.problems.empty() && result.whole_games == 0)
        tell_problem(result, words::Message("error.no_puzzle_in_file"));
    return records;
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
        for (puzzle::Record& record : records) make_members_own(database, user, record);
    });
    context.pool.write([&](Database& database) {
        result.collection =
            upload.collection
                ? accounts::own_collection(database, *upload.collection, user).id
                : private_collection(database, user,
                                     upload.name ? words::verbatim(*upload.name)
                                                 : words::Message("collection.puzzles"))
                      .id;
        const std::int64_t owned = puzzles_owned(database, user);
        if (owned + std::ssize(records) > max_owned_puzzles)
            throw Refusal(Fault::conflict, "error.too_many.owned_puzzles",
                          {{"most", max_owned_puzzles}});
        for (const puzzle::Record& record : records)
            solving::disclose_quietly(database, user, record.puzzle);
        result.replaced = store::import_and_tally(database, records, result.collection).replaced;
        // Whether somebody else has stored a puzzle is not the user's to know.
        result.imported =
            puzzles_owned(database, user) - owned + static_cast<std::int64_t>(result.replaced);
    });
}

UploadResult store_upload(const Context& context, UserId user, const Upload& upload,
                          ReadUpload& read, bool can_check) {
    UploadResult result{.can_check = can_check};
    std::vector<puzzle::Record> records = take_records(read, result);
    if (records.empty()) return result;
    upload.library ? add_to_library(context, records, result)
                   : add_to_collection(context, user, upload, records, result);
    erase_unheld_puzzles(context);
    result.known = std::ssize(records) - result.imported;
    show_uploaded(context, user, records, result);
    return result;
}

UploadResult store_mendings(const Context& context, UserId user, std::span<Mending> mendings) {
    UploadResult result;
    exercises::AssumptionTally tally;
    std::vector<puzzle::Record> records;
    for (Mending& mending : mendings) {
        result.collection = mending.collection;
        if (!mending.outcome) {
            tell_problem(result,
                         words::Message("place.not_mended", {{"puzzle", mending.name()},
                                                             {"cause", mending.outcome.error()}}));
            ++result.skipped;
        } else if (mending.changes() && context.pool.write([&](Database& database) {
                       return store_mending(database, mending);
                   })) {
            tally.add((*mending.outcome)->assumed);
            records.push_back((*mending.outcome)->record);
            result.puzzles.push_back({.name = mending.name()});
        }
    }
    erase_unheld_puzzles(context);
    result.replaced = records.size();
    result.assumed = tally.summary();
    show_uploaded(context, user, records, result);
    return result;
}

UploadQueue::Work work_on(const Context& context, UserId user, std::vector<Mending> all,
                          bool turn_round) {
    const auto mendings = std::make_shared<std::vector<Mending>>(std::move(all));
    return {
        mendings->size(),
        [=](std::size_t at, uci::Engine* engine) { (*mendings)[at].work_out(turn_round, engine); },
        [&context, user, mendings] { return store_mendings(context, user, *mendings); }};
}

store::StoredPuzzle uploaded_puzzle(Database& database, const accounts::User& user,
                                    const CheckRequest& request) {
    if (request.collection)
        return own_puzzle(database, user.id, *request.collection, request.puzzle);
    if (!user.admin) throw Refusal(Fault::forbidden, "error.admins_only.library_puzzle");
    return accounts::visible_puzzle(database, request.puzzle, user.id);
}

} // namespace

UploadResult Uploads::add(const accounts::User& user, Upload upload) {
    if (upload.library && !user.admin) throw Refusal(Fault::forbidden, "error.admins_only.library");
    uploads_.take(user.id, context_.clock());
    if (upload.file.has_value() == upload.text.has_value())
        throw Refusal(Fault::bad_input, "error.bad_choice.upload");
    std::string bytes = upload.file ? uploaded_file(*upload.file, formats::puzzle_extensions())
                                    : *std::move(upload.text);
    if (bytes.size() > max_upload_bytes) throw Refusal(Fault::bad_input, "error.too_large.file");

    if (upload.collection && !upload.library) {
        context_.pool.read([&](Database& database) {
            accounts::own_collection(database, *upload.collection, user.id);
        });
    }

    const auto read = std::make_shared<ReadUpload>(as_users_input([&] {
        return read_upload(std::move(bytes), upload.file ? upload.encoding : "UTF-8",
                           upload.library ? max_library_upload : max_uploaded_puzzles);
    }));
    upload.file.reset();
    const auto settle = [read](std::size_t at, uci::Engine* engine) {
        auto& [place, assumed] = read->exercises[at];
        assumed = exercises::settle(read->entries[place], engine);
    };
    const auto store = [this, read, upload, id = user.id] {
        return store_upload(context_, id, upload, *read, searches_.has_engine());
    };
    return queue_.run(user.id, {read->exercises.size(), settle, store},
                      std::chrono::seconds(upload.wait_seconds));
}

UploadResult Uploads::mend(UserId user, CollectionId collection, Patience patience) {
    std::vector<Mending> mendings = context_.pool.read([&](Database& database) {
        return mendings_in(database, accounts::own_collection(database, collection, user).id);
    });
    if (!searches_.has_engine()) throw Refusal(Fault::conflict, "error.no_engine");
    uploads_.take(user, context_.clock());
    return queue_.run(user, work_on(context_, user, std::move(mendings), false),
                      std::chrono::seconds(patience.wait_seconds));
}

UploadResult Uploads::turn_round(const accounts::User& user, const TurnRequest& request) {
    Mending mending = context_.pool.read([&](Database& database) {
        store::StoredPuzzle stored = uploaded_puzzle(database, user, request);
        if (!store::is_placed(database, stored.number, request.collection))
            throw Refusal(Fault::not_found, "error.no_such_puzzle.in_library");
        return mending_of(database, std::move(stored), request.collection);
    });
    if (const auto cause = exercises::why_not_turned(mending.stored.puzzle))
        throw Refusal(Fault::conflict, *cause);
    checks_.take(user.id, context_.clock());
    return queue_.run(user.id, work_on(context_, user.id, {std::move(mending)}, true),
                      std::chrono::seconds(request.wait_seconds));
}

Check Uploads::check(const accounts::User& user, const CheckRequest& request) {
    const puzzle::Puzzle puzzle = solving::disclosing(
        context_, user.id, [&](Database& database, solving::Disclosure& disclosure) {
            const store::StoredPuzzle stored = uploaded_puzzle(database, user, request);
            if (!disclosure.may_show_solution(stored.puzzle))
                throw Refusal(Fault::conflict, "error.open_attempt.position");
            return stored.puzzle;
        });
    const auto engine = engine_for_request(searches_);
    checks_.take(user.id, context_.clock());
    try {
        return {mine::check_solution(puzzle, words::Message("label.this"), *engine)};
    } catch (const uci::SearchCancelled&) {
        throw Refusal(Fault::conflict, "error.engine_failed.out_of_time");
    } catch (const uci::EngineFault&) {
        throw Refusal(Fault::conflict, "error.engine_failed");
    }
}

} // namespace tactix::library
