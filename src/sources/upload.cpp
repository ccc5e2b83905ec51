#include "sources/upload.hpp"

#include "base/error.hpp"
#include "sources/documents.hpp"

namespace tactix::sources {

std::string unpack_upload(std::string bytes, std::vector<std::string> extensions,
                          std::size_t most_bytes) {
    Documents documents(std::string(upload_name), std::move(bytes), std::move(extensions),
                        max_packing_depth * most_bytes);
    const Document document = documents.next().value();
    std::string content;
    try {
        base::read_to_end(document.bytes, [&](std::string_view piece) {
            if (content.size() + piece.size() > most_bytes) {
                throw base::Problem("error.too_large.text", {{"most", most_bytes >> 20U}});
            }
            content += piece;
        });
    } catch (const base::Error& error) {
        throw base::Problem(in_document(document.name, error.message()));
    }
    // Each may have its own encoding and format, and messages count lines within one.
    if (documents.next()) {
        throw base::Problem("error.several_files");
    }
    return content;
}

} // namespace tactix::sources
