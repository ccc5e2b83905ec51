#include "brute_force.hpp"
#include "compose/geometry.hpp"
#include "compose/json.hpp"
#include "compose/notation.hpp"
#include "compose/score.hpp"
#include "optima.hpp"

namespace tactix::compose {
namespace {

// From a random board, so that the proof has to find the best one itself.
Proof unstarted(const Problem& problem, Shard shard = {}) {
    std::mt19937 random(5);
    return {problem, shard, scored(brute::random_placement(random, problem))};
}

Proof proved(Proof proof, const ProofSettings& settings = {}) {
    prove(proof, settings, {});
    return proof;
}

std::vector<Proof> all_shards(const Problem& problem, int count, std::optional<int> bound) {
    std::vector<Proof> shards;
    for (int number = 1; number <= count; ++number) {
        const Proof shard = proved(unstarted(problem, {number, count}), {.bound = bound});
        shards.push_back(parse_checkpoint(checkpoint_json(shard)));
    }
    return shards;
}

TEST(Proof, SettlesEachSmallOptimum) {
    for (const Optimum& optimum : optima) {
        const Result result = proved(unstarted(optimum.problem()), {.jobs = 2}).result();
        EXPECT_EQ(result.bound, optimum.attacks) << optimum;
        EXPECT_TRUE(result.is_optimal()) << optimum;
        EXPECT_NO_THROW(confirm(optimum.problem(), result));
    }
}

TEST(Proof, AgreesWithBruteForceAtEveryStepWholeAndInShards) {
    std::mt19937 random(6);
    for (int round = 0; round < brute::rounds(16); ++round) {
        const Problem problem = brute::random_small_problem(random);
        SCOPED_TRACE(to_string(problem));
        const int optimum = brute::optimum(problem);
        Proof proof = unstarted(problem);
        const auto check = [&](const Pass&) { EXPECT_GE(proof.result().bound, optimum); };
        prove(proof, {.on_progress = check}, {});
        for (const Proof& whole : {proof, merge_shards(all_shards(problem, 3, std::nullopt))}) {
            ASSERT_EQ(whole.result().bound, optimum);
            ASSERT_NO_THROW(confirm(problem, whole.result()));
        }
        ASSERT_TRUE(proof.result().is_optimal());
    }
}

TEST(Proof, ListsEveryOptimalBoardWholeAndInShards) {
    std::mt19937 random(7);
    int listed = 0;
    for (int round = 0; round < brute::rounds(24); ++round) {
        const Problem problem = brute::random_small_problem(random);
        SCOPED_TRACE(to_string(problem));
        const std::vector<Placement> boards = brute::optimal_boards(problem);
        for (const Proof& proof : {proved(unstarted(problem), {.bound = 0, .jobs = 2}),
                                   merge_shards(all_shards(problem, 3, std::nullopt))}) {
            if (!proof.has_every_optimum()) continue;
            ++listed;
            std::set<Placement> found;
            std::size_t in_all = 0;
            for (const Placement& board : *proof.equals) {
                std::set images{board, mirror(board, problem.board)};
                if (problem.has_equal_armies()) {
                    images.insert({flip_colours(board, problem.board),
                                   flip_colours(mirror(board, problem.board), problem.board)});
                }
                in_all += images.size();
                found.merge(images);
            }
            ASSERT_TRUE(found == std::set(boards.begin(), boards.end()));
            ASSERT_EQ(in_all, boards.size());
        }
    }
    EXPECT_GT(listed, 0);
}

TEST(Proof, DoesNotCountOptimaThatItsPassesCouldMiss) {
    // The pass at 8 settles this optimum of 14, but passes over boards of 7 and 7.
    const Proof proof = proved(unstarted(optima[1].problem()), {.bound = 14});
    EXPECT_TRUE(proof.result().is_optimal());
    EXPECT_FALSE(proof.has_every_optimum());
}

TEST(Proof, GivesUpListingWhenTheBoardsAreTooMany) {
    Proof first = unstarted(parse_problem("8x8", "K", "PP"), {1, 2});
    Proof second{first.problem, {2, 2}, first.best};
    std::mt19937 random(8);
    while (first.equals->size() < max_boards_listed) {
        first.equals->insert(
            representative(brute::random_placement(random, first.problem), first.problem));
    }
    EXPECT_TRUE(merge_shards(std::array{first, second}).equals);
    second.equals->insert(Placement{});
    EXPECT_FALSE(merge_shards(std::array{first, second}).equals);
}

TEST(Boards, AreNaturalWithBishopsOnBothColoursAndNoPawnOnAnEndRank) {
    const auto natural = [](std::string_view fen) {
        const Diagram diagram = parse_diagram(fen);
        return is_natural(diagram.placement, diagram.board);
    };
    EXPECT_TRUE(natural("bb1/pP1/BB1"));
    EXPECT_TRUE(natural("b2/pP1/K2"));
    for (const char* fen : {"b1b/pP1/BB1", "bb1/pP1/B1B", "bbP/p2/BB1", "bb1/1P1/BBp"}) {
        EXPECT_FALSE(natural(fen)) << fen;
    }
}

TEST(Proof, StopsAtTheBoundAskedFor) {
    const Proof proof = proved(unstarted(optima[1].problem()), {.bound = 16});
    EXPECT_EQ(proof.result().bound, 16);
    ASSERT_EQ(proof.passes.size(), 1U);
    EXPECT_EQ(proof.passes[0].threshold, 9);
}

TEST(Proof, ResumedAgainAndAgainDoesEachUnitOnce) {
    const Optimum& optimum = optima[3];
    const int bound = optimum.attacks;
    const Proof straight = proved(unstarted(optimum.problem()), {.bound = bound});
    Proof proof = unstarted(optimum.problem());
    int runs = 0;
    for (; proof.result().bound > bound; ++runs) {
        ASSERT_EQ(proof.result().bound, attack_ceiling(proof.problem));
        const std::stop_source source;
        int units = 0;
        const auto stop_soon = [&](const Pass&) { return ++units < 8 || source.request_stop(); };
        prove(proof, {.bound = bound, .jobs = 2, .on_progress = stop_soon}, source.get_token());
        proof = parse_checkpoint(checkpoint_json(proof));
    }
    EXPECT_GT(runs, 2);
    EXPECT_GT(straight.passes.at(0).funnel.pairs, 0U);
    EXPECT_EQ(proof.passes.at(0).funnel.pairs, straight.passes.at(0).funnel.pairs);
    EXPECT_TRUE(proof.passes.at(0).records == straight.passes.at(0).records);
    EXPECT_TRUE(proof.equals == straight.equals);
    EXPECT_EQ(proof.passes.at(0).funnel.assaults, straight.passes.at(0).funnel.assaults);
}

TEST(Proof, HasMemoryForNineteenPiecesASide) {
    const auto pawns = [](std::size_t count) {
        return parse_problem("8x8", "K", std::string(count, 'P'));
    };
    EXPECT_TRUE(can_prove(pawns(19)));
    EXPECT_EQ(refusal([&] { proved(unstarted(pawns(20))); }),
              to_string(pawns(20)) +
                  " has too many placements for the proof: use --method search or ilp");
}

TEST(Shards, ShareTheWorkExactlyAndSayNothingAlone) {
    const Problem problem = parse_problem("3x2", "KP", "KP");
    const int bound = brute::optimum(problem) - 1;
    const Pass whole = proved(unstarted(problem), {.bound = bound}).passes.at(0);
    // There are more shards than units in the second case.
    for (const int count : {3, static_cast<int>(whole.units) + 1}) {
        const std::vector<Proof> shards = all_shards(problem, count, bound);
        EXPECT_EQ(shards[0].result().bound, attack_ceiling(problem));
        const Proof merged = merge_shards(shards);
        EXPECT_TRUE(merged.result().is_optimal());
        EXPECT_EQ(merged.passes.at(0).units, whole.units);
        EXPECT_EQ(merged.passes.at(0).funnel.assaults, whole.funnel.assaults);
    }
}

TEST(Shards, MergeToTheBoundOfTheSlowest) {
    const Problem problem = optima[1].problem();
    std::vector<Proof> shards = all_shards(problem, 2, 14);
    shards[1] = proved(unstarted(problem, {2, 2}), {.bound = 16});
    EXPECT_EQ(merge_shards(shards).result().bound, 16);
    --shards[1].passes[0].units_done;
    EXPECT_EQ(merge_shards(shards).result().bound, attack_ceiling(problem));
}

TEST(Shards, AMergeNeedsEachPartOfOneProofOnce) {
    const auto part = [](int number, int count, std::size_t problem = 0) {
        return unstarted(optima[problem].problem(), {number, count});
    };
    const auto fault = [](const std::vector<Proof>& parts) {
        return refusal([&] { merge_shards(parts); });
    };
    EXPECT_EQ(fault({part(3, 3), part(1, 3)}),
              "shard 2/3 is missing (2 of 3 given): a bound holds only with every part");
    EXPECT_EQ(fault({part(1, 2), part(1, 2)}), "shard 1/2 is given twice");
    EXPECT_NE(fault({part(1, 2), part(2, 3)}).find("does not belong"), std::string::npos);
    EXPECT_NE(fault({part(1, 2), part(2, 2, 1)}).find("does not belong"), std::string::npos);
}

TEST(Shards, AreNumberedFromOne) {
    EXPECT_EQ(parse_shard("4096/4096"), (Shard{4096, 4096}));
    for (const char* text : {"0/2", "3/2", "1/4097", "2", "1/2x", "/", "", "-1/2", "1/2/3"}) {
        EXPECT_THROW(parse_shard(text), base::Error) << text;
    }
}

TEST(Checkpoint, NoChangeOfOneCharacterGoesUnnoticed) {
    const std::string text = checkpoint_json(proved(unstarted(optima[0].problem()), {.bound = 22}));
    for (std::size_t at = 0; at + 1 < text.size(); ++at) {
        std::string changed = text;
        changed[at] ^= 1;
        EXPECT_THROW(parse_checkpoint(changed), base::Error) << changed;
        EXPECT_THROW(parse_checkpoint(text.substr(0, at)), base::Error) << at;
    }
}

TEST(Checkpoint, NamesWhatItIsNot) {
    const auto fault = [](std::string_view text) {
        return refusal([&] { parse_checkpoint(text); });
    };
    EXPECT_EQ(fault("[[[[[]]]]]"), "it is not a checkpoint written by tactix compose --checkpoint");
    EXPECT_EQ(fault("[[[[[[]]]]]]"), "it is nested too deeply to be a checkpoint");
    EXPECT_EQ(fault(R"({"tactix_proof": 2})"),
              "it is a checkpoint of version 2, and this Tactix reads version 1");
}

} // namespace
} // namespace tactix::compose
