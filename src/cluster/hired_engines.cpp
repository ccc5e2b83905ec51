#include "cluster/hired_engines.hpp"

#include "base/random.hpp"
#include "base/scope.hpp"

namespace tactix::cluster {
namespace {

using namespace std::chrono_literals;
using std::chrono::steady_clock;

constexpr auto listening_tick = 100ms;
constexpr auto pause_between_connections = 1s;

Endpoint checked(Endpoint endpoint) {
    require_token_apart(endpoint);
    return endpoint;
}

} // namespace

class HiredEngines::SeatLoan final : public Loan {
public:
    SeatLoan(HiredEngines& hired, Borrower borrower)
        : hired_(hired), borrower_(std::move(borrower)) {}
    SeatLoan(const SeatLoan&) = delete;
    SeatLoan& operator=(const SeatLoan&) = delete;

    ~SeatLoan() override {
        const std::scoped_lock lock(hired_.mutex_);
        hired_.seats_.release(borrower_);
    }

    std::optional<uci::Analysis> answer(const uci::Series& series) override {
        if (borrower_.cancelled()) throw uci::SearchCancelled();
        std::unique_lock lock(hired_.mutex_);
        const auto seat = hired_.seats_.take(borrower_, series.size() == 1, steady_clock::now());
        if (!seat) return std::nullopt;
        const std::shared_ptr<const Connection> connection = hired_.connection_;
        lock.unlock();

        std::optional<uci::Analysis> analysis;
        const base::AtScopeEnd leave_the_seat([&] {
            lock.lock();
            analysis ? hired_.seats_.pause(borrower_, steady_clock::now())
                     : hired_.seats_.release(borrower_);
        });
        try {
            analysis = ask(*connection, *seat, {name_, series.size() - 1, series.back()});
        } catch (const uci::SearchCancelled&) {
            throw;
        } catch (const base::Error& fault) {
            if (connection->connected()) hired_.shun(seat->worker, fault.what());
        }
        return analysis;
    }

private:
    // Throws if the worker is at fault.
    std::optional<uci::Analysis> ask(const Connection& connection, const Seat& seat,
                                     const Errand& errand) {
        // A subject for each errand, so that no late answer is taken for the next one's.
        const std::string reply_subject = fmt::format("tactix.answer.{}.{}", name_, ++errands_);
        const Mailbox replies(connection, reply_subject);
        connection.publish(errand_subject(seat.worker, seat.engine), encode_errand(errand),
                           reply_subject);
        for (auto last_heard = steady_clock::now(); connection.connected();) {
            if (borrower_.cancelled()) throw uci::SearchCancelled();
            const std::optional<Message> reply = replies.next(listening_tick);
            if (reply) last_heard = steady_clock::now();
            if (steady_clock::now() > last_heard + longest_errand_silence)
                throw base::Error("it has stopped answering");
            if (!reply || reply->body() == still_searching) continue;
            auto analysis = decode_analysis(reply->body(), errand.search);
            if (!analysis) throw base::Error("its answer was refused: {}", analysis.error());
            return *std::move(analysis);
        }
        return std::nullopt;
    }

    HiredEngines& hired_;
    const Borrower borrower_;
    const std::string name_ = base::random_hex(16);
    std::uint64_t errands_ = 0;
};

HiredEngines::HiredEngines(Endpoint endpoint, std::string engine, base::Warn say)
    : endpoint_(checked(std::move(endpoint))), engine_(std::move(engine)), say_(std::move(say)),
      listener_(
          [this](std::string_view trouble) {
              say_(fmt::format("searching without workers for now: {}", trouble));
          },
          pause_between_connections, std::bind_front(&HiredEngines::keep_in_touch, this)) {}

int HiredEngines::count() const {
    const std::scoped_lock lock(mutex_);
    return seats_.count();
}

std::unique_ptr<HiredEngines::Loan> HiredEngines::borrow(Borrower borrower) {
    return std::make_unique<SeatLoan>(*this, std::move(borrower));
}

// A connection that is lost is made anew, so that every start is the same.
void HiredEngines::keep_in_touch(const std::stop_token& stop) {
    const auto connection = std::make_shared<const Connection>(endpoint_);
    require_guarded(endpoint_);
    if (connection->has_listener(offer_subject)) {
        throw base::Error("another `tactix serve` is using the NATS server at {}", endpoint_.url);
    }
    const base::AtScopeEnd lose_the_seats([this] {
        const std::scoped_lock lock(mutex_);
        seats_ = {};
        connection_.reset();
    });
    hear_offers(connection, stop);
    if (!stop.stop_requested()) say_("lost the NATS server, and with it the workers");
}

void HiredEngines::hear_offers(const std::shared_ptr<const Connection>& connection,
                               const std::stop_token& stop) {
    const Mailbox offers(*connection, offer_subject);
    say_(fmt::format("connected to {}; workers with {} may join", endpoint_.url, engine_));
    Roster roster(shown_name(engine_), say_, "the site");
    while (!stop.stop_requested() && connection->connected()) {
        std::this_thread::sleep_for(listening_tick);
        answer_hellos(offers, *connection, roster, /*lease=*/0ms);
        const auto now = steady_clock::now();
        roster.drop_silent(now);
        const std::vector<WorkerStatus> workers = roster.workers(now);
        const std::scoped_lock lock(mutex_);
        connection_ = connection;
        seats_.update(workers, now);
    }
}

void HiredEngines::shun(const std::string& worker, std::string_view cause) {
    std::unique_lock lock(mutex_);
    if (!seats_.shun(worker, steady_clock::now())) return;
    lock.unlock();
    say_(fmt::format("doing without worker {} for now: {}", worker, cause));
}

} // namespace tactix::cluster
