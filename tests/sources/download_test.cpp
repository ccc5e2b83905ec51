#include "sources/download.hpp"
#include "support/site_models.hpp"
#include "support/streams.hpp"
#include "support/words.hpp"

#include <gtest/gtest.h>

namespace tactix::sources {
namespace {

using namespace std::chrono_literals;
using test::drain;
using test::http_answer;
using test::none_in_play;
using test::StandIn;
using Strings = std::vector<std::string>;

const Account on_lichess(Site::lichess, "Orla");
const Account on_chesscom(Site::chesscom, "Orla");
const std::string lichess_path =
    "/api/games/user/"
    "orla?perfType=ultraBullet,bullet,blitz,rapid,classical,correspondence"
    "&clocks=true&opening=true&evals=true";
const std::string chesscom_path = "/pub/player/orla/games/";

// The games of those seconds. Second 0 is 1722470400.
std::string games_at(std::initializer_list<int> seconds) {
    std::string text;
    for (const int second : seconds) text += test::site_game("Orla", "Tibor", second);
    return text;
}

std::string cut_short(const std::string& body) {
    const std::string answer = http_answer(200, body);
    return answer.substr(0, answer.size() - 6);
}

std::string month_list(const Strings& months, const std::string& host = {}) {
    std::string urls;
    for (const std::string& month : months) {
        urls += fmt::format("{}\"{}{}{}\"", urls.empty() ? "" : ",", host, chesscom_path, month);
    }
    return http_answer(200, "{\"archives\": [" + urls + "]}");
}

bool has_header(const std::string& request, const std::string& line) {
    return request.find("\r\n" + line) != std::string::npos;
}

class Downloads : public testing::Test {
protected:
    Download fetch(const StandIn& site, const Account& account,
                   const DownloadOptions& options = {}) {
        return downloader_for(site).download(account, options);
    }

    std::string failure(const StandIn& site, const Account& account) {
        try {
            return "none, but " + in_english(fetch(site, account).problem);
        } catch (const base::Error& error) {
            return error.what();
        }
    }

    Downloader downloader_for(const StandIn& site) {
        settings.lichess_url = settings.chesscom_url = site.url() + "/";
        settings.sleep = [this](std::chrono::seconds time) { slept += time; };
        return Downloader(settings);
    }

