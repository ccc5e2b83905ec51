#include "base/json.hpp"

#include <gtest/gtest.h>

#include <map>

namespace tactix::base {
namespace {

BOOST_DEFINE_ENUM_CLASS(Side, white, black)

struct Board {
    std::optional<Side> side;
    int games = 1;
};
BOOST_DESCRIBE_STRUCT(Board, (), (side, games))

struct Team {
    int size = 0;
    std::optional<std::string> short_name;
    std::vector<Board> boards;
    std::map<std::string, double> points;
    OrNull<ClassId> class_;
};
BOOST_DESCRIBE_STRUCT(Team, (), (size, short_name, boards, points, class_))

struct Match : Board {
    AttemptId id{};
    Flag over;
    Inlined<std::map<std::string, int>> more;
};
BOOST_DESCRIBE_STRUCT(Match, (Board), (id, over, more))

using enum JsonLimits::Typing;

Team team_in(std::string_view text, JsonLimits::Typing typing = loose) {
    static const auto document = Json::parse(R"({
        "Count": {"type": "integer", "minimum": 1},
        "Team": {"type": "object", "required": ["size"], "properties": {
            "size": {"$ref": "#/Count", "maximum": 8},
            "short_name": {"type": "string", "maxLength": 3, "pattern": "^[A-Z]+$",
                           "title": "in capitals"},
            "points": {"type": "object", "additionalProperties": {"type": "number", "minimum": 0}},
            "class": {"type": ["integer", "null"]},
            "boards": {"type": "array", "minItems": 1, "maxItems": 2, "items": {
                "type": "object",
                "properties": {"side": {"enum": ["white", "black"]}, "games": {"$ref": "#/Count"}}
            }}}}})");
    static const Json schema = without_references(document["Team"], document);
    return from_json<Team>(Json::parse(text), {schema, "team", typing});
}

std::string fault_of(std::string_view text, JsonLimits::Typing typing) try {
    team_in(text, typing);
    return "none";
} catch (const Misfit& misfit) {
    return misfit.what();
}

TEST(TypedJson, ComesBackAsItWent) {
    const Team team{2, "AB", {{Side::black, 3}, {}}, {{"away", 0.5}, {"home", 2}}, {ClassId{7}}};
    const std::string text = json_text(to_json(team));
    EXPECT_EQ(text, R"({"boards":[{"games":3,"side":"black"},{"games":1}],"class":7,)"
                    R"("points":{"away":0.5,"home":2},"short_name":"AB","size":2})");
    EXPECT_EQ(json_text(to_json(team_in(text))), text);
}

TEST(TypedJson, AFieldsTypeSaysHowItIsWritten) {
    EXPECT_EQ(json_text(to_json(Team{})), R"({"boards":[],"class":null,"points":{},"size":0})");
    Match match{.id = AttemptId{5}};
    EXPECT_EQ(json_text(to_json(match)), R"({"games":1,"id":"5"})");
    match.over = true;
    match.more["round"] = 2;
    EXPECT_EQ(json_text(to_json(match)), R"({"games":1,"id":"5","over":true,"round":2})");
    EXPECT_EQ(json_text("a\xff"), "\"a\uFFFD\"");
}

TEST(TypedJson, AMissingFieldKeepsItsValue) {
    EXPECT_EQ(from_json<Board>(Json::parse(R"({"other": 2})")).games, 1);
    EXPECT_EQ(from_json<Board>(Json::parse(R"({"games": null})")).games, 1);
}

TEST(TypedJson, AMisfitNamesTheFieldAndWhatItMustBe) {
    const std::pair<const char*, const char*> cases[] = {
        {R"({"size": 8, "short_name": "AB", "boards": [{"side": "white"}], "other": 1})", "none"},
        {R"({"size": 1, "class": null})", "none"},
        {"[]", R"("team" must be an object)"},
        {"{}", R"("size" is missing)"},
        {R"({"size": 9})", R"("size" must be a whole number from 1 to 8)"},
        {R"({"size": 1.5})", R"("size" must be a whole number from 1 to 8)"},
        {R"({"size": 18446744073709551615})", R"("size" must be a whole number from 1 to 8)"},
        {R"({"size": 1, "short_name": 5})", R"("short_name" must be text)"},
        {R"({"size": 1, "short_name": "ab"})", "the short name must be in capitals"},
        {R"({"size": 1, "short_name": "ABCD"})",
         "the short name is too long: it may have 3 characters"},
        {R"({"size": 1, "points": {"home": -1}})", R"("points" must be a number from 0 up)"},
        {R"({"size": 1, "boards": []})", R"("boards" must be a list of 1 to 2 items)"},
        {R"({"size": 1, "boards": [{}, {"side": 1}]})", R"("side" must be one of: white, black)"},
        {R"({"size": 1, "boards": [{"games": 0}]})", R"("games" must be a whole number from 1 up)"},
    };
    for (const auto& [text, fault] : cases) {
        for (const auto typing : {loose, strict}) EXPECT_EQ(fault_of(text, typing), fault) << text;
    }
}

TEST(TypedJson, OnlyLooseTypingTakesWhatAFormSends) {
    for (const char* text : {R"({"size": "5"})", R"({"size": 5.0})"}) {
        EXPECT_EQ(team_in(text).size, 5);
        EXPECT_EQ(fault_of(text, strict), R"("size" must be a whole number from 1 to 8)");
    }
    EXPECT_EQ(fault_of(R"({"size": null})", loose), R"("size" is missing)");
    EXPECT_EQ(fault_of(R"({"size": 1, "short_name": null})", loose), "none");
    EXPECT_EQ(fault_of(R"({"size": 1, "short_name": null})", strict),
              R"("short_name" must be text)");
}

TEST(TypedJson, ANumberTooLargeForItsFieldIsRefused) {
    EXPECT_EQ(from_json<Board>(Json::parse(R"({"games": 2147483647})")).games, 2147483647);
    EXPECT_THROW(from_json<Board>(Json::parse(R"({"games": 4294967297})")), Misfit);
    EXPECT_THROW(from_json<std::size_t>(-1), Misfit);
}

} // namespace
} // namespace tactix::base
