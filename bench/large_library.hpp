#pragma once

#include "base/error.hpp"
#include "store/puzzles.hpp"

#include <random>

// A database of any size for the trainer's benchmarks, made from the puzzles of a real one.
namespace tactix::bench {

inline std::vector<puzzle::Puzzle> read_models(const std::string& path) {
    constexpr std::size_t enough = 20'000;
    store::Database database(path, {.create = false});
    std::vector<puzzle::Puzzle> models;
    store::for_each_puzzle(database, {}, [&](const store::StoredPuzzle& stored) {
        models.push_back(stored.puzzle);
        return models.size() < enough;
    });
    if (models.empty()) throw base::Error("{} has no puzzles", path);
    return models;
}

// Repeats the models under new ids, each time with a rating within 100 points of the model's.
inline void make_library(const std::string& path, const std::vector<puzzle::Puzzle>& models,
                         int count) {
    constexpr std::string_view alphabet =
        "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    store::Database database(path);
    database.execute_script("PRAGMA cache_size = -200000");
    store::Transaction transaction(database);
    std::mt19937_64 random(1);
    for (int made = 0; made < count; ++made) {
        puzzle::Puzzle copy = models[made % models.size()];
        for (char& letter : copy.id) letter = alphabet[random() % alphabet.size()];
        copy.rating += std::uniform_real_distribution(-100.0, 100.0)(random);
        store::insert_puzzle(database, copy, std::nullopt, true);
    }
    transaction.commit();
}

} // namespace tactix::bench
