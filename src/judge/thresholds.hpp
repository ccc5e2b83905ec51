#pragma once

// Every number by which Tactix judges a move or a position. Scores are in centipawns, for the side
// that is judged. A "loss" is the winning chances that a move gives away, on a scale from -1 to 1.
// A limit that must allow for the noise of a search is written as a threshold and its slack.
//
// The miner uses most of these, so a change must raise mine::rules_version.
namespace tactix::judge {

// ---- Positions

// From here on a side should win with good play, so a move that keeps this much is never wrong.
inline constexpr int winning = 150;
// Down to here a side should not lose, so a move that keeps this much saves the game.
inline constexpr int held = -100;
// Inside this distance from zero a player would call the position level.
inline constexpr int slight_edge = 70;
// This far from zero the result is hardly in doubt, and a mistake there teaches little.
inline constexpr int decided = 290;
// A piece up: a player who had this, and did not win, has thrown the game away.
inline constexpr int won_game = 300;
// Beyond this a score says little more than that mate is coming, so the move may well mate.
inline constexpr int nearly_mating = 750;

// Two searches of one position often differ by this much.
inline constexpr int search_slack = 50;
// A win, or a save, is denied only when noise cannot explain the score.
inline constexpr int no_longer_winning = winning - search_slack;
inline constexpr int no_longer_held = held - search_slack;
// An explanation says "winning" only when noise cannot explain the score.
inline constexpr int surely_winning = winning + search_slack;

// ---- Moves

// A move that trails the best by no more than half a pawn is as good, since people cannot tell.
inline constexpr int as_good_margin = 50;
// A puzzle has at most six solver moves, so only mates up to that length are told apart by length.
inline constexpr int longest_counted_mate = 6;

// The losses from which a move is an inaccuracy, a mistake and a blunder. A move that is as good as
// the best loses at most 0.092, and so is none of them.
inline constexpr double inaccuracy_loss = 0.10;
inline constexpr double mistake_loss = 0.15;
inline constexpr double blunder_loss = 0.30;

// A solver is told "wrong" only for a move that is a mistake even if the search is a little out.
inline constexpr double wrong_move_loss = mistake_loss + 0.05;
// An exercise's stored moves are never searched again, so they stay well short of an inaccuracy.
inline constexpr double stored_move_loss = inaccuracy_loss - 0.03;
// Added to the score of a solver's move, because the doubt between two searches goes to the solver.
inline constexpr int benefit_of_doubt = 15;

// ---- Mistakes in a player's games

// A move is worth an exercise if it loses `loss` in a game that is within `decided` of level.
struct MistakeThresholds {
    double loss;
    int decided;
};
// What the miner's longest searches, and a review, go by.
inline constexpr MistakeThresholds mistake_rule{mistake_loss, decided};
// Shorter searches only choose what to search next, so they let more through.
inline constexpr MistakeThresholds mistake_by_scan{mistake_loss - 0.07, decided + 190};
inline constexpr MistakeThresholds mistake_by_quick_check{mistake_loss - 0.09, decided + 130};
// The quick check hardly ever clears a move that loses this much by the scan, and so is skipped.
inline constexpr double obvious_mistake_loss = mistake_loss + 0.10;
// Near a threshold one search is mostly noise, so its mean with the scan must clear it by this
// much.
inline constexpr double mean_loss_slack = 0.01;
// The scan's share in that mean is small, as its searches are short.
inline constexpr double scan_weight = 0.3;

// ---- Reviews

// This far from zero every move wins, or none saves. Short searches differ there only in how soon
// they see the mate, so no move is marked.
inline constexpr int past_marking = mistake_by_scan.decided;
// A move that the shortest comparison finds to lose less than this is hardly ever an error.
inline constexpr double cleared_at_a_glance = 0.03;
// What a move without a mark may cost in the graph and in accuracy: as much as one that is as good.
inline constexpr double greatest_unmarked_loss = inaccuracy_loss - 0.008;
// In the graph, a score that is as good as this one is within that loss of a mate.
inline constexpr int like_a_mate = 1000;
// Any player can see a mate this short, so missing one is worth a word however won the game is.
inline constexpr int longest_named_mate = 2;

// ---- Reasons

// A line whose end scores this far from its start, in chances, holds a bad move and proves nothing.
inline constexpr double line_drift = 0.2;
// The score of a game that is won grows along a line, as the search sees further.
inline constexpr double won_line_growth = line_drift + 0.15;
// Among moves that lose no more than this, an exercise shows the one that a person would play.
inline constexpr double equal_move_loss = 0.03;

// ---- Mined puzzles

// What a user may set for a mining run. The first three are in pawns, and the others are losses.
struct PuzzleThresholds {
    // The solver's least score: a little under `winning`, as a tactic's score grows with depth.
    double min_advantage = (winning - 20) / 100.0;
    // The solver's greatest score before the setup move: with more, the game was won anyway.
    double max_before = 2.5;
    // The same before a mate, which is worth finding even in a position that is won.
    double max_before_mate = 4.8;
    // The least that the setup move loses, since a puzzle starts with a real mistake.
    double min_swing = mistake_loss;
    // The most that a reply may lose, since a solution must not rest on the opponent's mistake.
    // It is far below `weak_defence_loss`, as the score after a tempting reply grows with depth.
    double max_defence_loss = 0.05;

