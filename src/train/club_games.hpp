#pragma once

#include "pipeline/club.hpp"
#include "train/access.hpp"

// Mining one file of games for all the pupils of a class.
namespace tactix::train {

// Of the private collection that its games go to, the coach's as well as each pupil's.
std::string club_collection_name(store::Database& database, std::int64_t class_id);

// Nobody gets a game once they have left the class, or the coach has.
pipeline::Club club_of(store::Database& database, ClassKey coach);

// For the owner of the file: the class of that name or code, and its first coach.
ClassKey class_called(store::Database& database, std::string_view name);

} // namespace tactix::train
