// Uses: api
//
// route_bench PUZZLES.db ENGINE FOLDER [TEXT]: the processor time of every route, or of those whose
// line has the text, on a site of the usual size and on one of ten times that. It counts all the
// server's threads from the request to the finished answer, but not the engine.
// The two sites are made in the folder if they are missing, and each run works on copies.
#include "routes/cases.hpp"
#include "support/paths.hpp"
#include "support/stand_in.hpp"

#include <ctime>

namespace tactix::bench {
namespace {

constexpr double target_ms = 50;
constexpr double target_ratio = 2;

double cpu_ms() {
    return 1e3 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

double time_once(Session& session, const Case& timed, const NamedFilter& filter) {
    session.begin_round(timed.caller);
    if (timed.prepare != nullptr) timed.prepare(session);
    session.values["filter"] = session.with_values(Json::parse(filter.fields));
    const http::Request request = session.request(timed.route, timed.fields);
    const double start = cpu_ms();
    const http::Response response = session.answer(request);
    const double spent = cpu_ms() - start;
    const bool says_no_match = response.body.find("no puzzle matches") != std::string::npos ||
                               response.body == R"({"puzzles":[]})";
    if (filter.matches_nothing ? !says_no_match
                               : response.status != http::Status::ok || says_no_match)
        throw base::Error("{} {:.200}", static_cast<int>(response.status), response.body);
    return spent;
}

// The median at each size. The sizes take turns, so that a busy machine slows both alike.
std::array<double, 2> time_case(std::span<Session, 2> sessions, const Case& timed,
                                const NamedFilter& filter) {
    const std::size_t rounds = timed.kind == Kind::plain || timed.kind == Kind::draw ? 5 : 1;
    std::array<std::vector<double>, 2> times;
    for (std::size_t round = 0; round < rounds; ++round) {
        for (const int size : {0, 1})
            times.at(size).push_back(time_once(sessions[size], timed, filter));
    }
    for (std::vector<double>& series : times) std::ranges::sort(series);
    return {times[0][rounds / 2], times[1][rounds / 2]};
}

// Returns whether every request succeeded.
bool time_routes(std::span<Session, 2> sessions, std::string_view wanted) {
    bool succeeded = true;
    fmt::print("{:<72} {:>8} {:>9} {:>6}\n", "CPU in ms", "usual", "ten times", "ratio");
    for (const Case& timed : cases) {
        const bool is_draw = timed.kind == Kind::draw;
        for (const NamedFilter& filter : std::span(filters, is_draw ? std::size(filters) : 1)) {
            std::string name(timed.route);
            if (!timed.label.empty()) name += fmt::format(": {}", timed.label);
            if (is_draw) name += fmt::format(", {}", filter.label);
            if (name.find(wanted) == std::string::npos) continue;
            try {
                const auto [usual, large] = time_case(sessions, timed, filter);
                const bool is_slow =
                    timed.kind != Kind::unbound && std::max(usual, large) > target_ms;
                fmt::print("{:<72} {:8.2f} {:9.2f} {:6.1f}{}{}\n", name, usual, large,
                           large / usual, is_slow ? "  slow" : "",
                           is_draw && large > target_ratio * usual ? "  grows" : "");
            } catch (const std::exception& failure) {
                fmt::print("{:<72} FAILED: {}\n", name, failure.what());
                succeeded = false;
            }
            std::fflush(stdout);
        }
    }
    return succeeded;
}

bool run(const std::string& source, const std::string& engine, const std::filesystem::path& folder,
         std::string_view wanted) {
    const std::vector<puzzle::Puzzle> models = read_models(source);
    if (models.size() < 20'000) throw base::Error("{} has fewer than 20,000 puzzles", source);
    std::filesystem::create_directories(folder);
    const test::TempDir scratch;
    const test::StandIn lichess({test::http_answer(404)});
    ::setenv("TACTIX_PUZZLES_URL", lichess.url().c_str(), 1);
    const auto open_site = [&](int times) {
        const std::string name = fmt::format("site-{}.db", times);
        const std::string copy = scratch.path(name);
        if (std::filesystem::exists(folder / name)) {
            std::filesystem::copy_file(folder / name, copy);
        } else {
            make_site(copy, models, {times});
            std::filesystem::copy_file(copy, folder / name);
        }
        return Session(copy, engine, models);
    };
    std::array<Session, 2> sessions{open_site(1), open_site(10)};
    return time_routes(sessions, wanted);
}

} // namespace
} // namespace tactix::bench

int main(int count, char** arguments) try {
    if (count != 4 && count != 5)
        throw tactix::base::Error("usage: route_bench PUZZLES.db ENGINE FOLDER [TEXT]");
    const char* const wanted = count == 5 ? arguments[4] : "";
    return tactix::bench::run(arguments[1], arguments[2], arguments[3], wanted) ? 0 : 1;
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
