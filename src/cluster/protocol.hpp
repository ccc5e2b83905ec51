#pragma once

#include "pipeline/analysts.hpp"

// What a coordinator and its workers say to each other, as JSON. The readers trust nothing.
namespace tactix::cluster {

// Raise it with any change to these messages.
inline constexpr int protocol_version = 3;

inline constexpr const char* job_queue = "tactix-jobs";
inline constexpr const char* result_queue = "tactix-results";
inline constexpr const char* hello_subject = "tactix.hello";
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

} // namespace tactix::cluster
