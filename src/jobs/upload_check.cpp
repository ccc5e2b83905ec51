#include "jobs/upload_check.hpp"

#include "base/text_decoder.hpp"
#include "library/upload_file.hpp"
#include "pgn/reader.hpp"

namespace tactix::jobs {

std::int64_t check_upload(const std::string& text, const Job& job,
                          const std::optional<pipeline::Club>& club) {
    if (text.size() > library::max_upload_bytes)
        throw Refusal(Fault::bad_input, "error.too_large.games",
                      {{"most", library::max_upload_bytes >> 20U}});
    as_users_input([&] { base::check_encoding(job.encoding); });
    base::StringStream bytes(text);
    pgn::Reader reader(bytes, job.encoding);
    std::int64_t games = 0;
    std::size_t plies = 0;
    bool any_readable = false;
    bool any_of_player = job.player.empty();
    bool any_of_club = !club;
    pipeline::NearMisses near_misses;
    words::Message problem;
    while (const auto entry = reader.next()) {
        if (entry->is_game() && ++games > max_upload_games) {
            throw Refusal(Fault::bad_input, "error.too_many.games", {{"most", max_upload_games}});
        }
        plies += entry->game.moves.size();
        if (plies > max_upload_plies) {
            throw Refusal(Fault::bad_input, "error.too_many.moves",
                          {{"most", max_upload_plies / 2}});
        }
        any_readable = any_readable || entry->ok() || entry->cut_short;
        any_of_player = any_of_player || pipeline::side_of(job.player, entry->game);
        if (!any_of_player) near_misses.look_at(job.player, entry->game);
        any_of_club = any_of_club || club->plays_in(entry->game);
        if (!any_of_club) club->note_near_misses(entry->game, near_misses);
        if (!entry->ok() && games <= 1) problem = entry->describe(upload_source);
    }
    if (!any_readable && text.find('\0') != std::string::npos)
        throw Refusal(Fault::bad_input, "error.not_text");
    if (!any_readable)
        throw Refusal(Fault::bad_input, "error.no_readable_game", {{"cause", problem}});
    if (!any_of_player) {
        throw Refusal(Fault::bad_input,
                      near_misses.empty() ? "error.player_not_found"
                                          : "error.player_not_found.close",
                      {{"player", job.player}, {"names", near_misses.text()}});
    }
    if (!any_of_club) {
        throw Refusal(Fault::bad_input,
                      near_misses.empty() ? "error.pupils_not_found"
                                          : "error.pupils_not_found.close",
                      {{"names", near_misses.text()}});
    }
    return games;
}

} // namespace tactix::jobs
