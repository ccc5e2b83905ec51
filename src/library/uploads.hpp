#pragma once

#include "accounts/rate_limit.hpp"
#include "accounts/users.hpp"
#include "library/upload_queue.hpp"
#include "words/message.hpp"

namespace tactix::library {

inline constexpr std::size_t max_uploaded_puzzles = 2000;
inline constexpr std::size_t max_library_upload = 50'000;
inline constexpr std::int64_t max_owned_puzzles = 50'000;

// How long an answer waits for the result, before it says that this is pending. Proxies commonly
// give up after a minute.
struct Patience {
    int wait_seconds = 50;
};
BOOST_DESCRIBE_STRUCT(Patience, (), (wait_seconds))

struct Upload : Patience {
    std::optional<std::string> text;
    std::optional<std::string> file; // in Base64
    std::string encoding;            // of the file; if empty, one is chosen
    // It goes to the library, or a collection of the user's, or else their private one of that
    // name.
    bool library = false;
    std::optional<CollectionId> collection;
    std::optional<std::string> name;
};
BOOST_DESCRIBE_STRUCT(Upload, (Patience), (text, file, encoding, library, collection, name))

// A puzzle in the user's collection, or for an administrator one in the library.
struct CheckRequest {
    std::string puzzle;
    std::optional<CollectionId> collection;
};
BOOST_DESCRIBE_STRUCT(CheckRequest, (), (puzzle, collection))

struct TurnRequest : CheckRequest, Patience {};
BOOST_DESCRIBE_STRUCT(TurnRequest, (CheckRequest, Patience), ())

struct Check {
    std::optional<words::Message> finding; // see mine::check_solution
};
BOOST_DESCRIBE_STRUCT(Check, (), (finding))

// Members' own puzzles.
class Uploads {
public:
    Uploads(const Context& context, engines::SearchQueue& searches)
        : context_(context), searches_(searches), queue_(context, searches) {}

    UploadResult add(const accounts::User& user, Upload upload);
    // In these two results, the puzzles are those that have replaced others.
    UploadResult mend(UserId user, CollectionId collection, Patience patience);
    UploadResult turn_round(const accounts::User& user, const TurnRequest& request);
    // Of any of the three that was pending.
    UploadResult result_of(UserId user, const std::string& id) { return queue_.look_at(user, id); }

    Check check(const accounts::User& user, const CheckRequest& request);

private:
    const Context& context_;
    engines::SearchQueue& searches_;
    accounts::RateLimit uploads_{200, hour_ms, "error.too_often.uploads"};
    accounts::RateLimit checks_{2000, hour_ms, "error.too_often.checks"};
    UploadQueue queue_;
};

} // namespace tactix::library
