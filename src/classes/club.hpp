#pragma once

#include "classes/members.hpp"
#include "library/collections.hpp"
#include "pipeline/club.hpp"

// Mining one file of games for all the pupils of a class.
namespace tactix::classes {

// The member's private collection for the games of their class, made if need be, or if `fresh`.
library::PrivateCollection club_collection(Database& database, ClassKey member, bool fresh = false);

// Nobody gets a game once they have left the class, or the coach has.
pipeline::Club club_of(Database& database, ClassKey coach);

// For the owner of the file: the class of that name or code, and its first coach.
ClassKey class_called(Database& database, std::string_view name);

} // namespace tactix::classes
