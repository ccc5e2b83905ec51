#include "formats/anki_collection.hpp"

#include "base/error.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <glib.h>
#include <nlohmann/json.hpp>
#include <sqlite3.h>

namespace tactix::formats {
namespace {

// Anki updates a note only if its type is the same. A change of the fields needs a new number.
constexpr std::int64_t note_type_id = 1'700'000'000'019;

constexpr const char* anki_schema = R"(
CREATE TABLE col (id INTEGER PRIMARY KEY, crt INTEGER, mod INTEGER, scm INTEGER, ver INTEGER,
    dty INTEGER, usn INTEGER, ls INTEGER, conf TEXT, models TEXT, decks TEXT, dconf TEXT, tags TEXT);
CREATE TABLE notes (id INTEGER PRIMARY KEY, guid TEXT, mid INTEGER, mod INTEGER, usn INTEGER,
    tags TEXT, flds TEXT, sfld INTEGER, csum INTEGER, flags INTEGER, data TEXT);
CREATE TABLE cards (id INTEGER PRIMARY KEY, nid INTEGER, did INTEGER, ord INTEGER, mod INTEGER,
    usn INTEGER, type INTEGER, queue INTEGER, due INTEGER, ivl INTEGER, factor INTEGER, reps INTEGER,
    lapses INTEGER, left INTEGER, odue INTEGER, odid INTEGER, flags INTEGER, data TEXT);
CREATE TABLE revlog (id INTEGER PRIMARY KEY, cid INTEGER, usn INTEGER, ease INTEGER, ivl INTEGER,
    lastIvl INTEGER, factor INTEGER, time INTEGER, type INTEGER);
CREATE TABLE graves (usn INTEGER, oid INTEGER, type INTEGER);
)";

constexpr const char* note_type = R"({
"name": "Tactix puzzle", "type": 0, "mod": 1700000000, "usn": -1, "sortf": 0, "did": 1,
"latexPre": "", "latexPost": "", "tags": [], "vers": [], "req": [[0, "any", [1]]], "flds": [],
"tmpls": [{"name": "Solve", "ord": 0, "qfmt": "{{Question}}", "bqfmt": "", "bafmt": "", "did": null,
           "afmt": "{{FrontSide}}<hr id=answer>{{Answer}}"}]})";

constexpr const char* card_style =
    ".card { font: 18px sans-serif; text-align: center } .card div { margin: .4em } "
    ".main { font-weight: bold } .faint { opacity: .65; font-size: 80% }";

constexpr const char* deck_fields = R"({
"desc": "", "mod": 0, "usn": -1, "conf": 1, "dyn": 0, "collapsed": false, "extendNew": 10,
"extendRev": 50, "newToday": [0, 0], "revToday": [0, 0], "lrnToday": [0, 0], "timeToday": [0, 0]})";

// Anki's own settings for a new deck.
constexpr const char* deck_settings = R"({"1": {
"id": 1, "name": "Default", "mod": 0, "usn": 0, "autoplay": true, "replayq": true, "timer": 0,
"maxTaken": 60,
"new": {"bury": false, "delays": [1, 10], "initialFactor": 2500, "ints": [1, 4, 7], "order": 1,
        "perDay": 20},
"rev": {"bury": false, "ease4": 1.3, "ivlFct": 1, "maxIvl": 36500, "perDay": 200},
"lapse": {"delays": [10], "leechAction": 1, "leechFails": 8, "minInt": 1, "mult": 0}}})";

// The first 32 bits of the SHA-1, by which Anki finds equal fields.
std::int64_t anki_checksum(const std::string& text) {
    const std::unique_ptr<char, decltype(&g_free)> hex(
        g_compute_checksum_for_string(G_CHECKSUM_SHA1, text.c_str(), -1), g_free);
    return std::stoll(std::string(hex.get(), 8), nullptr, 16);
}

std::string note_types_json() {
    nlohmann::json type = nlohmann::json::parse(note_type);
    type["id"] = note_type_id;
    type["css"] = card_style;
    for (const char* const name : {"Puzzle", "Question", "Answer"}) {
        type["flds"].push_back({{"name", name},
                                {"ord", type["flds"].size()},
                                {"sticky", false},
                                {"rtl", false},
                                {"font", "Arial"},
                                {"size", 20}});
    }
    return nlohmann::json{{std::to_string(note_type_id), type}}.dump();
}

std::string decks_json(std::int64_t id, const std::string& name) {
    nlohmann::json decks;
    const auto add = [&](std::int64_t number, const std::string& title) {
        nlohmann::json& deck = decks[std::to_string(number)] = nlohmann::json::parse(deck_fields);
        deck["id"] = number;
        deck["name"] = title;
    };
    add(1, "Default");
    add(id, name);
    return decks.dump();
}

} // namespace

std::string anki_collection(std::span<const AnkiNote> notes, const std::string& deck,
                            std::int64_t now_ms) {
    const std::int64_t seconds = now_ms / 1000;
    const std::int64_t deck_id = note_type_id + anki_checksum(deck);
    SQLite::Database file(":memory:", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    file.exec(anki_schema);
    const auto insert = [&](const char* sql, const auto&... values) {
        SQLite::Statement statement(file, sql);
        int index = 0;
        (statement.bind(++index, values), ...);
        statement.exec();
    };
    insert(
        "INSERT INTO col VALUES (1, ?1, ?2, ?2, 11, 0, 0, 0, '{\"curDeck\": 1}', ?3, ?4, ?5, '{}')",
        seconds, now_ms, note_types_json(), decks_json(deck_id, deck), std::string(deck_settings));
    std::int64_t place = 0;
    for (const AnkiNote& note : notes) {
        // To Anki an id is the time of making, which must not be in the future.
        const std::int64_t id = now_ms - std::ssize(notes) + ++place;
        insert("INSERT INTO notes VALUES (?, ?, ?, ?, -1, ?, ?, ?, ?, 0, '')", id,
               "tactix-" + note.id, note_type_id, seconds, ' ' + note.tags + ' ',
               note.id + '\x1f' + note.question + '\x1f' + note.answer, note.id,
               anki_checksum(note.id));
        insert("INSERT INTO cards VALUES (?1, ?1, ?2, 0, ?3, -1, 0, 0, ?4, 0, 0, 0, 0, 0, 0, 0, 0, "
               "'')",
               id, deck_id, seconds, place);
    }
    sqlite3_int64 size = 0;
    const std::unique_ptr<unsigned char, decltype(&sqlite3_free)> bytes(
        sqlite3_serialize(file.getHandle(), "main", &size, 0), sqlite3_free);
    if (!bytes) throw base::Error("there is too little memory for the Anki deck");
    return {reinterpret_cast<const char*>(bytes.get()), static_cast<std::size_t>(size)};
}

} // namespace tactix::formats
