#include "api/routes.hpp"
#include "formats/limits.hpp"
#include "formats/worksheet.hpp"

namespace tactix::api {
namespace {

http::Response get_worksheet(Call& call) {
    constexpr int usual_count = 12;
    constexpr int most_count = 120;
    const Input& query = call.query;
    formats::WorksheetStyle style;
    if (query.has("title")) style.title = query.text("title", formats::max_title_length);
    if (query.has("paper")) {
        style.paper = static_cast<formats::Paper>(query.choice("paper", formats::paper_names));
    }
    const int count =
        query.has("count") ? static_cast<int>(query.integer("count", 1, most_count)) : usual_count;
    std::ignore = call.user(); // A member whose login has ended would get a guest's sheet.
    auto records = call.trainer.worksheets.choose(call.visitor, query.filter(), count);
    return http::download("application/pdf", "worksheet.pdf",
                          formats::to_worksheet(std::move(records), style));
}

} // namespace

Routes worksheet_routes() {
    return {{"GET", "/api/v1/worksheet", get_worksheet, slow}};
}

} // namespace tactix::api
