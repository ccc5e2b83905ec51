#include "api/class_views.hpp"

namespace tactix::api {

Json person_json(const store::Member& member) {
    Json json = {{"id", member.user}, {"name", member.name}};
    if (!member.full_name.empty()) json["full_name"] = member.full_name;
    return json;
}

Json member_json(const store::Member& member) {
    Json json = person_json(member);
    json.update({{"role", word(member.role)},
                 {"founder", member.founder},
                 {"made_here", member.made_here},
                 {"password_unused", member.made_here && member.password_unused},
                 {"shows_insights", member.shows_insights},
                 {"plays_as", member.plays_as}});
    return json;
}

Json homework_json(const train::HomeworkSummary& summary) {
    const store::Assignment& assignment = summary.assignment;
    Json json = {{"id", assignment.id},
                 {"name", assignment.name},
                 {"class", assignment.class_id},
                 {"class_name", summary.class_name},
                 {"role", word(summary.role)},
                 {"at", assignment.set_at},
                 {"total", summary.own ? summary.own->total : assignment.count}};
    if (assignment.due_at) json["due"] = *assignment.due_at;
    if (assignment.personal) json["personal"] = word(*assignment.personal);
    if (summary.own) json.update({{"done", summary.own->done}, {"solved", summary.own->solved}});
    if (summary.pupils) json.update({{"pupils", *summary.pupils}, {"finished", *summary.finished}});
    return json;
}

} // namespace tactix::api
