#pragma once

#include "exercises/assumptions.hpp"
#include "words/message.hpp"

namespace tactix::library {

// A puzzle as it will be asked, and its answer.
struct Preview {
    std::string fen;
    std::string setup;
    words::Message task;
    std::string solution;
    bool can_turn = false;
};
BOOST_DESCRIBE_STRUCT(Preview, (), (fen, setup, task, solution, can_turn))

struct UploadedPuzzle {
    std::string id; // under which it is stored
    words::Message name;
    std::optional<Preview> preview;
};
BOOST_DESCRIBE_STRUCT(UploadedPuzzle, (), (id, name, preview))

// How far the work has come that is still going on.
struct Pending {
    std::string id;
    std::size_t done = 0;
    std::size_t total = 0;
};
BOOST_DESCRIBE_STRUCT(Pending, (), (id, done, total))

struct UploadResult {
    std::optional<CollectionId> collection;
    std::int64_t imported = 0;
    std::int64_t known = 0;
    std::size_t replaced = 0;
    std::size_t skipped = 0;
    std::size_t whole_games = 0;
    std::vector<words::Message> problems;
    std::vector<std::string> problem_codes; // one for each
    std::vector<exercises::Assumed> assumed;
    bool can_check = false;
    std::vector<UploadedPuzzle> puzzles;
    // While it is there, the rest says nothing.
    std::optional<Pending> pending;
};
BOOST_DESCRIBE_STRUCT(UploadResult, (),
                      (collection, imported, known, replaced, skipped, whole_games, problems,
                       problem_codes, assumed, can_check, puzzles, pending))

} // namespace tactix::library
