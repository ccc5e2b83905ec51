#include "cluster/coordinator.hpp"

#include "base/lists.hpp"
#include "base/random.hpp"

#include <cmath>
#include <thread>
#include <utility>

namespace tactix::cluster {
namespace {

using namespace std::chrono_literals;
using std::chrono::steady_clock;

// A batch is a couple of seconds of one engine's work: little to lose, and little to wait for at
// the end. A large cluster gets larger ones, to keep the number of messages down, but not so large
// that the games which fit in memory make too few batches for its engines.
constexpr double seconds_per_batch = 2;
constexpr double engines_per_extra_game = 250;
constexpr double games_in_memory = 100'000;
constexpr std::size_t max_plies_per_batch = 8000;

// For each engine, one batch is being mined, one is waiting, and one result is on its way back.
constexpr int batches_per_engine = 3;
constexpr int least_batches_out = 16;
constexpr int most_batches_out = 30'000;

constexpr int results_per_turn = 64;
constexpr auto wait_for_first_worker = 3s;

} // namespace

Coordinator::Coordinator(CoordinatorOptions options)
    : options_(std::move(options)), engine_label_(shown_name(options_.engine)),
      settings_text_(mine::to_text(options_.settings)), connection_(options_.endpoint),
      jobs_(connection_, job_queue), results_(connection_, result_queue),
      roster_(engine_label_, options_.say), next_audit_(steady_clock::now()),
      next_no_workers_notice_(steady_clock::now() + wait_for_first_worker) {
    const std::string& url = connection_.url();
    require_guarded(options_.endpoint);
    // A suspended coordinator counts too, as two of them would each remove the other's jobs.
    if (connection_.has_listener(hello_subject)) {
        throw base::Error("another `tactix mine` is using the NATS server at {}. Wait for it to "
                          "end, or use another server",
                          url);
    }
    // Results that the earlier coordinator had taken, but not stored, need not wait for their
    // leases.
    if (!jobs_.create(options_.lease) || !results_.restart_deliveries(options_.lease)) {
        throw base::Error("the NATS server at {} has no JetStream. Start it with --jetstream", url);
    }
    // In this order, as a job becomes a result before it leaves its queue.
    take_over(jobs_);
    take_over(results_);
    inherited_batches_ = batches_.size();
    hellos_.emplace(connection_, hello_subject);
}

void Coordinator::take_over(const Queue& queue) {
    for (const std::string& key : queue.keys().value_or(std::set<std::string>())) {
        const auto message = queue.peek(key);
        if (!message) continue;
        const auto manifest = decode_manifest(message->body());
        if (!manifest || manifest->batch != key || manifest->engine != engine_label_ ||
            manifest->settings != settings_text_) {
            queue.remove(key);
            continue;
        }
        for (const std::string& digest : manifest->digests) inherited_[digest] = key;
        batches_[key].manifest = *manifest;
    }
}

bool Coordinator::has_room() const {
    const int most =
        std::clamp(batches_per_engine * roster_.engines(), least_batches_out, most_batches_out);
    return std::cmp_less(batches_.size() - inherited_batches_, most);
}

std::size_t Coordinator::games_per_batch() const {
    if (!seconds_per_game_) return 1;
    const double engines = std::max(roster_.engines(), 1);
    const double wanted = std::max(seconds_per_batch / std::max(*seconds_per_game_, 1e-6),
                                   engines / engines_per_extra_game);
    const double games = std::min(wanted, games_in_memory / (2 * engines));
    return std::clamp<std::size_t>(static_cast<std::size_t>(games), 1,
                                   options_.max_games_per_batch);
}

void Coordinator::submit(pipeline::Task task) {
    if (const auto sent = inherited_.find(task.digest.hex()); sent != inherited_.end()) {
        batches_.at(sent->second).tasks.push_back(std::move(task));
        return;
    }
    filling_plies_ += task.game().moves.size();
    filling_.push_back(std::move(task));
    if (filling_.size() >= games_per_batch() || filling_plies_ >= max_plies_per_batch)
        send_filling_batch();
}

void Coordinator::submissions_paused() {
    if (inherited_batches_ == 0) return;
    // A resumed run comes to the earlier run's open games before any other, so those that it has
    // not asked for by now are no part of it.
    std::erase_if(batches_, [](const auto& entry) { return entry.second.tasks.empty(); });
    inherited_.clear();
    inherited_batches_ = 0;
}

void Coordinator::send_filling_batch() {
    if (filling_.empty()) return;
    const std::string key = base::random_hex(16);
    Batch& batch = batches_[key];
    batch = {.manifest = {key, engine_label_, settings_text_},
             .tasks = std::exchange(filling_, {})};
    filling_plies_ = 0;
    send(batch);
}

// If this fails, the audit will find the batch missing.
bool Coordinator::send(Batch& batch) {
    batch.manifest.digests =
        base::transformed(batch.tasks, [](const auto& task) { return task.digest.hex(); });
    return jobs_.put(batch.manifest.batch, encode_job(batch.manifest, batch.tasks));
}

void Coordinator::collect(Milliseconds timeout, const Store& store) {
    connection_.require_open();
    if (timeout > 0ms) send_filling_batch();
    answer_hellos(*hellos_, connection_, roster_, options_.lease);
    report_trouble(steady_clock::now());
    if (batches_.empty() || inherited_batches_ > 0) {
        std::this_thread::sleep_for(timeout);
        return;
    }

    const std::vector<Message> messages = results_.take(results_per_turn, std::max(timeout, 20ms));
    std::vector<pipeline::Analysed> analysed;
    for (const Message& message : messages) receive(message, analysed);
    if (!analysed.empty()) store(analysed);
    for (const Message& message : messages) message.acknowledge();

    if (steady_clock::now() >= next_audit_) {
        audit();
        next_audit_ = steady_clock::now() + std::min<Milliseconds>(options_.lease / 2, 5s);
    }
}

void Coordinator::receive(const Message& message, std::vector<pipeline::Analysed>& analysed) {
    const auto open = batches_.find(results_.key_of(message));
    // A late worker and its replacement can both answer.
    if (open == batches_.end()) return;
    std::vector<pipeline::Answer> answers = answers_in(message, open->second);
    if (answers.empty()) return;
    for (std::size_t at = 0; at < answers.size(); ++at) {
        analysed.push_back({std::move(open->second.tasks[at]), std::move(answers[at])});
    }
    batches_.erase(open);
}

// None if the batch has to be analysed again.
std::vector<pipeline::Answer> Coordinator::answers_in(const Message& message, Batch& batch) {
    auto result = decode_result(message.body(), batch.manifest, batch.tasks);
    if (!result) {
        options_.say("a worker's result was refused: " + result.error());
        if (++batch.bad_results < max_bad_results) {
            send(batch);
            return {};
        }
        const std::string cause = fmt::format("{} results were refused, the last because {}",
                                              max_bad_results, result.error());
        return {batch.tasks.size(), pipeline::Answer{tl::unexpected(cause)}};
    }
    for (pipeline::Answer& answer : result->answers) {
        if (!answer.result) answer.result.error() += ", on worker " + result->worker;
    }
    roster_.credit(result->worker, std::ssize(batch.tasks), steady_clock::now());
    const double pace = result->seconds / static_cast<double>(batch.manifest.digests.size());
    seconds_per_game_ = std::lerp(seconds_per_game_.value_or(seconds_per_batch), pace, 0.25);
    return std::move(result->answers);
}

void Coordinator::report_trouble(Time now) {
    const bool away = !connection_.connected();
    if (std::exchange(server_away_, away) != away) options_.say(server_news(away));
    roster_.drop_silent(now);
    if (away || roster_.engines() > 0) {
        next_no_workers_notice_ = now + wait_for_first_worker;
    } else if (now >= next_no_workers_notice_ && !batches_.empty()) {
        options_.say(
            "no workers are connected; waiting for `tactix worker` to be started somewhere");
        next_no_workers_notice_ = now + 1min;
    }
}

// Makes the queues agree with the open batches, whatever has happened to the server.
void Coordinator::audit() {
    for (const Queue* queue : {&jobs_, &results_}) {
        if (!queue->create(options_.lease)) return;
        if (queue->stalled()) queue->restart_deliveries(options_.lease);
    }
    const auto waiting = jobs_.keys();
    const auto answered = results_.keys();
    if (!waiting || !answered) return;
    for (const std::string& key : *waiting) {
        if (!batches_.contains(key)) jobs_.remove(key);
    }
    for (auto& [key, batch] : batches_) {
        if (!waiting->contains(key) && !answered->contains(key) && !send(batch)) return;
    }
}

void Coordinator::finish(bool dismiss_workers) {
    jobs_.clear();
    results_.clear();
    if (!dismiss_workers) return;
    connection_.publish(dismissal_subject, "");
    // The server is stopped next, and has to pass that on first.
    roster_.stop_telling();
    const Time deadline = steady_clock::now() + 2s;
    while (roster_.engines() > 0 && steady_clock::now() < deadline) {
        std::this_thread::sleep_for(10ms);
        answer_hellos(*hellos_, connection_, roster_, options_.lease);
    }
}

std::vector<WorkerStatus> Coordinator::workers() const {
    return roster_.workers(steady_clock::now());
}

} // namespace tactix::cluster
