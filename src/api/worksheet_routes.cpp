#include "api/downloads.hpp"
#include "api/filter_input.hpp"
#include "formats/anki.hpp"
#include "formats/limits.hpp"
#include "formats/pgn.hpp"
#include "formats/worksheet.hpp"
#include "train/refusal.hpp"

namespace tactix::api {
namespace {

enum class FileFormat { pdf, pgn, apkg };

struct FileOrder {
    FileFormat format = FileFormat::pdf;
    formats::WorksheetStyle style;
};

FileOrder file_order(const Input& input, formats::WorksheetStyle style) {
    constexpr std::array<std::string_view, 3> names{"pdf", "pgn", "apkg"};
    if (input.has("title")) style.title = input.text("title");
    if (input.has("paper")) {
        style.paper = static_cast<formats::Paper>(input.choice("paper", formats::paper_names));
    }
    return {input.has("format") ? static_cast<FileFormat>(input.choice("format", names))
                                : FileFormat::pdf,
            std::move(style)};
}

http::Response file_of(std::vector<puzzle::Record> records, const FileOrder& order,
                       std::int64_t now) {
    const std::size_t count = records.size();
    http::Response response;
    if (order.format == FileFormat::pdf) {
        response = http::download("application/pdf", "worksheet.pdf",
                                  formats::to_worksheet(std::move(records), order.style));
    } else if (order.format == FileFormat::apkg) {
        response = http::download("application/apkg", "puzzles.apkg",
                                  formats::to_anki_package(records, order.style.title, now));
    } else {
        std::string text;
        for (const puzzle::Record& record : records) text += formats::to_explained_pgn(record);
        response = http::download("application/x-chess-pgn", "puzzles.pgn", std::move(text));
    }
    response.headers.emplace_back("Tactix-Puzzles", std::to_string(count));
    return response;
}

http::Response get_worksheet(Call& call) {
    constexpr int usual_count = 12;
    const Input& query = call.query;
    const int count = static_cast<int>(query.integer_if_any("count").value_or(usual_count));
    const FileOrder order = file_order(query, {.asked = static_cast<std::size_t>(count)});
    call.stored_user(); // so that the solutions stay given, should the guest register
    return file_of(call.trainer.worksheets.choose(call.visitor, filter_from(query.fields()), count),
                   order, call.context.clock());
}

http::Response post_download(Call& call) {
    const Input& body = call.body;
    const train::Worksheets& sheets = call.trainer.worksheets;
    const std::int64_t user = call.stored_user().id;
    if (int{body.has("puzzles")} + int{body.has("deck")} + int{body.has("collection")} != 1)
        throw train::Refusal(train::Fault::bad_input, "give puzzles, or a deck, or a collection");
    const std::vector<std::int64_t> numbers =
        body.has("puzzles") ? sheets.named(user, body.texts("puzzles"))
        : body.has("deck")  ? sheets.in_deck(user, body.text("deck"))
                            : sheets.in_collection(user, body.integer("collection"));
    return puzzle_download(call, numbers,
                           {.answers = !body.has("answers") || body.boolean("answers")});
}

} // namespace

http::Response puzzle_download(Call& call, std::span<const std::int64_t> numbers,
                               formats::WorksheetStyle style) {
    const Input& body = call.body;
    const bool answers = style.answers;
    style.asked = numbers.size();
    style.keep_order = true;
    FileOrder order = file_order(body, std::move(style));
    if (!answers) order.format = FileFormat::pdf;
    const auto collection = body.integer_if_any("collection");
    return file_of(call.trainer.worksheets.gather(call.visitor, numbers, collection, answers),
                   order, call.context.clock());
}

Routes worksheet_routes() {
    return {{"GET", "/api/v1/worksheet", get_worksheet, slow},
            {"POST", "/api/v1/downloads", post_download, list_allowance}};
}

} // namespace tactix::api
