#pragma once

#include "store/database.hpp"

// Version N of the schema is what the files migrations/001 to migrations/N make, in name order.
namespace tactix::store {

// The version that this build reads and writes.
int schema_version();

// The version of the file, 0 if it is empty. Only reads; throws if the file is another program's,
// or newer than this build.
int checked_schema_version(Database& database);

// Brings the file up to date, in one transaction. The old file is kept as FILE.format-N.
void migrate(Database& database);

} // namespace tactix::store
