#pragma once

#include "pipeline/club.hpp"
#include "train/collections.hpp"

// Mining one file of games for all the pupils of a class.
namespace tactix::train {

// The user's private collection for the games of that class, made if need be, or if `fresh`.
PrivateCollection club_collection(store::Database& database, std::int64_t user,
                                  std::int64_t class_id, bool fresh = false);

// Nobody gets a game once they have left the class, or the coach has.
pipeline::Club club_of(store::Database& database, ClassKey coach);

// For the owner of the file: the class of that name or code, and its first coach.
ClassKey class_called(store::Database& database, std::string_view name);

} // namespace tactix::train
