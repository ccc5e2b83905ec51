#include "api/upload.hpp"

#include "train/refusal.hpp"

#include <sodium.h>

namespace tactix::api {

std::string file_from_base64(const std::string& text) {
    std::string bytes(text.size(), '\0');
    std::size_t size = 0;
    if (sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), text.data(),
                          text.size(), "\r\n", &size, nullptr,
                          sodium_base64_VARIANT_ORIGINAL) != 0) {
        throw train::Refusal(train::Fault::bad_input, "the file is not in Base64");
    }
    bytes.resize(size);
    return bytes;
}

} // namespace tactix::api
