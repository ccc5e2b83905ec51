#include "api/routes.hpp"
#include "api/upload.hpp"
#include "api/views.hpp"
#include "train/refusal.hpp"

namespace tactix::api {
namespace {

train::JobRequest job_request(const Input& body) {
    constexpr std::array<std::string_view, 2> sites{"lichess", "chesscom"};
    train::JobRequest request{.username = body.text_or_blank("username"),
                              .player = body.text_or_blank("player"),
                              .name = body.text_or_blank("name")};
    if (body.has("pgn")) request.pgn = body.text("pgn");
    if (body.has("file")) {
        if (body.has("pgn"))
            throw train::Refusal(train::Fault::bad_input, "give either a file or text");
        if (body.has("site"))
            throw train::Refusal(train::Fault::bad_input, "give either a file or a site");
        request.encoding = body.text_or_blank("encoding");
    }
    request.new_collection = body.flag("new_collection");
    if (body.has("site")) request.site = static_cast<sources::Site>(body.choice("site", sites));
    request.collection = body.integer_if_any("collection");
    request.class_id = body.integer_if_any("class");
    if (body.has("link")) request.link = body.boolean("link");
    return request;
}

http::Response post_job(Call& call) {
    train::JobRequest request = job_request(call.body);
    if (!call.user().name)
        call.trainer.jobs.admit_guest(call.user(), call.visitor.address, request);
    // Only now, so that nothing is unpacked for a guest.
    if (call.body.has("file")) request.pgn = uploaded_file(call.body, {".pgn"});
    return json_response(job_json(call.trainer.jobs.submit(call.stored_user().id, request)));
}

http::Response get_jobs(Call& call) {
    const auto jobs = call.context.pool.read(
        [&](store::Database& database) { return store::jobs_of(database, call.user().id, 50); });
    return json_response({{"jobs", list_json(jobs, job_json)}});
}

http::Response get_job(Call& call) {
    return json_response(job_json(call.trainer.jobs.find(call.user().id, call.path_id("job"))));
}

http::Response post_cancel(Call& call) {
    return json_response(job_json(call.trainer.jobs.cancel(call.user().id, call.path_id("job"))));
}

} // namespace

Routes job_routes() {
    return {
        {"GET", "/api/v1/jobs", get_jobs},
        {"POST", "/api/v1/jobs", post_job, upload_allowance},
        {"GET", "/api/v1/jobs/{job}", get_job},
        {"POST", "/api/v1/jobs/{job}/cancel", post_cancel},
    };
}

} // namespace tactix::api
