#pragma once

#include "pipeline/analysts.hpp"

// What workers and a coordinator or a site say to each other, as JSON. The readers trust nothing.
namespace tactix::cluster {

// Raise it with any change to these messages.
inline constexpr int protocol_version = 4;

inline constexpr const char* job_queue = "tactix-jobs";
inline constexpr const char* result_queue = "tactix-results";
inline constexpr const char* hello_subject = "tactix.hello";
// A worker's hellos to a site.
inline constexpr const char* offer_subject = "tactix.offer";
inline constexpr const char* dismissal_subject = "tactix.dismissal";

// NATS's default limit, less room for the subject.
inline constexpr std::size_t max_message_bytes = 1'000'000;
inline constexpr std::size_t max_name_bytes = 80;

template <typename Value>
using Decoded = tl::expected<Value, std::string>;

std::string this_release();

// A worker sends this every second. With no engines, it is leaving.
struct Hello {
    std::string worker;
    std::string engine;
    int engines = 0;
    int rules = mine::rules_version;
    int protocol = protocol_version;
    // Workers also tag and rate puzzles, which another release may do differently.
    std::string release = this_release();
    bool serves_run = false; // It has a coordinator's games in hand.
};

struct Welcome {
    std::string refusal; // Empty if the worker may work.
    std::int64_t lease_ms = 0;
};

// Says which games a job or a result is about, and how they are analysed.
struct Manifest {
    std::string batch;
    std::string engine;
    std::string settings;
    std::vector<std::string> digests; // In hexadecimal.

    bool operator==(const Manifest&) const = default;
};

struct Job {
    Manifest manifest;
    // One for each digest, without tags: a worker never learns who played.
    std::vector<pgn::Game> games;
};

struct Result {
    std::string worker;
    double seconds = 0;
    std::vector<pipeline::Answer> answers;
};

// A search that a site asks of one of a worker's engines.
struct Errand {
    std::string borrower;
    // How many of the borrower's searches it builds on, which that engine has just made.
    std::size_t earlier = 0;
    uci::Search search;

    bool operator==(const Errand&) const = default;
};

// A worker replies with this while it is at an errand, and is given up if it falls silent.
inline constexpr std::string_view still_searching = "searching";
inline constexpr std::chrono::seconds longest_errand_silence{3};

std::string errand_subject(std::string_view worker, int engine);

// The form in which the name of a worker or an engine travels: short, and plain ASCII.
std::string shown_name(std::string_view name);

std::string encode_hello(const Hello& hello);
Decoded<Hello> decode_hello(std::string_view text);
std::string encode_welcome(const Welcome& welcome);
Decoded<Welcome> decode_welcome(std::string_view text);

std::string encode_job(const Manifest& manifest, std::span<const pipeline::Task> tasks);
Decoded<Job> decode_job(std::string_view text);

// Of a job or a result.
Decoded<Manifest> decode_manifest(std::string_view text);

// `result` has an answer for each digest.
std::string encode_result(const Manifest& manifest, const Result& result);
// The answers to `tasks`, which are some or all of the manifest's games. Fails unless the result is
// for exactly that manifest, its counts add up, and its puzzles are legal in those games.
Decoded<Result> decode_result(std::string_view text, const Manifest& manifest,
                              std::span<const pipeline::Task> tasks);

std::string encode_errand(const Errand& errand);
Decoded<Errand> decode_errand(std::string_view text);

// Without an analysis, the worker leaves the search to the site.
std::string encode_analysis(const std::optional<uci::Analysis>& analysis);
// Fails unless the lines are legal, and are those that the search asked for.
Decoded<std::optional<uci::Analysis>> decode_analysis(std::string_view text,
                                                      const uci::Search& search);

} // namespace tactix::cluster
