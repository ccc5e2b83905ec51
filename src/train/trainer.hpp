#pragma once

#include "train/accounts.hpp"
#include "train/appeals.hpp"
#include "train/background.hpp"
#include "train/first_admin.hpp"
#include "train/imports.hpp"
#include "train/jobs.hpp"
#include "train/pupil_accounts.hpp"
#include "train/reports.hpp"
#include "train/theme_census.hpp"
#include "train/worksheets.hpp"

namespace tactix::train {

// The parts of the trainer that have a state or a thread. The rest are functions of the Context.
struct Trainer {
    explicit Trainer(Context given, std::int64_t report_nodes = mine::default_check_nodes);

    const Context context;
    Accounts accounts{context};
    FirstAdmin first_admin{context, accounts};
    PupilAccounts pupil_accounts{context};
    Judge judge;
    Appeals appeals;
    ThemeCensus census{context};
    Jobs jobs{context};
    Reports reports;
    Worksheets worksheets{context};
    Imports imports{context};

private:
    Background checkpoints_;
    Background housekeeping_;
};

} // namespace tactix::train
