#include "train/analyst.hpp"

#include "base/waiting.hpp"

namespace tactix::train {
namespace {

constexpr int most_analyst_engines = 8;
constexpr std::size_t most_requests = 5000;
// How soon an idle engine that has died or hung is noticed, and one that works again.
constexpr std::chrono::seconds watch_interval{3};

constexpr std::size_t most_answers = 100'000;

// All but its nodes. A search that is primed with a solution's later turns may find more.
std::string subject_of(const mine::Inquiry& inquiry) {
    return fmt::format("{} {} {}", inquiry.position.epd(), inquiry.move.uci(),
                       inquiry.solution.size() > 1 ? chess::to_uci(inquiry.solution) : "");
}

puzzle::Evaluation best_line(const mine::Inquiry& inquiry, uci::Engine& engine) {
    engine.clear();
    uci::Line best =
        engine.search({.position = inquiry.position, .nodes = inquiry.nodes}).lines.front();
    return {inquiry.nodes, best.score, best.score, std::move(best.moves)};
}

} // namespace

Analyst::Analyst(const Context& context) : context_(context) {
    if (!context_.engine) return;
    // All engines but the first start only when there is work for them.
    for (int thread = 0; thread < std::min(context_.engines->seats(), most_analyst_engines);
         ++thread)
        threads_.emplace_back(
            [this, thread](const std::stop_token& stop) { serve(stop, thread == 0); });
}

Analyst::~Analyst() {
    for (std::jthread& thread : threads_) thread.request_stop();
}

std::optional<puzzle::Evaluation> Analyst::recall(const mine::Inquiry& inquiry) const {
    const std::string subject = subject_of(inquiry);
    const std::scoped_lock lock(answers_mutex_);
    const auto found = answers_.find(subject);
    return found == answers_.end() ? std::nullopt : std::optional(found->second);
}

Analyst::Answer Analyst::ask(const mine::Inquiry& inquiry, Purpose purpose,
                             Clock::time_point lapses) {
    const std::string key = fmt::format("{} {}", subject_of(inquiry), inquiry.nodes);
    const std::scoped_lock lock(mutex_);
    if (const auto found = requests_.find(key); found != requests_.end()) {
        Request& request = found->second;
        request.lapses = std::max(request.lapses, lapses);
        if (purpose < std::get<Purpose>(request.rank) && queue_.erase(request.rank) > 0) {
            std::get<Purpose>(request.rank) = purpose;
            queue_.insert(request.rank);
        }
        return request.answer;
    }
    Request request{inquiry, {purpose, inquiry.nodes, ++arrivals_, key}, lapses};
    if (threads_.empty() || (requests_.size() >= most_requests && !make_room())) {
        request.promise.set_value(std::nullopt);
        return request.answer;
    }
    queue_.insert(request.rank);
    asked_.notify_one();
    return requests_.emplace(key, std::move(request)).first->second.answer;
}

std::optional<puzzle::Evaluation> Analyst::await(const Answer& answer, Clock::time_point deadline) {
    const base::Waiting waiting;
    return answer.wait_until(deadline) == std::future_status::ready ? answer.get() : std::nullopt;
}

void Analyst::remember(const mine::Inquiry& inquiry, const puzzle::Evaluation& evaluation) {
    const std::scoped_lock lock(answers_mutex_);
    const auto [place, is_new] = answers_.try_emplace(subject_of(inquiry));
    if (evaluation.nodes > place->second.nodes) place->second = evaluation;
    if (is_new) oldest_first_.push_back(&place->first);
    if (answers_.size() <= most_answers) return;
    answers_.erase(answers_.find(*oldest_first_.front()));
    oldest_first_.pop_front();
}

void Analyst::serve(const std::stop_token& stop, bool keeps_watch) {
    std::unique_ptr<uci::Engine> engine;
    if (keeps_watch) check_on(engine, stop);
    while (!stop.stop_requested()) {
        Request* const request = take_next(stop);
        if (request == nullptr) {
            if (keeps_watch || engine) check_on(engine, stop);
            continue;
        }
        const auto found = search(request->inquiry, engine, stop);
        if (found) remember(request->inquiry, *found);
        request->promise.set_value(found);
        const std::scoped_lock lock(mutex_);
        forget(request->rank);
    }
}

Analyst::Request* Analyst::take_next(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (asked_.wait_for(lock, stop, watch_interval, [this] { return !queue_.empty(); }) &&
           !stop.stop_requested()) {
        const Rank rank = queue_.extract(queue_.begin()).value();
        Request& request = requests_.at(std::get<std::string>(rank));
        if (Clock::now() < request.lapses) return &request;
        request.promise.set_value(std::nullopt);
        forget(rank);
    }
    return nullptr;
}

// The last in the queue is the least likely to be reached.
bool Analyst::make_room() {
    if (queue_.empty()) return false;
    const Rank last = queue_.extract(std::prev(queue_.end())).value();
    requests_.at(std::get<std::string>(last)).promise.set_value(std::nullopt);
    forget(last);
    return true;
}

void Analyst::forget(const Rank& rank) {
    requests_.erase(requests_.find(std::get<std::string>(rank)));
}

// An engine that has died is replaced by the second try.
std::optional<puzzle::Evaluation> Analyst::search(const mine::Inquiry& inquiry,
                                                  std::unique_ptr<uci::Engine>& engine,
                                                  const std::stop_token& stop) {
    for (int tries = 0; tries < 2 && !stop.stop_requested(); ++tries) {
        try {
            start(engine, stop);
            return inquiry.move.is_null() ? best_line(inquiry, *engine)
                                          : mine::evaluate(inquiry, *engine);
        } catch (const base::Error& fault) {
            if (!stop.stop_requested()) context_.warn(fault.what());
        }
    }
    return std::nullopt;
}

void Analyst::check_on(std::unique_ptr<uci::Engine>& engine, const std::stop_token& stop) {
    try {
        if (stop.stop_requested()) return;
        start(engine, stop);
        engine->clear();
        if (context_.engines->health() == EngineHealth::failing) engine->search({.nodes = 1000});
    } catch (const base::Error& fault) {
        if (!stop.stop_requested()) context_.warn(fault.what());
    }
}

void Analyst::start(std::unique_ptr<uci::Engine>& engine, const std::stop_token& stop) {
    if (engine) return;
    engine = context_.engines->lend(Urgency::waiting, [stop] { return stop.stop_requested(); });
}

} // namespace tactix::train
