#include "puzzle/digest.hpp"

#include <sodium.h>

#include <array>

namespace tactix::puzzle {

std::string id_digest(std::string_view text) {
    // Without this libsodium works, but with its slowest code.
    [[maybe_unused]] static const int ready = sodium_init();
    std::array<unsigned char, 24> digest{};
    crypto_generichash(digest.data(), digest.size(),
                       reinterpret_cast<const unsigned char*>(text.data()), text.size(), nullptr,
                       0);
    constexpr std::string_view alphabet =
        "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    std::string id;
    for (std::size_t at = 0; at < digest.size(); at += 2) {
        id += alphabet[(digest[at] * 256U + digest[at + 1]) % alphabet.size()];
    }
    return id;
}

} // namespace tactix::puzzle
