#include "store/site.hpp"

namespace tactix::store {

bool has_admin(Database& database) {
    return database.query("SELECT 1 FROM users WHERE admin").next();
}

bool registration_is_open(Database& database) {
    return database.query("SELECT 1 FROM site WHERE registration_open").next();
}

void set_registration_open(Database& database, bool open) {
    database.execute("UPDATE site SET registration_open = ?", open);
}

} // namespace tactix::store
