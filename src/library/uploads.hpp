#pragma once

#include "accounts/rate_limit.hpp"
#include "accounts/users.hpp"
#include "engines/search_queue.hpp"

namespace tactix::library {

inline constexpr std::size_t max_uploaded_puzzles = 2000;
inline constexpr std::size_t max_library_upload = 50'000;
inline constexpr std::int64_t max_owned_puzzles = 50'000;
inline constexpr int max_improved_exercises = 100;

struct Upload {
    std::optional<std::string> text;
    std::optional<std::string> file; // in Base64
    std::string encoding;            // of the file; if empty, one is chosen
    // It goes to the library, or a collection of the user's, or else their private one of that
    // name.
    bool library = false;
    std::optional<CollectionId> collection;
    std::string name = "My puzzles";
};
BOOST_DESCRIBE_STRUCT(Upload, (), (text, file, encoding, library, collection, name))

struct UploadedPuzzle {
    std::string id; // under which it is stored
    std::string name;
};
BOOST_DESCRIBE_STRUCT(UploadedPuzzle, (), (id, name))

struct UploadResult {
    std::optional<CollectionId> collection;
    std::int64_t imported = 0;
    std::int64_t known = 0;
    std::size_t replaced = 0;
    std::size_t skipped = 0;
    std::size_t whole_games = 0;
    std::vector<std::string> problems;
    bool can_check = false;
    std::vector<UploadedPuzzle> puzzles;
};
BOOST_DESCRIBE_STRUCT(UploadResult, (),
                      (collection, imported, known, replaced, skipped, whole_games, problems,
                       can_check, puzzles))

// A puzzle in the user's collection, or for an administrator one in the library.
struct CheckRequest {
    std::string puzzle;
    std::optional<CollectionId> collection;
};
BOOST_DESCRIBE_STRUCT(CheckRequest, (), (puzzle, collection))

struct Check {
    std::optional<std::string> finding; // see mine::check_solution
};
BOOST_DESCRIBE_STRUCT(Check, (), (finding))

// Members' own puzzles.
class Uploads {
public:
    Uploads(const Context& context, engines::SearchQueue& searches)
        : context_(context), searches_(searches) {}

    UploadResult add(const accounts::User& user, Upload upload);
    Check check(const accounts::User& user, const CheckRequest& request);

private:
    const Context& context_;
    engines::SearchQueue& searches_;
    accounts::RateLimit uploads_{200, hour_ms, "uploads of puzzles"};
    accounts::RateLimit checks_{2000, hour_ms, "checks of puzzles"};
};

} // namespace tactix::library
