#include "api/upload.hpp"

#include "sources/upload.hpp"
#include "train/refusal.hpp"

#include <sodium.h>

namespace tactix::api {

std::string uploaded_file(const Input& body, std::vector<std::string> extensions) {
    const std::string text = body.text("file");
    std::string bytes(text.size(), '\0');
    std::size_t size = 0;
    if (sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), text.data(),
                          text.size(), "\r\n", &size, nullptr,
                          sodium_base64_VARIANT_ORIGINAL) != 0) {
        throw train::Refusal(train::Fault::bad_input, "the file is not in Base64");
    }
    bytes.resize(size);
    try {
        return sources::unpack_upload(std::move(bytes), std::move(extensions),
                                      train::max_upload_bytes);
    } catch (const base::Error& error) {
        throw train::Refusal(train::Fault::bad_input, "{}", error.what());
    }
}

} // namespace tactix::api
