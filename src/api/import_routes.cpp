#include "api/routes.hpp"
#include "api/upload.hpp"
#include "api/views.hpp"
#include "formats/puzzle_reader.hpp"
#include "train/refusal.hpp"

namespace tactix::api {
namespace {

// What a file gave.
struct PuzzleFile {
    std::vector<puzzle::Record> records;
    std::vector<std::string> labels;
    std::vector<std::string> problems;
    std::size_t skipped = 0;
    std::size_t whole_games = 0;

    void tell(std::string problem) {
        constexpr std::size_t most_problems = 100;
        if (problems.size() < most_problems) problems.push_back(std::move(problem));
    }
};

void read_entries(formats::PuzzleReader& reader, std::size_t most, PuzzleFile& file) {
    while (auto entry = reader.next()) {
        for (const std::string& warning : entry->warnings)
            file.tell(fmt::format("Line {}: {}", entry->line, warning));
        if (entry->record) {
            file.labels.push_back(entry->label());
            file.records.push_back(*std::move(entry->record));
        } else {
            file.tell(fmt::format("Line {} was skipped: {}", entry->line, entry->record.error()));
            ++file.skipped;
        }
        if (file.records.size() + file.skipped > most) {
            throw train::Refusal(train::Fault::bad_input,
                                 "an upload may hold {} puzzles: upload the file in parts", most);
        }
    }
}

PuzzleFile read_puzzle_file(const Input& body, std::size_t most, formats::Improver improve) {
    if (body.has("file") == body.has("text"))
        throw train::Refusal(train::Fault::bad_input, "give either a file or text");
    std::string bytes =
        body.has("file") ? uploaded_file(body, formats::puzzle_extensions()) : body.text("text");
    if (bytes.size() > train::max_upload_bytes)
        throw train::Refusal(train::Fault::bad_input, "the file is too large: upload it in parts");
    const std::string encoding = body.has("text") ? "UTF-8" : body.text_or_blank("encoding");
    base::StringStream stream(std::move(bytes));
    PuzzleFile file;
    std::optional<formats::PuzzleReader> reader;
    try {
        reader.emplace(stream, encoding);
        reader->improve_with(std::move(improve));
        read_entries(*reader, most, file);
        file.whole_games = reader->whole_games();
        if (!reader->assumed_encoding().empty()) {
            file.tell(base::assumed_encoding_notice(reader->assumed_encoding(),
                                                    "choose another, and upload it again"));
        }
    } catch (const formats::OnlyGames&) {
        file.whole_games = reader->whole_games();
    } catch (const base::Error& error) {
        throw train::Refusal(train::Fault::bad_input, "{}", error.what());
    }
    return file;
}

http::Response post_import(Call& call) {
    const store::User& user = call.registered_user();
    train::Imports& imports = call.trainer.imports;
    const train::ImportTarget target{.library = call.body.flag("library"),
                                     .collection = call.body.integer_if_any("collection"),
                                     .name = call.body.has("name") ? call.body.text("name")
                                                                   : "My puzzles"};
    imports.admit(user, target);
    PuzzleFile file = read_puzzle_file(
        call.body, target.library ? train::max_library_upload : train::max_uploaded_puzzles,
        imports.improver());
    const train::Uploaded stored =
        file.records.empty() ? train::Uploaded{} : imports.add(user, target, file.records);
    Json json = {{"imported", stored.added},
                 {"known", std::ssize(file.records) - stored.added},
                 {"replaced", stored.replaced},
                 {"skipped", file.skipped},
                 {"whole_games", file.whole_games},
                 {"problems", file.problems},
                 {"can_check", call.context.engine.has_value()},
                 {"puzzles", Json::array()}};
    if (stored.collection) json["collection"] = *stored.collection;
    for (std::size_t at = 0; at < file.records.size(); ++at)
        json["puzzles"].push_back({{"id", file.records[at].puzzle.id}, {"name", file.labels[at]}});
    return json_response(json);
}

http::Response post_check(Call& call) {
    const auto finding =
        call.trainer.imports.check(call.registered_user(), call.body.puzzle_id("puzzle"),
                                   call.body.integer_if_any("collection"));
    return finding ? json_response({{"finding", *finding}}) : empty_response();
}

http::Response delete_from_collection(Call& call) {
    call.trainer.imports.remove(call.registered_user().id, call.path_id("collection"),
                                call.path.at("puzzle"));
    return empty_response();
}

} // namespace

Routes import_routes() {
    return {
        {"POST", "/api/v1/imports", post_import, upload_allowance},
        {"POST", "/api/v1/imports/check", post_check, slow},
        {"DELETE", "/api/v1/collections/{collection}/puzzles/{puzzle}", delete_from_collection},
    };
}

} // namespace tactix::api
