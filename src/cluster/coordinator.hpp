#pragma once

#include "cluster/queue.hpp"
#include "cluster/roster.hpp"

namespace tactix::cluster {

inline constexpr std::chrono::seconds default_lease{15};
inline constexpr int largest_batch = 64;

struct CoordinatorOptions {
    Endpoint endpoint;
    std::string engine; // The name that every worker's engine must have.
    mine::Settings settings;
    // How long a silent worker keeps its games.
    Milliseconds lease = default_lease;
    std::size_t max_games_per_batch = largest_batch;
    Say say = [](const std::string&) {};
};

// Has games analysed by workers. NATS is trusted with nothing: the coordinator keeps each batch
// until its result is stored, and puts back whatever the queues turn out to have lost.
class Coordinator final : public pipeline::Analysts {
public:
    static constexpr int max_bad_results = 3;

    // Takes over the jobs and results that an earlier coordinator left in the queues.
    explicit Coordinator(CoordinatorOptions options);

    [[nodiscard]] std::string engine_name() const override { return options_.engine; }
    [[nodiscard]] const mine::Settings& settings() const override { return options_.settings; }
    [[nodiscard]] bool has_room() const override;
    void submit(pipeline::Task task) override;
    void submissions_paused() override;
    void collect(Milliseconds timeout, const Store& store) override;

    // Empties the queues after a complete run. Workers wait for the next unless dismissed.
    void finish(bool dismiss_workers);

    [[nodiscard]] std::vector<WorkerStatus> workers() const;

private:
    using Time = Roster::Time;

    struct Batch {
        Manifest manifest;
        // Of a batch that was taken over, only the games that this run asked for.
        std::vector<pipeline::Task> tasks;
        int bad_results = 0;
    };

    void take_over(const Queue& queue);
    [[nodiscard]] std::size_t games_per_batch() const;
    void send_filling_batch();
    bool send(Batch& batch);
    void receive(const Message& message, std::vector<pipeline::Analysed>& analysed);
    std::vector<pipeline::Answer> answers_in(const Message& message, Batch& batch);
    void report_trouble(Time now);
    void audit();

    CoordinatorOptions options_;
    std::string engine_label_;
    std::string settings_text_;
    Connection connection_;
    Queue jobs_;
    Queue results_;
    std::optional<Mailbox> hellos_;
    Roster roster_;

    std::map<std::string, Batch> batches_;
    std::vector<pipeline::Task> filling_;
    std::size_t filling_plies_ = 0;
    std::optional<double> seconds_per_game_;

    // From digest to batch, for games that an earlier coordinator sent out. While this is not
    // empty, their results stay in the queue until the run has come to the games.
    std::map<std::string, std::string> inherited_;
    std::size_t inherited_batches_ = 0;

    Time next_audit_;
    Time next_no_workers_notice_;
    bool server_away_ = false;
};

} // namespace tactix::cluster
