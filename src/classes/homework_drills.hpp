#pragma once

#include "classes/assignments.hpp"

// Endings of the course as homework. Any drill of the kind counts that has a move, and ends after
// it was set.
namespace tactix::classes {

struct HomeworkDrill {
    std::string kind;
    words::Message title;
    // Of one member.
    int tries = 0;
    bool passed = false;
};
BOOST_DESCRIBE_STRUCT(HomeworkDrill, (), (kind, title, tries, passed))

// Each once. It refuses a kind that is no ending of the course.
std::vector<std::string> checked_endings(const std::vector<std::string>& kinds);

std::vector<HomeworkDrill> drills_of(Database& database, const Assignment& assignment,
                                     UserId member);

} // namespace tactix::classes
