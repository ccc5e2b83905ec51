#pragma once

#include <string>
#include <string_view>

namespace tactix::accounts {

// Argon2id with a new salt: 64 MiB and about 70 ms, as is the check.
std::string hash_password(std::string_view password);
bool password_matches(const std::string& hash, std::string_view password);

// 256 random bits as hexadecimal text. Only its hash is ever stored.
std::string new_token();
bool is_token(std::string_view text);
std::string hash_token(std::string_view token);

} // namespace tactix::accounts
