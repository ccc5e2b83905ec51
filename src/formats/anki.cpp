#include "formats/anki.hpp"

#include "base/error.hpp"
#include "explanation/explanation.hpp"
#include "formats/anki_collection.hpp"
#include "formats/description.hpp"
#include "formats/diagram.hpp"
#include "formats/pgn.hpp"
#include "formats/text.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <nlohmann/json.hpp>

namespace tactix::formats {
namespace {

class Zip {
public:
    Zip() {
        const auto append = [](archive*, void* target, const void* bytes, std::size_t size) {
            static_cast<std::string*>(target)->append(static_cast<const char*>(bytes), size);
            return static_cast<la_ssize_t>(size);
        };
        check(archive_write_set_format_zip(writer_.get()));
        check(archive_write_set_bytes_in_last_block(writer_.get(), 1));
        check(archive_write_open(writer_.get(), &bytes_, nullptr, append, nullptr));
    }

    void add(const std::string& name, std::string_view content) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(
            archive_entry_new(), archive_entry_free);
        archive_entry_set_pathname(entry.get(), name.c_str());
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
        archive_entry_set_size(entry.get(), std::ssize(content));
        check(archive_write_header(writer_.get(), entry.get()));
        check(archive_write_data(writer_.get(), content.data(), content.size()));
    }

    std::string finish() {
        check(archive_write_close(writer_.get()));
        return std::move(bytes_);
    }

private:
    void check(la_ssize_t status) const {
        if (status < 0) throw base::Error("cannot pack the Anki deck");
    }

    std::string bytes_;
    std::unique_ptr<archive, decltype(&archive_write_free)> writer_{archive_write_new(),
                                                                    archive_write_free};
};

// To Anki a square bracket can start a sound or a formula.
std::string html_block(std::string_view style, std::string_view text) {
    if (text.empty()) return {};
    std::string html = fmt::format("<div class=\"{}\">", style);
    for (const char symbol : printable(text)) {
        const bool special = std::string_view("<>&\"[\\").find(symbol) != std::string_view::npos;
        html += special ? fmt::format("&#{};", static_cast<int>(symbol)) : std::string(1, symbol);
    }
    return html + "</div>";
}

AnkiNote anki_note(const puzzle::Record& record, const std::string& picture,
                   const words::Locale& locale) {
    const puzzle::Puzzle& puzzle = record.puzzle;
    const puzzle::Notes notes = record.notes.value_or(puzzle::Notes{});
    std::string answer = html_block("main", locale.moves(solution_san(puzzle))) +
                         html_block("faint", locale.moves(continuation_san(puzzle))) +
                         html_block("faint", locale.moves(mistake_san(puzzle)));
    for (const puzzle::Aside& aside : puzzle::asides_of(puzzle, notes))
        answer += html_block("note", locale.text(puzzle::aside_text(puzzle, aside)));
    return {.id = puzzle.id,
            .question = html_block("main", notes.title) +
                        fmt::format("<img src=\"{}\" alt=\"{}\">", picture, puzzle.start().fen()) +
                        html_block("note", locale.text(full_task(puzzle))) +
                        html_block("note", notes.intro),
            .answer = answer +
                      html_block("note", locale.text(text_of(explanation::explain(puzzle)))) +
                      html_block("faint", game_caption(record)),
            .tags = theme_names(puzzle, " ")};
}

} // namespace

std::string to_anki_package(std::span<const puzzle::Record> records, std::string_view deck,
                            std::int64_t now_ms, const words::Locale& locale) {
    Canvas canvas(Picture{.width = 232, .height = 220, .pixels_a_point = 2});
    Zip zip;
    std::vector<AnkiNote> notes;
    // Pictures are packed under numbers, and this names them.
    nlohmann::json media = nlohmann::json::object();
    for (const puzzle::Record& record : records) {
        const std::string number = std::to_string(notes.size());
        const std::string name = fmt::format("tactix-{}.png", record.puzzle.id);
        draw_diagram(canvas, record.puzzle.start(), {15, 5, 200, 200});
        zip.add(number, canvas.take_png());
        media[number] = name;
        notes.push_back(anki_note(record, name, locale));
    }
    zip.add("collection.anki2", anki_collection(notes, printable(deck), now_ms));
    zip.add("media", media.dump());
    return zip.finish();
}

} // namespace tactix::formats
