#include "api/notes_view.hpp"

#include "api/views.hpp"

namespace tactix::api {

Json notes_json(const puzzle::Puzzle& puzzle, const puzzle::Notes& notes, bool whole) {
    Json json = {{"title", notes.title}, {"intro", notes.intro}};
    if (!whole) return json;
    json["asides"] = list_json(puzzle::asides_of(puzzle, notes), [](const puzzle::Aside& aside) {
        return Json{{"kind", name(aside.kind)},
                    {"line", moves_json(aside.line)},
                    {"from", aside.from},
                    {"comment", aside.comment}};
    });
    return json;
}

} // namespace tactix::api
