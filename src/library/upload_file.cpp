#include "library/upload_file.hpp"

#include "base/refusal.hpp"
#include "sources/upload.hpp"

#include <sodium.h>

namespace tactix::library {

std::string uploaded_file(std::string_view base64, std::vector<std::string> extensions) {
    std::string bytes(base64.size(), '\0');
    std::size_t size = 0;
    if (sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(),
                          base64.data(), base64.size(), "\r\n", &size, nullptr,
                          sodium_base64_VARIANT_ORIGINAL) != 0) {
        throw Refusal(Fault::bad_input, "error.not_base64");
    }
    bytes.resize(size);
    return as_users_input([&] {
        return sources::unpack_upload(std::move(bytes), std::move(extensions), max_upload_bytes);
    });
}

} // namespace tactix::library
