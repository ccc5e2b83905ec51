#include "accounts/secrets.hpp"

#include "base/error.hpp"
#include "base/random.hpp"

#include <sodium.h>

#include <array>

namespace tactix::accounts {
namespace {

constexpr std::size_t token_length = 64;

} // namespace

std::string hash_password(std::string_view password) {
    base::start_sodium();
    std::array<char, crypto_pwhash_argon2id_STRBYTES> hash{};
    if (crypto_pwhash_argon2id_str(hash.data(), password.data(), password.size(),
                                   crypto_pwhash_argon2id_OPSLIMIT_INTERACTIVE,
                                   crypto_pwhash_argon2id_MEMLIMIT_INTERACTIVE) != 0) {
        throw base::Error("there is not enough memory to hash the password");
    }
    return hash.data();
}

bool password_matches(const std::string& hash, std::string_view password) {
    base::start_sodium();
    return crypto_pwhash_argon2id_str_verify(hash.c_str(), password.data(), password.size()) == 0;
}

std::string new_token() {
    return base::random_hex(token_length);
}

bool is_token(std::string_view text) {
    return text.size() == token_length &&
           text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

std::string hash_token(std::string_view token) {
    base::start_sodium();
    std::array<unsigned char, crypto_generichash_BYTES> hash{};
    crypto_generichash(hash.data(), hash.size(),
                       reinterpret_cast<const unsigned char*>(token.data()), token.size(), nullptr,
                       0);
    return {hash.begin(), hash.end()};
}

} // namespace tactix::accounts