    bool operator==(const PuzzleThresholds&) const = default;
};

// In pawns. A win that is under way is not dropped because its score wanders by this much.
inline constexpr double later_turn_slack = 0.1;
// The best move of a turn must lead a rejected one by this much, since a deep search closes a
// smaller lead too often. The score of a rival that may do too grows with depth, so it needs more.
inline constexpr int clear_lead = as_good_margin + 60;
inline constexpr int clear_lead_on_good_rival = clear_lead + 30;
// No lead is enough on a rival that scores this much, short of a mate. The solver wins whatever
// they find, and such scores say little more than how far a search has seen.
inline constexpr int wins_anyway = 500;
// After an effort's longest searches, a lead may be this much too small.
inline constexpr int lead_slack = 20;
// A first move's score this near to `min_advantage`, or one this near to `max_before` before the
// setup move, is too often on the other side in truth.
inline constexpr int borderline_advantage = 70;
inline constexpr int borderline_before = 2 * search_slack;
// Once the searches are long, a score that is so far from clear seldom becomes so.
inline constexpr int clarity_slack = 30;
// In a save every rejected move must lose this much, at the first turn and later, or else there is
// no danger to escape.
inline constexpr double first_danger_loss = blunder_loss;
inline constexpr double later_danger_loss = wrong_move_loss;
// The scan's searches are very short, so it allows a save this many pawns either way, and less
// danger.
inline constexpr double scan_save_slack = 1;
inline constexpr double scan_danger_loss = first_danger_loss - 0.12;

// Short searches often choose the right move and give it the wrong score. These say which lines are
// searched further in spite of their score. The first five are in pawns around `min_advantage`.
// So much above it, a win that one search has seen is not dropped on the word of a short one.
inline constexpr double seen_win_margin = 0.9;
// So much below it, a sacrifice or an only move may still turn out to win.
inline constexpr double striking_move_slack = 0.8;
// So much below it, a forcing or an only move that one search liked gets a second opinion.
inline constexpr double liked_move_slack = 0.3;
// A line is tested as a hypothesis if it scores so much above, and is kept if its test scores no
// more than so much below.
inline constexpr double hypothesis_margin = 0.7;
inline constexpr double tested_hypothesis_slack = 0.1;
// What the setup move must have lost by that line: more than a mistake, as the scan is noisy.
inline constexpr double hypothesis_loss = mistake_loss + 0.10;
// The search that lists the defences is short, so it lets through those that lose this much more
// than `max_defence_loss`.
inline constexpr double listed_defence_slack = 0.07;

// A deep check allows this much beyond PuzzleThresholds, as two searches never agree exactly: in
// pawns for `min_advantage`, and as losses for `min_swing` and `max_defence_loss`.
inline constexpr double advantage_slack = 0.3;
inline constexpr double swing_slack = 0.05;
inline constexpr double defence_slack = 0.02;
// Whatever the settings, it faults no reply that loses less than this, which is nearly a mistake.
inline constexpr double weak_defence_loss = mistake_loss - 0.01;
// For the same reason it faults an accepted move only when that trails the best by this much.
inline constexpr int accepted_move_margin = as_good_margin + search_slack;

// ---- Playing on against the engine

// With this score, and this many pawns more material, playing on to mate would only bore.
inline constexpr int plain_win = 700;
inline constexpr int plain_win_material = 5;
// A win is not called plain before so many plies, so that the player has made some moves.
inline constexpr int plain_win_plies = 6;
// A game is held after so many moves. With few men it takes longer, as the moves are easier and the
// attacker needs time to set a trap.
inline constexpr int hold_moves = 10;
inline constexpr int long_hold_moves = 15;
inline constexpr int most_men_of_long_hold = 7;

} // namespace tactix::judge
