#pragma once

#include "library/upload_result.hpp"
#include "puzzle/record.hpp"
#include "store/context.hpp"
#include "words/message.hpp"

// What becomes of a puzzle that a member brings, whether it is new or mended.
namespace tactix::library {

inline constexpr std::size_t max_previews = 6;

// Keeps what a member may decide of it, and gives it the id under which it is stored for them.
void make_members_own(Database& database, UserId user, puzzle::Record& record);

// Lists the stored records in the result, whose puzzles have their names, and shows the first few.
void show_uploaded(const Context& context, UserId user, std::span<const puzzle::Record> records,
                   UploadResult& result);

// Adds to the result's problems, unless it has its fill.
void tell_problem(UploadResult& result, words::Message problem);

} // namespace tactix::library
