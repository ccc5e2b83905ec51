#pragma once

#include "appeals/appeals.hpp"
#include "appeals/reports.hpp"
#include "appeals/turn_checks.hpp"
#include "classes/pupil_accounts.hpp"
#include "drills/play.hpp"
#include "jobs/jobs.hpp"
#include "jobs/rule_checks.hpp"
#include "lessons/classroom.hpp"
#include "library/catalogue.hpp"
#include "library/downloads.hpp"
#include "library/lichess_import.hpp"
#include "library/uploads.hpp"
#include "offline/packs.hpp"
#include "solving/analysis.hpp"

namespace tactix::api {

struct AppOptions {
    std::optional<std::string> engine; // the program's path
    // How long a verdict waits for its searches.
    std::chrono::milliseconds engine_patience = std::chrono::seconds(3);
    std::int64_t report_nodes = mine::default_check_nodes;
    int guest_games = 20;
    std::shared_ptr<engines::RemoteEngines> remote_engines{};
};

// The parts of the features that have a state or a thread, each after those that it needs. The rest
// are functions of the Context.
class App {
public:
    explicit App(Context given, AppOptions chosen = {});

    const Context context;
    const AppOptions options;
    engines::SearchQueue searches{options.engine, context.warn, options.remote_engines};
    engines::Referee referee{searches, options.engine_patience, options.report_nodes / 2};
    accounts::Accounts accounts{context};
    appeals::Appeals appeals{context, searches, referee, options.report_nodes};
    appeals::Reports reports{context, searches, appeals, options.report_nodes};
    appeals::TurnChecks turn_checks{context, searches, referee};
    solving::Trainer trainer{context, referee, appeals};
    solving::Analysis analysis{context, searches, 3 * options.engine_patience};
    offline::Packs packs{context};
    drills::Drills drills{context, analysis};
    library::Downloads downloads{context};
    library::Uploads uploads{context, searches};
    classes::PupilAccounts pupil_accounts{context};
    lessons::Classroom classroom{context, searches, referee, trainer.writes};
    jobs::Jobs jobs{{context, searches, options.guest_games}};
    jobs::RuleChecks rule_checks{context, searches, options.report_nodes};
    library::LichessImport lichess_import{context};

private:
    base::Background checkpoints_;
    base::Background indexing_;
    base::Background housekeeping_;
};

} // namespace tactix::api