    SiteSettings settings;
    std::chrono::seconds slept{};
};

TEST(Accounts, AreNamesAndNeverAddresses) {
    EXPECT_EQ(parse_account("lichess:Orla_Q-1")->label(), "lichess:orla_q-1");
    EXPECT_EQ(parse_account("chesscom:" + std::string(50, 'a'))->site(), Site::chesscom);
    EXPECT_FALSE(parse_account("lichess.pgn"));
    for (const std::string& name :
         Strings{"", "../a", "a?b", "a b", "a\r\nb", "http://a", std::string(51, 'a')}) {
        EXPECT_THROW(parse_account("lichess:" + name), base::Error) << name;
    }
    EXPECT_NE(cursor_key(on_lichess, 0), cursor_key(on_lichess, 50));
}

TEST_F(Downloads, LichessIsAskedAsItWishesAndLaterOnlyForWhatIsNew) {
    settings.lichess_token = "secret";
    const StandIn site(Strings{none_in_play, http_answer(200, games_at({1, 5})), http_answer(200)});
    const Download first = fetch(site, on_lichess);
    EXPECT_EQ(drain(*first.bytes), games_at({1, 5}));
    const Download second = fetch(site, on_lichess, {.cursor = first.cursor});
    EXPECT_EQ(second.games, 0U);
    EXPECT_EQ(second.cursor, first.cursor);
    EXPECT_EQ(site.targets().at(1), lichess_path + "&sort=dateAsc");
    EXPECT_EQ(site.targets().at(3), lichess_path + "&sort=dateAsc&since=1722470406000");
    for (const char* line : {"Accept: application/x-chess-pgn", "User-Agent: Tactix",
                             "Authorization: Bearer secret"}) {
        EXPECT_TRUE(has_header(site.requests()[0], line)) << line;
    }
}

TEST_F(Downloads, UnknownPlayersAndRefusalsAreNamed) {
    const StandIn missing(Strings{http_answer(404, "<html>")});
    EXPECT_EQ(failure(missing, on_lichess), "Lichess has no player named orla: check the spelling");
    EXPECT_EQ(failure(missing, on_chesscom),
              "Chess.com has no player named orla: check the spelling");
    EXPECT_TRUE(
        failure(StandIn(Strings{http_answer(401)}), on_lichess).ends_with("$TACTIX_LICHESS_TOKEN"));
    EXPECT_TRUE(
        failure(StandIn(Strings{http_answer(403)}), on_chesscom).ends_with("e-mail address"));
    const StandIn portal(Strings{http_answer(200, "<html>")});
    EXPECT_TRUE(failure(portal, on_lichess).starts_with("the answer is not PGN"));
    EXPECT_TRUE(failure(portal, on_chesscom).starts_with("the answer is not a list of months"));
    EXPECT_EQ(slept, 0s);
}

TEST_F(Downloads, A429MeansAFullMinuteOrWhatTheSiteAsks) {
    const StandIn site(Strings{http_answer(429, "", "Retry-After: 5\r\n"),
                               http_answer(429, "", "Retry-After: 90\r\n"),
                               http_answer(200, games_at({1}))});
    Strings told;
    EXPECT_EQ(
        fetch(site, on_lichess,
              {.on_wait = [&](const words::Message& why) { told.push_back(in_english(why)); }})
            .games,
        1U);
    EXPECT_EQ(slept, 150s);
    EXPECT_EQ(told.at(0), "Lichess asks for fewer requests: trying again in 60 s");
}

TEST_F(Downloads, AWaitOutlastsTheDownloadThatWasStoppedInIt) {
    const StandIn site(Strings{http_answer(429), http_answer(200)});
    Downloader downloader = downloader_for(site);
    EXPECT_THROW(downloader.download(on_lichess, {.stopped = [&] { return slept == 10s; }}),
                 base::Error);
    EXPECT_EQ(slept, 10s);
    downloader.download(on_lichess, {});
    EXPECT_EQ(slept, 60s);
}

TEST_F(Downloads, ADroppedStreamGoesOnWithNoGameLostOrRepeated) {
    const StandIn site(Strings{none_in_play, cut_short(games_at({1, 2, 3})), http_answer(503),
                               http_answer(200, games_at({2, 3, 4}))});
    const Download download = fetch(site, on_lichess);
    EXPECT_EQ(drain(*download.bytes), games_at({1, 2, 3, 4}));
    EXPECT_EQ(download.problem, "");
    EXPECT_TRUE(site.targets().at(3).ends_with("since=1722470402000"));
}

TEST_F(Downloads, AStreamThatKeepsDroppingKeepsItsWholeGames) {
    const StandIn site([](const std::string& request) {
        return request.find("ongoing") != std::string::npos ? none_in_play
                                                            : cut_short(games_at({1, 2}));
    });
    const Download download = fetch(site, on_lichess);
    EXPECT_EQ(drain(*download.bytes), games_at({1}));
    EXPECT_EQ(download.cursor, "1722470401000");
    EXPECT_NE(in_english(download.problem).find("the connection to Lichess failed"),
              std::string::npos);
    EXPECT_EQ(site.requests().size(), 5U);
    // Newest first, what is missing lies behind the games that came, so the cursor must stay.
    EXPECT_EQ(fetch(site, on_lichess, {.cursor = "7", .newest = 2}).cursor, "7");
    EXPECT_EQ(site.targets().back(), lichess_path + "&sort=dateDesc&max=2&since=7");
}

TEST_F(Downloads, ChesscomGoesByMonthsAndLaterOnlyForWhatIsNew) {
    settings.contact = "orla@example.org";
    settings.lichess_token = "secret";
    const std::string list = month_list({"2024/05", "2024/06", "2024/07", "2024/08"});
    const StandIn site(Strings{list, http_answer(200, games_at({1})), http_answer(200),
                               http_answer(200), cut_short(games_at({3, 2})),
                               http_answer(200, games_at({3, 2}), "ETag: W/\"a b\"\r\n"), list,
                               http_answer(304), http_answer(304), list, http_answer(304),
                               http_answer(200, games_at({4, 3, 2}))});
    const Download first = fetch(site, on_chesscom);
    EXPECT_EQ(drain(*first.bytes), games_at({1, 3, 2}));
    EXPECT_EQ(site.targets().at(1), chesscom_path + "2024/05/pgn");
    EXPECT_NE(site.requests()[0].find("contact: orla@example.org"), std::string::npos);
    EXPECT_FALSE(has_header(site.requests()[0], "Authorization"));

    const Download unchanged = fetch(site, on_chesscom, {.cursor = first.cursor});
    EXPECT_EQ(unchanged.games, 0U);
    EXPECT_EQ(site.targets().at(8), chesscom_path + "2024/08/pgn");
    EXPECT_TRUE(has_header(site.requests().at(8), "If-None-Match: W/\"a b\""));
    EXPECT_EQ(drain(*fetch(site, on_chesscom, {.cursor = unchanged.cursor}).bytes), games_at({4}));
}

TEST_F(Downloads, ChesscomGivesTheNewestFirstAndStopsAtEnough) {
    const StandIn site(Strings{month_list({"2024/06", "2024/07", "2024/08"}),
                               http_answer(200, games_at({5})),
                               http_answer(200, games_at({2, 3}))});
    EXPECT_EQ(drain(*fetch(site, on_chesscom, {.newest = 2}).bytes), games_at({5, 3}));
    EXPECT_EQ(site.targets(), (Strings{chesscom_path + "archives", chesscom_path + "2024/08/pgn",
                                       chesscom_path + "2024/07/pgn"}));
}

TEST_F(Downloads, AFailedMonthIsAskedForAgainNextTime) {
    const StandIn site(Strings{month_list({"2024/07", "2024/08"}), http_answer(200, games_at({1})),
                               http_answer(500)});
    const Download download = fetch(site, on_chesscom);
    EXPECT_EQ(download.games, 1U);
    EXPECT_TRUE(download.cursor.starts_with("2024/07"));
    EXPECT_TRUE(in_english(download.problem).ends_with("(HTTP 500): try again later"));
}

TEST_F(Downloads, AMonthThatIsNotThereNowIsAskedForAgainAndOneThatIsGoneIsNot) {
    for (const std::size_t newest : {0U, 10U}) {
        test::ChesscomModel model{{{"2024/04", http_answer(404)},
                                   {"2024/05", http_answer(200, games_at({2}))},
                                   {"2024/06", http_answer(200, games_at({3}))},
                                   {"2024/07", http_answer(410)}}};
        const StandIn site(std::cref(model));
        const Download first = fetch(site, on_chesscom, {.newest = newest});
        EXPECT_EQ(first.games, 2U);
        EXPECT_EQ(first.problem, "");
        EXPECT_EQ(first.notes.size(), 2U);
        model.months["2024/04"] = http_answer(200, games_at({1}));
        const Download second =
            fetch(site, on_chesscom, {.cursor = first.cursor, .newest = newest});
        EXPECT_EQ(drain(*second.bytes), games_at({1}));
        EXPECT_EQ(fetch(site, on_chesscom, {.cursor = second.cursor, .newest = newest}).games, 0U);
        const auto asked = [&](const char* month) {
            return std::ranges::count(site.targets(), chesscom_path + month + "/pgn");
        };
        EXPECT_EQ((std::array{asked("2024/04"), asked("2024/05"), asked("2024/07")}),
                  (std::array<std::ptrdiff_t, 3>{2, 1, 1}));
    }
}

TEST_F(Downloads, AStaleMonthGivesItsLastGamesAfterTheNextHasBegun) {
    for (const std::size_t newest : {0U, 10U}) {
        test::ChesscomModel model{{{"2024/07", http_answer(200, games_at({1}))},
                                   {"2024/08", http_answer(200, games_at({3}))}}};
        const StandIn site(std::cref(model));
        const std::string cursor = fetch(site, on_chesscom, {.newest = newest}).cursor;
        model.months["2024/07"] = http_answer(200, games_at({2, 1}));
        model.months["2024/11"] = model.months["2024/12"] = http_answer(200);
        EXPECT_EQ(drain(*fetch(site, on_chesscom, {.cursor = cursor, .newest = newest}).bytes),
                  games_at({2}));
    }
}

TEST_F(Downloads, ACursorOfOneMonthIsStillUnderstood) {
    const StandIn site(test::ChesscomModel{{{"2024/07", http_answer(200, games_at({1}))},
                                            {"2024/08", http_answer(200, games_at({3, 2}))}}});
    EXPECT_EQ(drain(*fetch(site, on_chesscom, {.cursor = "2024/08 1722470402 \"a\""}).bytes),
              games_at({3}));
}

TEST_F(Downloads, ARedirectOnTheSameServerIsFollowedButNotForEver) {
    const std::string moved = http_answer(301, "Moved", "Location: /elsewhere\r\n");
    const StandIn site(Strings{moved, month_list({"2024/08"}), http_answer(200, games_at({1}))});
    EXPECT_EQ(fetch(site, on_chesscom).games, 1U);
    EXPECT_EQ(site.targets().at(1), "/elsewhere");
    EXPECT_EQ(failure(StandIn(Strings{moved}), on_chesscom),
              "Chess.com refused the request (HTTP 301)");
}

TEST_F(Downloads, LichessTakesNoNameForATool) {
    const StandIn site(test::LichessModel{{{.second = 1}}});
    EXPECT_EQ(fetch(site, Account(Site::lichess, "Curly")).games, 1U);
    settings.contact = "Curly@example.org";
    EXPECT_EQ(fetch(site, on_lichess).games, 1U);
}

TEST_F(Downloads, VariantsDoNotUseUpTheLimit) {
    const StandIn site(test::LichessModel{{{1, "rapid"}, {2, "bullet"}, {3, "atomic"}}});
    EXPECT_EQ(drain(*fetch(site, on_lichess, {.newest = 2}).bytes), games_at({2, 1}));
}

TEST_F(Downloads, AGameThatEndsLateIsFetchedOnce) {
    for (const std::size_t newest : {0U, 2U}) {
        test::LichessModel model{{{1, "correspondence", true}, {2}, {3}}};
        const StandIn site(std::cref(model));
        std::string cursor;
        const auto next_games = [&] {
            const Download download = fetch(site, on_lichess, {.cursor = cursor, .newest = newest});
            cursor = download.cursor;
            return drain(*download.bytes);
        };
        EXPECT_EQ(next_games(), newest == 0 ? games_at({2, 3}) : games_at({3, 2}));
        EXPECT_EQ(next_games(), "");
        model.games[0].ongoing = false;
        model.games.push_back({4});
        EXPECT_EQ(next_games(), games_at({1, 4}));
        EXPECT_EQ(next_games(), "");
    }
}

TEST_F(Downloads, NoAnswerLeadsToAnotherServer) {
    const StandIn other(Strings{http_answer(200, games_at({1}))});
    EXPECT_EQ(
        fetch(StandIn(Strings{month_list({"2024/08"}, other.url()), http_answer(200)}), on_chesscom)
            .games,
        0U);
    EXPECT_EQ(failure(StandIn(Strings{http_answer(302, "", "Location: " + other.url() + "\r\n")}),
                      on_lichess),
              "Lichess refused the request (HTTP 302)");
    EXPECT_TRUE(other.requests().empty());
}

TEST_F(Downloads, SizesAreLimited) {
    const std::string past_a_mebibyte(1024 * 1024 + 1, '[');
    const StandIn endless(Strings{http_answer(200, past_a_mebibyte)});
    EXPECT_EQ(failure(endless, on_lichess), "the answer holds a game of over 1 MB");
    EXPECT_EQ(failure(endless, on_chesscom), "Chess.com's answer for archives is over 1 MB");
    const StandIn site(Strings{none_in_play, http_answer(200, games_at({1}))});
    settings.max_download_bytes = games_at({1}).size();
    EXPECT_EQ(fetch(site, on_lichess).games, 1U);
    --settings.max_download_bytes;
    EXPECT_TRUE(failure(site, on_lichess).starts_with("the download is over the limit"));
}

} // namespace
} // namespace tactix::sources
