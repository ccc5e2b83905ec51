#include "sources/upload.hpp"

#include "base/error.hpp"
#include "sources/documents.hpp"

namespace tactix::sources {

std::string unpack_upload(std::string bytes, std::vector<std::string> extensions,
                          std::size_t most_bytes) {
    Documents documents("the upload", std::move(bytes), std::move(extensions),
                        max_packing_depth * most_bytes);
    const Document document = documents.next().value();
    std::string content;
    try {
        base::read_to_end(document.bytes, [&](std::string_view piece) {
            if (content.size() + piece.size() > most_bytes) {
                throw base::Error("its text is over {} MB: send it in parts", most_bytes >> 20U);
            }
            content += piece;
        });
    } catch (const base::Error& error) {
        throw base::Error("{}: {}", document.name, error.what());
    }
    // Each may have its own encoding and format, and messages count lines within one.
    if (documents.next()) {
        throw base::Error("the archive holds several files: upload them one at a time");
    }
    return content;
}

} // namespace tactix::sources
