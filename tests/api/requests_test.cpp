#include "api/job_site.hpp"
#include "api/schema.hpp"
#include "classes/homework.hpp"
#include "formats/limits.hpp"
#include "solving/start.hpp"

namespace tactix::test {
namespace {

struct Requests : JobSite {
    Requests() { site.add(mate_puzzle("mate")); }

    std::string deck_with(Json fields) {
        fields.emplace("name", "Deck");
        return ada.send("POST", "/decks", fields).summary();
    }
};

TEST_F(Requests, LooseFormsAreTakenAsMeant) {
    for (const char* fields :
         {R"({"size": "5"})", R"({"size": 5.0})", R"({"size": null, "filter": null})",
          R"({"unknown": [1]})", R"({"filter": {"themes": "", "max_rating": "9000"}})",
          R"({"filter": {"goals": "mate,Win"}})", R"({"filter": {"goals": ["all"]}})"}) {
        EXPECT_EQ(deck_with(Json::parse(fields)), "200") << fields;
    }
    const std::string run = ada.post("/runs", {{"kind", "streak"}})["id"];
    EXPECT_EQ(ada.start("streak", {{"run", run}})["puzzle"], "mate");
    EXPECT_EQ(ada.start("streak", {{"run", std::stoi(run)}})["puzzle"], "mate");
}

TEST_F(Requests, AFieldThatDoesNotFitIsNamedWithWhatItMustBe) {
    const std::pair<const char*, const char*> cases[] = {
        {R"({"name": null})", R"("name" is missing)"},
        {R"({"name": 5})", R"("name" must be text)"},
        {R"({"name": "  "})", "the name must be one line of text, and not blank"},
        {R"({"name": "a\n"})", "the name must be one line of text, and not blank"},
        {R"({"name": "a\u0000"})", "the name must be one line of text, and not blank"},
        {R"({"size": 1001})", R"("size" must be a whole number from 1 to 1000)"},
        {R"({"size": 1.5})", R"("size" must be a whole number from 1 to 1000)"},
        {R"({"schedule": "often"})", R"("schedule" must be one of: spaced, woodpecker)"},
        {R"({"filter": []})", R"("filter" must be an object)"},
        {R"({"filter": {"themes": 1}})", R"("themes" must be a list)"},
        {R"({"filter": {"collection": "x"}})", R"("collection" must be a whole number from 1 up)"},
    };
    for (const auto& [fields, cause] : cases)
        EXPECT_EQ(deck_with(Json::parse(fields)), std::string("400 ") + cause);
    EXPECT_EQ(deck_with({{"copy_of", std::string(65, '\0')}}),
              "400 the copy of is too long: it may have 64 characters");
    EXPECT_EQ(ada.send("GET", "/me/attempts", Json::object(), {{"before", "x"}}).summary(),
              R"(400 "before" must be a whole number from 1 up)");
    EXPECT_EQ(ada.send("GET", "/runs").summary(), R"(400 "kind" is missing)");
}

TEST_F(Requests, WhoAsksIsRefusedBeforeWhatIsAsked) {
    EXPECT_EQ(Client(site).send("POST", "/classes", {{"name", 5}}).status, 401);
    EXPECT_EQ(ada.send("POST", "/admin/reports/1", {{"action", 5}}).status, 403);
}

template <typename Enum>
std::set<std::string> words_of() {
    std::set<std::string> words;
    boost::mp11::mp_for_each<boost::describe::describe_enumerators<Enum>>(
        [&](auto value) { words.insert(value.name); });
    return words;
}

TEST_F(Requests, TheSchemasAgreeWithTheLimitsAndWordsOfTheCode) {
    const auto rule = [](const std::string& place) {
        return api_description().at(Json::json_pointer("/components/schemas/" + place));
    };
    EXPECT_EQ(rule("Credentials/properties/name/maxLength"), accounts::max_name_length);
    EXPECT_EQ(rule("Credentials/properties/password/maxLength"), accounts::max_password_length);
    EXPECT_EQ(rule("AssignmentRequest/properties/count/maximum"), classes::max_homework_puzzles);
    EXPECT_EQ(rule("DownloadRequest/properties/puzzles/maxItems"), library::max_downloaded_puzzles);
    EXPECT_EQ(rule("DownloadRequest/properties/title/maxLength"), formats::max_title_length);
    const auto words = [](const Json& list) { return list.get<std::set<std::string>>(); };
    for (const std::string& mode : words(rule("Mode/enum")))
        EXPECT_EQ(solving::Mode::named(mode)->name, mode);
    EXPECT_EQ(words(rule("Difficulty/enum")), words_of<accounts::Difficulty>());
    EXPECT_EQ(words(rule("Role/enum")), words_of<classes::Role>());
}

// The file that a shell command prints, given the text in the file `name`.
Json upload_of(const TempDir& folder, const std::string& name, const std::string& text,
               const std::string& packer) {
    folder.write(name, text);
    const std::string command =
        fmt::format("cd '{}' && {} {} | base64 >packed", folder.path(), packer, name);
    EXPECT_EQ(std::system(command.c_str()), 0);
    return {{"file", read_file(folder.path("packed"))}};
}

TEST_F(Requests, AnUploadMayBePacked) {
    const Json games = upload_of(folder, "a.pgn", mated_game("Ada", "Marrow"), "tar -cz");
    EXPECT_EQ(outcome(mined(ada, games)), "done: 1 games, 0 skipped, 1 puzzles");
    EXPECT_EQ(Client(site).send("POST", "/jobs", games).status, 401);
    const std::string position = "6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#;\n";
    EXPECT_EQ(ada.post("/imports", upload_of(folder, "a.epd", position, "tar -c"))["imported"], 1);

    const Json large =
        upload_of(folder, "b.pgn", std::string(library::max_upload_bytes + 1, ' '), "gzip -c");
    for (const char* route : {"/jobs", "/imports"}) {
        EXPECT_EQ(ada.send("POST", route, large).summary(),
                  "400 the upload: its text is over 4 MB: send it in parts");
    }
}

TEST(Description, TellsAGeneratedClientThatEveryChangeHasAJsonBody) {
    for (const auto& [path, operations] : api_description()["paths"].items()) {
        for (const auto& [method, operation] : operations.items()) {
            if (method == "get" || method == "parameters") continue;
            Json body = operation.value("requestBody", Json::object());
            if (body.contains("$ref"))
                body = api_description()["components"]["requestBodies"]["Empty"];
            EXPECT_TRUE(body.value("required", false) &&
                        body["content"].contains("application/json"))
                << method << ' ' << path;
        }
    }
}

} // namespace
} // namespace tactix::test
